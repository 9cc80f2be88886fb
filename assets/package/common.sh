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

# Copies the fonts of the built-in themes, with their licence, to where the program looks for them in
# an archive's folder. Of M PLUS 1 and M PLUS 1 Code, only the weights that those themes use are taken.
add_fonts() {
    fonts=/usr/share/fonts/opentype/mplus
    install -D -m 644 -t "$1/fonts" $fonts/Mplus2-*.otf $fonts/Mplus1*-Medium.otf \
        $fonts/Mplus1*-Bold.otf $fonts/Mplus1-ExtraBold.otf $fonts/Mplus1-Black.otf \
        $fonts/Mplus1Code-Regular.otf $fonts/Mplus1Code-SemiBold.otf ||
        fail "the M PLUS fonts are missing; install fonts-mplus"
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
