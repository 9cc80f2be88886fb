# shellcheck shell=sh
# What the packaging scripts share. They set `here` to this folder, and are given `root`, `out` and
# the temporary folder `work`.
umask 022
root=${here:?}/../..

fail() {
    echo "$(basename "$0"): $1" >&2
    exit 1
}

# need PROGRAM PACKAGE
need() {
    command -v "$1" >/dev/null || fail "$1 is missing; install $2"
}

# Deletes packages whose program cannot draw, so that nobody ships them by mistake.
reject() {
    rm -f "$@"
    fail "the packaged program does not draw every game, so no package was kept"
}

# Copies M PLUS 2 and its licence into an archive's folder, to where the program looks for them.
add_fonts() {
    install -D -m 644 -t "$1/fonts" /usr/share/fonts/opentype/mplus/Mplus2-*.otf ||
        fail "M PLUS 2 is missing; install fonts-mplus"
    install -m 644 /usr/share/doc/fonts-mplus/copyright "$1/fonts/LICENSE.txt"
}

# Dating everything by the last commit makes the same source give the same files.
: "${SOURCE_DATE_EPOCH:=$(git -C "$root" log -1 --format=%ct 2>/dev/null || date +%s)}"
export SOURCE_DATE_EPOCH
out=${PACKAGE_DIR:-$root/target/package}
mkdir -p "$out"
out=$(cd "$out" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
