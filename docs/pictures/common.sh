# shellcheck shell=sh disable=SC2034 # The scripts that read this file use its variables.
# Names the program and this folder, and moves to an empty folder that is removed at the end.
karakuri=$(realpath "$1")
out=$(realpath "$(dirname "$0")")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work" || exit
