#!/bin/sh
# Remakes the pictures of docs/reference/theme-shaders.md from that page's own recipes.
# make.sh runs this.
set -eu
# shellcheck source=docs/pictures/common.sh
. "$(dirname "$0")/common.sh"

# Writes the first block of code that follows these words on the page to this file.
recipe() {
    mkdir -p "$(dirname "$2")"
    awk -v words="$1" '
        index($0, words) { found = 1 }
        found && /^```/ { if (inside) exit; inside = 1; next }
        inside' "$out/../reference/theme-shaders.md" >"$2"
}

# Plays in the pack of this name, with this script, and keeps the last picture.
picture() {
    pack=$1
    script=$2
    shift 2
    printf '%s;shot %s.png\n' "$script" "$pack" | tr ';' '\n' |
        "$karakuri" play "$@" --theme "./$pack" --quality full --size 960x540 \
            --headless --script - --lang en --data-dir "$(mktemp -d -p .)"
    convert "$pack.png" -resize 480x270 -quality 85 "$out/shader-$pack.jpg"
}

recipe '### A Shadertoy ground' ground/shaders/background.glsl
touch ground/theme.toml
picture ground 'wait 1.4' gems --seed 3

recipe 'Wire the music to the ground' music/theme.toml
recipe 'each bar reads the spectrum' music/shaders/background.wgsl
picture music 'wait 6' eight --mode practice --seed 2

recipe '### Ink that remembers' ink/theme.toml
recipe 'the ink swirls outwards' ink/shaders/buffer-a.wgsl
recipe 'shows it:' ink/shaders/background.wgsl
picture ink 'key Down;key Down;key Space;key Right;wait 4' gems --seed 26
