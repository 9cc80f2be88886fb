#!/bin/sh
# Usage: try-out.sh COMMAND...
# Has the program that COMMAND starts draw every game in every built-in theme, at every quality.
# It fails if the program does, or if a picture is unlike its reference in tests/pictures.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=assets/package/common.sh
. "$here/common.sh"
need compare imagemagick

# The references are 320x180, at `auto` quality. At most 2% of a picture may differ from its
# reference. The other qualities differ in light and glow, so their colours are compared loosely.
most_pixels=1152

cd "$work"
printf 'wait 1\nshot shot.png\n' >script.txt
for reference in "$root"/tests/pictures/theme-*-*.png; do
    names=$(basename "$reference" .png)
    theme=$(echo "$names" | cut -d- -f2)
    game=${names#theme-"$theme"-}
    for quality in auto plain full; do
        case="$game in $theme at $quality quality"
        rm -rf shot.png data
        "$@" play "$game" --seed 3 --theme "$theme" --quality "$quality" --lang en --headless \
            --script script.txt --data-dir data || fail "the program failed to draw $case"
        convert shot.png -scale 320x180 small.png
        if [ "$quality" = auto ]; then fuzz=10%; else fuzz=25%; fi
        # `compare` prints the count on standard error, and its status is 1 for any difference.
        pixels=$(compare -metric AE -fuzz "$fuzz" small.png "$reference" null: 2>&1) || [ $? = 1 ]
        [ "$pixels" -le $most_pixels ] || fail "$case is unlike its reference in $pixels pixels"
    done
    echo "Drew $game in $theme." >&2
done
