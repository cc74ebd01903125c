# shellcheck shell=bash
# What the tests of installing share. Each is given the build folder, and works in a scratch folder of its own.
set -euo pipefail

# shellcheck disable=SC2034 # The tests use it.
root=$(cd -- "$(dirname -- "${BASH_SOURCE[0]}")/../.." && pwd -P)
build=$1
scratch=$(mktemp -d -t shamble-test-XXXXXX)
trap 'rm -rf -- "$scratch"' EXIT
cd "$scratch"
unset DISPLAY WAYLAND_DISPLAY DESTDIR

fail() {
    printf 'FAILED: %s\n' "$*" >&2
    exit 1
}

# expect PATTERN COMMAND... fails unless the command succeeds and prints a match.
expect() {
    local output
    output=$("${@:2}") || fail "status $? from: ${*:2}"
    grep -qE -- "$1" <<<"$output" || fail "no '$1' from ${*:2}: $output"
}

# install_at FOLDER installs somewhere else and moves the result there. Naming the one component keeps the
# manifest of the user's own installation.
install_at() {
    cmake --install "$build" --component Unspecified --prefix "$scratch/first" >/dev/null
    mkdir -p "$(dirname -- "$1")"
    mv "$scratch/first" "$1"
}

# run_example BUILD_FOLDER runs it in a window.
run_example() {
    expect '^[1-9][0-9]+ killed, [1-9][0-9]{2,} drawn' xvfb-run -a -s '-screen 0 640x480x24' "$1/horde_window" horde.png
    (($(stat -c %s horde.png) > 50000)) || fail "the example's picture is nearly blank"
}
