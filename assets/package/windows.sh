#!/bin/sh
# Cross-builds the program for Windows, and zips it with its font and licences.
#   PROFILE      cargo's profile (release)
#   PACKAGE_DIR  where the zip goes (target/package)
set -eu
here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=assets/package/common.sh
. "$here/common.sh"
cd "$root"
target=x86_64-pc-windows-gnu
profile=${PROFILE:-release}
built=${CARGO_TARGET_DIR:-$PWD/target}/$target

need x86_64-w64-mingw32-g++-posix g++-mingw-w64-x86-64-posix
need rsvg-convert librsvg2-bin
need icotool icoutils
need zip zip
need unzip unzip
need wine wine
need xvfb-run xvfb
sysroot_flag=$(.ci/cross-std $target)
[ -z "$sysroot_flag" ] || export CARGO_ENCODED_RUSTFLAGS="$sysroot_flag"

# glslang is C++ that uses std::mutex, which only MinGW's POSIX variant has. Windows lacks that
# compiler's C++ library, so the library is linked in.
export CC_x86_64_pc_windows_gnu=x86_64-w64-mingw32-gcc-posix
export CXX_x86_64_pc_windows_gnu=x86_64-w64-mingw32-g++-posix
export CXXFLAGS_x86_64_pc_windows_gnu=-Wa,-mbig-obj
export CXXSTDLIB_x86_64_pc_windows_gnu=static:-bundle=stdc++
export CARGO_TARGET_X86_64_PC_WINDOWS_GNU_LINKER=x86_64-w64-mingw32-gcc-posix

version=$(cargo pkgid | sed 's/.*[#@]//')
numbers=$(echo "${version%%[-+]*}.0" | tr . ,)
for side in 16 20 24 32 40 48 64 256; do
    rsvg-convert -w "$side" -h "$side" -o "$work/$side.png" "$here/karakuri.svg"
done
(cd "$work" && icotool --create --output karakuri.ico ./??.png --raw 256.png)
sed "s/@VERSION@/$version/; s/@NUMBERS@/$numbers/" "$here/windows/karakuri.rc" >"$work/karakuri.rc"
x86_64-w64-mingw32-windres -I "$work" -I "$here/windows" "$work/karakuri.rc" "$work/resources.o"
# Cargo links again when a file's name changes, but not when its contents do.
resources=$built/resources-$(cksum <"$work/resources.o" | cut -d' ' -f1).o
install -D -m 644 "$work/resources.o" "$resources"

cargo rustc --locked --profile "$profile" --target $target --bin karakuri -- \
    -C link-arg="$resources" -C link-arg="$here/windows/exports.def"

name=karakuri-$version-windows-x86_64
folder=$work/$name
[ "$profile" != dev ] || profile=debug
install -D "$built/$profile/karakuri.exe" "$folder/karakuri.exe"
rustc --edition 2024 --target $target ${sysroot_flag:+"$sysroot_flag"} -O -C lto -C strip=symbols \
    -C panic=abort -o "$folder/karakuri.com" "$here/windows/console.rs"
add_fonts "$folder"
cp "$here/windows/README.txt" "$folder"
mkdir "$folder/licences"
for licence in LICENSE-*; do
    cp "$licence" "$folder/licences/$licence.txt"
done
"$here/licences.sh" --target $target >"$folder/licences/third-party.txt"
# MinGW's start-up code and threads, and GCC's C++ library, are linked in.
cp /usr/share/doc/mingw-w64-common/copyright "$folder/licences/mingw-w64.txt"
cp /usr/share/doc/gcc-mingw-w64-base/copyright "$folder/licences/gcc-runtime.txt"

cd "$work"
find "$name" -exec touch -d "@$SOURCE_DATE_EPOCH" {} +
find "$name" | LC_ALL=C sort | TZ=UTC zip -qX -@ "$name.zip"
mv "$name.zip" "$out"

unzip -q "$out/$name.zip" -d unpacked
export WINEPREFIX="$built/wine" WINEDEBUG=-all
# Wine should not offer to install .NET or a browser, nor add entries to the user's menus.
export WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe=
xvfb-run -a "$root/.ci/wine-prefix"
xvfb-run -a "$here/try-out.sh" wine "$work/unpacked/$name/karakuri.com" || reject "$out/$name.zip"
echo "$out/$name.zip"
