#!/usr/bin/env bash
# Fuzzes a reader of tests/fuzz under the sanitizers: scripts/fuzz.sh NAME [SECONDS] [libFuzzer's flags].
# What it learns, and any input that fails, stays in build/fuzz.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname -- "$(readlink -f -- "$0")")/setup.sh"
cd "$root"

name=${1:-}
if [[ ! -f tests/fuzz/${name}_fuzzer.cpp ]]; then
    fail "Usage: $0 ($(basename -s _fuzzer.cpp tests/fuzz/*_fuzzer.cpp | paste -sd '|')) [SECONDS]"
fi

install_packages run fuzz
cmake --preset fuzz --log-level=WARNING
ninja -C "$build/fuzz" -j "$(job_count)" "${name}_fuzzer"

corpus=$build/fuzz/corpus/$name
mkdir -p "$corpus"
if [[ -d tests/fuzz/seeds/$name ]]; then
    cp -- "tests/fuzz/seeds/$name"/* "$corpus"
fi
exec "$build/fuzz/tests/fuzz/${name}_fuzzer" "$corpus" -max_total_time="${2:-60}" -timeout=120 \
    -artifact_prefix="$build/fuzz/" "${@:3}"
