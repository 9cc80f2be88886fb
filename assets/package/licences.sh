#!/bin/sh
# Prints the licences of the crates that are built into the program, from their own files.
# Arguments, such as --target, go to `cargo tree`.
set -eu
cd "$(dirname "$0")/../.."
vendor=$(mktemp -d)
trap 'rm -rf "$vendor"' EXIT

cargo vendor --quiet --locked --respect-source-config --versioned-dirs "$vendor" >/dev/null
crates=$(cargo tree "$@" --locked --edges normal,no-proc-macro --prefix none --no-dedupe --format '{p} {l}')
echo "Karakuri is built with these crates. The source of each is at https://crates.io."
echo "$crates" | grep -v '^karakuri ' | LC_ALL=C sort -u | while read -r name version licence; do
    printf '\n======== %s %s: %s\n' "$name" "$version" "$licence"
    # A crate that carries a C or C++ library has that library's licence further down.
    find "$vendor/$name-${version#v}" -maxdepth 3 -type f \
        \( -iname 'licen[cs]e*' -o -iname 'copying*' -o -iname 'notice*' -o -name '?FL.txt' \) |
        LC_ALL=C sort | while read -r file; do cat "$file"; done
done
