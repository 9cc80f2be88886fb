#!/bin/sh
# Remakes the pictures of the README and the manual with the program given. `make pictures` runs this.
set -eu
# shellcheck source=docs/pictures/common.sh
. "$(dirname "$0")/common.sh"

play() {
    "$karakuri" "$@" --headless --script - --lang en --data-dir "${data:-$(mktemp -d -p .)}"
}

# Prints commands that film this many frames, at 25 a second, under this prefix.
film() {
    for frame in $(seq -w "$2"); do
        printf 'wait 0.04\nshot %s-%s.png\n' "$1" "$frame"
    done
}

# The home screen of a player whose runs are the recorded ones of the tests.
data=home
play </dev/null
for replay in "$out"/../../tests/fixtures/replays/*.json; do
    sqlite3 home/karakuri.sqlite "
        INSERT INTO runs (lineage, digest, game, mode, level, assisted, major, minor, player, result, replay)
        SELECT run, run, run ->> 'game', run ->> 'mode', coalesce(run ->> 'level', ''), 0, 0, 0, '', run -> 'result', run
        FROM (SELECT CAST(readfile('$replay') AS TEXT) AS run)"
done
printf 'wait 12\nshot home.png\n' | play --size 1600x900 --quality full
convert home.png -quality 88 "$out/home.jpg"
data=

still() {
    name=$1
    script=$2
    shift 2
    printf '%s;shot %s.png\n' "$script" "$name" | tr ';' '\n' | play play "$@" --quality full
}
still a 'key H;settle' klotski --level trays-20
still b 'settle' gems --level 20 --seed 1 --theme pond
still c 'key Left;wait 7.4' maze --mode clockwork --seed 5 --theme pixel
still d 'key 4;key 3;wait 1' ten --mode rush --seed 3
still e 'settle' eight --mode practice --seed 2 --theme neon
still f 'key H;settle' klotski --theme paper
montage a.png b.png c.png d.png e.png f.png \
    -tile 3x2 -geometry 560x315+3+3 -background '#0c1326' -quality 88 "$out/themes.jpg"

# The top of each sheet that `theme preview` draws, for themes.md.
sheet() {
    "$karakuri" theme preview "$1" sheet.png "--$2" --lang en --quality plain --data-dir sheets
    convert sheet.png -crop "$3+0+0" +repage -resize 1100x -quality 85 "$out/theme-$2.jpg"
}
sheet pixel parts 1600x668
sheet neon screens 2448x624

"$out/guide.sh" "$karakuri"
"$out/shaders.sh" "$karakuri"

small="--size 640x360"
# shellcheck disable=SC2086 # $small is two words
{
    { printf 'key G\nkey Enter\nwait 6.3\n'; film 1 55; } | play play klotski --level very-easy $small
    { printf 'key Down\nkey Down\nkey Space\nkey Right\n'; film 2 55; } | play play gems --seed 26 $small
    { printf 'key Left\nwait 1.5\nkey Up\n'; film 3 50; } | play play maze --seed 5 $small
}
convert -delay 4 [123]-*.png -dither None -fuzz 1.5% -layers Optimize "$out/play.gif"
