#!/bin/sh
# Remakes the README's pictures with the program given. `make pictures` runs this.
set -eu
karakuri=$(realpath "$1")
out=$(realpath "$(dirname "$0")")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

play() {
    "$karakuri" "$@" --headless --script - --lang en --data-dir "$(mktemp -d -p .)"
}

# Prints commands that film this many frames, at 25 a second, under this prefix.
film() {
    for frame in $(seq -w "$2"); do
        printf 'wait 0.04\nshot %s-%s.png\n' "$1" "$frame"
    done
}

printf 'shot home.png\n' | play
convert home.png -quality 90 "$out/home.jpg"

for theme in lacquer neon paper; do
    printf 'key H\nsettle\nshot %s-1.png\n' "$theme" | play play klotski --theme "$theme"
    printf 'key Left\nwait 1.1\nshot %s-2.png\n' "$theme" | play play maze --seed 5 --theme "$theme"
done
montage lacquer-1.png neon-1.png paper-1.png lacquer-2.png neon-2.png paper-2.png \
    -tile 3x2 -geometry 560x315+3+3 -background '#0c1326' -quality 90 "$out/themes.jpg"

small="--size 640x360"
# shellcheck disable=SC2086 # $small is two words
{
    { printf 'key G\nkey Enter\nwait 6.3\n'; film 1 55; } | play play klotski --level very-easy $small
    { printf 'key Down\nkey Down\nkey Space\nkey Right\n'; film 2 55; } | play play gems --seed 26 $small
    { printf 'key Left\nwait 1.5\nkey Up\n'; film 3 50; } | play play maze --seed 5 $small
}
convert -delay 4 [123]-*.png -dither None -fuzz 1.5% -layers Optimize "$out/play.gif"
