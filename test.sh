#!/usr/bin/env bash
# Installs what is missing, builds everything and runs the tests. Arguments go to ctest: ./test.sh -R content/
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname -- "$(readlink -f -- "$0")")/scripts/setup.sh"

install_packages run test
build_release all

if [[ -n ${SHAMBLE_SAMPLES:-} ]]; then
    SHAMBLE_SAMPLES=$(realpath -m -- "$SHAMBLE_SAMPLES") # Each test runs in a folder of its own.
fi
exec ctest --test-dir "$build" --parallel "$(job_count)" --output-on-failure --no-tests=error "$@"
