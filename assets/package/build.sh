#!/bin/sh
# Builds a Debian package and a portable archive from a program that has already been built.
#   KARAKURI_BINARY  the program (target/release/karakuri)
#   PACKAGE_DIR      where the two files go (target/package)
#   MAINTAINER       the package's Maintainer field
set -eu
here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=assets/package/common.sh
. "$here/common.sh"
binary=${KARAKURI_BINARY:-$root/target/release/karakuri}

[ -x "$binary" ] || fail "there is no program at $binary; run: cargo build --release"
need dpkg-shlibdeps dpkg-dev
need rsvg-convert librsvg2-bin

version=$("$binary" --version | cut -d' ' -f2)

put() {
    install -D -m 644 "$1" "$share/$2"
}

share=$work/deb/usr/share
install -D -s "$binary" "$work/deb/usr/bin/karakuri"
"$binary" manual "$work"
for page in "$work"/man/*.1; do
    gzip -9n "$page"
    put "$page.gz" "man/man1/$(basename "$page").gz"
done
put "$work/completions/karakuri.bash" bash-completion/completions/karakuri
put "$work/completions/karakuri.fish" fish/vendor_completions.d/karakuri.fish
put "$work/completions/_karakuri" zsh/vendor-completions/_karakuri
put "$here/karakuri.desktop" applications/karakuri.desktop
put "$here/karakuri.svg" icons/hicolor/scalable/apps/karakuri.svg
for side in 48 128 256; do
    rsvg-convert -w "$side" -h "$side" -o "$work/icon.png" "$here/karakuri.svg"
    put "$work/icon.png" "icons/hicolor/${side}x$side/apps/karakuri.png"
done
sed "s/@VERSION@/$version/; s/@DATE@/$(date -u -d "@$SOURCE_DATE_EPOCH" +%F)/" \
    "$here/karakuri.metainfo.xml" >"$work/metainfo.xml"
put "$work/metainfo.xml" metainfo/games.karakuri.karakuri.metainfo.xml
{
    echo "Karakuri may be used under the MIT licence or the Apache License 2.0, at your choice."
    find "$root" -maxdepth 1 -name 'LICENSE*' | sort | while read -r licence; do
        echo
        cat "$licence"
    done
} >"$work/copyright"
put "$work/copyright" doc/karakuri/copyright
"$here/licences.sh" >"$work/third-party"
gzip -9n "$work/third-party"
put "$work/third-party.gz" doc/karakuri/third-party-licences.gz
put "$root/docs/reference/installing.md" doc/karakuri/installing.md

# The linker's libraries can be read from the program. Those that it opens as it runs cannot.
mkdir "$work/debian" "$work/deb/DEBIAN"
touch "$work/debian/control"
linked=$(cd "$work" && dpkg-shlibdeps -O deb/usr/bin/karakuri 2>"$work/log") || fail "$(cat "$work/log")"
opened="libx11-6, libx11-xcb1, libxcb1, libxcursor1, libxi6, libxkbcommon0, libxkbcommon-x11-0"
opened="$opened, libwayland-client0, libvulkan1, mesa-vulkan-drivers | vulkan-icd"
architecture=$(dpkg --print-architecture)
cat >"$work/deb/DEBIAN/control" <<END
Package: karakuri
Version: $version
Architecture: $architecture
Maintainer: ${MAINTAINER:-Karakuri <karakuri@localhost>}
Installed-Size: $(du -sk --apparent-size "$work/deb/usr" | cut -f1)
Depends: ${linked#shlibs:Depends=}, $opened, fonts-mplus
Recommends: ca-certificates, fonts-noto-cjk, libegl1, libgl1-mesa-dri, libwayland-egl1
Section: games
Priority: optional
Description: five Japanese puzzle and arcade games
 Klotski, the shortest eight puzzle, a match-three, a maze that keeps changing
 and a race to make tens, with themes, replays and rankings.
END
(cd "$work/deb" && find usr -type f | LC_ALL=C sort | xargs md5sum >DEBIAN/md5sums)
deb=$out/karakuri_${version}_$architecture.deb
dpkg-deb --root-owner-group --build "$work/deb" "$deb" >/dev/null

name=karakuri-$version-linux-$(uname -m)
mkdir "$work/$name"
cp -R "$work/deb/usr/bin/karakuri" "$share" "$work/$name"
add_fonts "$work/$name"
tar -C "$work" --sort=name --owner=0 --group=0 --numeric-owner --mtime="@$SOURCE_DATE_EPOCH" \
    -czf "$out/$name.tar.gz" "$name"

mkdir "$work/unpacked"
dpkg-deb --extract "$deb" "$work/unpacked/deb"
tar -C "$work/unpacked" -xf "$out/$name.tar.gz"
"$here/try-out.sh" "$work/unpacked/deb/usr/bin/karakuri" || reject "$deb" "$out/$name.tar.gz"
"$here/try-out.sh" "$work/unpacked/$name/karakuri" || reject "$deb" "$out/$name.tar.gz"

printf '%s\n' "$deb" "$out/$name.tar.gz"
