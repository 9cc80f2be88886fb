#!/bin/sh
# On a Mac, makes an app bundle from a program that has already been built, and zips it.
#   KARAKURI_BINARY  the program (target/release/karakuri)
#   FONT_DIR         a folder with the M PLUS fonts and their licence, to put in the bundle
#   PACKAGE_DIR      where the zip goes (target/package)
set -eu
here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=assets/package/common.sh
. "$here/common.sh"
binary=${KARAKURI_BINARY:-$root/target/release/karakuri}

command -v codesign >/dev/null || fail "an app bundle can be signed only on a Mac"
[ -x "$binary" ] || fail "there is no program at $binary; run: cargo build --release"
need rsvg-convert "it with: brew install librsvg"

version=$("$binary" --version | cut -d' ' -f2)
app=$work/Karakuri.app
resources=$app/Contents/Resources
mkdir -p "$app/Contents/MacOS" "$resources/licences" "$work/karakuri.iconset"
cp "$binary" "$app/Contents/MacOS/karakuri"
sed "s/@VERSION@/${version%%[-+]*}/" "$here/macos/Info.plist" >"$app/Contents/Info.plist"

for side in 16 32 128 256 512; do
    icon=$work/karakuri.iconset/icon_${side}x$side
    rsvg-convert -w $side -h $side -o "$icon.png" "$here/karakuri.svg"
    rsvg-convert -w $((side * 2)) -h $((side * 2)) -o "$icon@2x.png" "$here/karakuri.svg"
done
iconutil --convert icns --output "$resources/karakuri.icns" "$work/karakuri.iconset"

if [ -n "${FONT_DIR:-}" ]; then
    cp -RL "$FONT_DIR" "$resources/fonts"
    # The program looks for fonts beside itself, where a signed bundle may hold only code and links.
    ln -s ../Resources/fonts "$app/Contents/MacOS/fonts"
else
    echo "FONT_DIR is not set, so the themes will use the Mac's own fonts in place of M PLUS." >&2
fi
cp "$root"/LICENSE-* "$resources/licences"
"$here/licences.sh" >"$resources/licences/third-party.txt"

# This signature names nobody, but Apple's processors run no program that lacks one.
codesign --force --sign - "$app"
zip=$out/karakuri-$version-macos-$(uname -m).zip
ditto -c -k --keepParent "$app" "$zip"

ditto -x -k "$zip" "$work/unpacked"
cd "$work"
echo 'shot home.png' | unpacked/Karakuri.app/Contents/MacOS/karakuri --headless --script - \
    --data-dir data || reject "$zip"
echo "$zip"
