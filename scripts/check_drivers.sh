#!/usr/bin/env bash
# Holds the engine to drivers other than the system's, with no GPU: shamble-bench --check on Zink, then every
# shader through AMD's and Intel's compilers, failing on a spill. Their figures go to build/drivers/DRIVER.txt.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname -- "$(readlink -f -- "$0")")/setup.sh"

install_packages run
build_release shamble-bench shader_statistics
scratch=$(mktemp -d -t shamble-drivers-XXXXXX)
trap 'rm -rf -- "$scratch"' EXIT
mkdir "$scratch/shaders"
with_driver=$root/scripts/with_driver.sh
failed=()

# Mesa keeps the text of each program that it links, with the macros that the engine gave it.
export MESA_SHADER_CAPTURE_PATH=$scratch/shaders
say "Checking: Zink"
"$with_driver" zink "$build/bin/shamble-bench" --check | tee "$scratch/zink" || failed+=(zink)
# A driver that can't start gives way to llvmpipe without a word.
grep -q '^zink' "$scratch/zink" || failed+=("zink (it did not start)")
say "Checking: the paths that need no extension"
"$build/bin/shamble-bench" --check --no-extensions | grep -v '^ok' || failed+=(--no-extensions)
unset MESA_SHADER_CAPTURE_PATH

say "Checking: AMD's and Intel's compilers"
declare -A compilers
for driver in amd amd-builtin intel; do
    "$with_driver" "$driver" "$build/tests/shader_statistics" "$scratch/shaders" >"$build/drivers/$driver.txt" &
    compilers[$driver]=$!
done
for driver in "${!compilers[@]}"; do
    wait "${compilers[$driver]}" || failed+=("$driver")
done

((${#failed[@]} == 0)) || fail "Failed: ${failed[*]}"
