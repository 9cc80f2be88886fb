#!/bin/sh
# Remakes the pictures of docs/guide.md with the program given. make.sh runs this.
set -eu
# shellcheck source=docs/pictures/common.sh
. "$(dirname "$0")/common.sh"

# Runs a script, whose commands are separated by semicolons, in an empty data folder.
run() {
    script=$1
    shift
    echo "$script" | tr ';' '\n' | "$karakuri" "$@" --headless --script - --lang en \
        --size 1280x720 --quality full --date 2026-12-31 --data-dir "$(mktemp -d -p .)"
}

# Keeps the last picture of a script under this name.
picture() {
    name=$1
    script=$2
    shift 2
    run "$script;shot $name.png" "$@"
    convert "$name.png" -resize 800x450 -quality 78 -sampling-factor 4:2:0 "$out/$name.jpg"
}

# Prints the command that clicks the home screen's control of this name.
click() {
    run 'settle;state' >state.json
    sqlite3 -separator ' ' :memory: "
        SELECT 'click', value ->> 'x', value ->> 'y'
        FROM json_each(CAST(readfile('state.json') AS TEXT), '\$.controls')
        WHERE value ->> 'name' = '$1'" | grep .
}

picture box 'settle' box
picture klotski 'settle' play klotski --level classic
picture eight 'settle' play eight --mode puzzle --level 5
picture gems 'settle' play gems --mode journey --level 14 --seed 1
picture maze 'key Left;wait 0.5;key Down;wait 0.5;key Right;wait 0.6' play maze --mode clockwork --seed 5
picture ten 'settle' play ten --mode puzzle --level 71
today=$(click 'Daily puzzles')
picture today "settle;$today;settle"
picture race 'key Down;key Down;key Down;key Down;key Down;key Right;key Right;key Space;key Right;settle' \
    replay race "$out/../../tests/fixtures/replays/gems-classic.json"
