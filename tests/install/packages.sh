#!/usr/bin/env bash
# CPack's archive runs where it is unpacked, and its Debian package has all that a desktop needs.
# shellcheck source=tests/install/common.sh
source "$(dirname -- "$0")/common.sh"

if ! command -v dpkg-shlibdeps >/dev/null; then
    echo "Skipped: this system builds no Debian packages."
    exit 77
fi
LC_ALL=C cpack --config "$build/CPackConfig.cmake" -B "$scratch/paquets à faire" >/dev/null
mv "paquets à faire" packages

mkdir "téléchargé ici"
tar -xf packages/shamble-*.tar.gz -C "téléchargé ici" --strip-components 1
expect '"alive":20' "téléchargé ici/bin/shamble" --mode sandbox --level yard --zombies 20 --headless --ticks 1 --json

for needed in libglfw3 libegl1 libopenal1 libassimp libbenchmark libgl1-mesa-dri 'libgl1(,|$| )'; do
    expect "(^| )$needed" dpkg-deb --field packages/shamble_*.deb Depends
done
dpkg-deb --extract packages/shamble_*.deb deb
diff -r deb/usr/share "téléchargé ici/share" || fail "the two packages differ"
for file in bin/shamble{,-bake,-sim,-bench} share/doc/shamble/copyright share/shamble/fonts/LICENSE \
    share/icons/hicolor/scalable/apps/shamble.svg; do
    [[ -s deb/usr/$file ]] || fail "the Debian package lacks $file"
done
desktop-file-validate deb/usr/share/applications/shamble.desktop
[[ -z $(find deb/usr ! -perm -o=r) ]] || fail "some files are not for everyone to read"
