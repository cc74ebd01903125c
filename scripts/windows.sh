#!/usr/bin/env bash
# Cross-builds the programs for Windows into build/shamble-VERSION-windows-x86_64.zip, runs the tests under Wine,
# and then tries the zip as a player would. Arguments go to ctest. It needs Debian.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname -- "$(readlink -f -- "$0")")/setup.sh"
# shellcheck source=scripts/windows/wine.sh
source "$root/scripts/windows/wine.sh"

windows_build=$build/windows/shamble
"$root/scripts/windows/libraries.sh"
# The characters are baked by this system's baker, and its programs are what the zip's are compared with.
build_release shamble shamble-sim shamble_assets
(cd "$root" && cmake --preset windows --log-level=WARNING >&2)
ninja -C "$windows_build" -j "$(job_count)" >&2
rm -f "$build"/shamble-*-windows-x86_64.zip
cpack --config "$windows_build/CPackConfig.cmake" -B "$windows_build/packages" >&2
mv "$windows_build"/packages/*.zip "$build"

start_wine
ctest --test-dir "$windows_build" --parallel "$(job_count)" --output-on-failure --no-tests=error \
    --exclude-regex '^(assets/generators|benchmarks/scripts)$' "$@" # Those two are Python's.
"$root/scripts/windows/try_zip.sh" "$build"/shamble-*-windows-x86_64.zip
echo "$build"/shamble-*-windows-x86_64.zip
