#!/usr/bin/env bash
# Runs the tests under the address, leak and undefined-behaviour sanitizers. Arguments go to ctest.
# SHAMBLE_BAKED_ASSETS may name the share/shamble of a build that is up to date, to spare the release build.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname -- "$(readlink -f -- "$0")")/setup.sh"

install_packages run test sanitize
if [[ -z ${SHAMBLE_BAKED_ASSETS:-} ]]; then
    build_release shamble_assets
fi
assets=$(realpath -- "${SHAMBLE_BAKED_ASSETS:-$build/share/shamble}")
if [[ -n ${SHAMBLE_SAMPLES:-} ]]; then
    SHAMBLE_SAMPLES=$(realpath -m -- "$SHAMBLE_SAMPLES")
fi
cd "$root"
cmake --preset sanitize --log-level=WARNING "-DSHAMBLE_BAKED_ASSETS=$assets"
ninja -C "$build/sanitize" -j "$(job_count)"

# Reports go to files, since the standard error of a model's parser is thrown away, and its crash is taken for
# a damaged file.
reports=$build/sanitize/reports
rm -rf "$reports"
mkdir "$reports"
export ASAN_OPTIONS="log_path='$reports/report':detect_stack_use_after_return=1"
export UBSAN_OPTIONS="log_path='$reports/report':print_stacktrace=1"

status=0
ctest --test-dir "$build/sanitize" --parallel "$(job_count)" --output-on-failure --no-tests=error \
    --exclude-regex '^assets/' "$@" || status=$?
if [[ -n $(ls "$reports") ]]; then
    head -n 25 "$reports"/* >&2
    fail "The sanitizers' whole reports are in $reports"
fi
exit "$status"
