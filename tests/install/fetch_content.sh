#!/usr/bin/env bash
# Another project fetches the sources from a git URL, and shows a crowd in its own window.
# shellcheck source=tests/install/common.sh
source "$(dirname -- "$0")/common.sh"

# A repository of the files as they are now, committed or not.
git init -q -b main shamble
git -C shamble --work-tree="$root" add -- . ':!shared' ':!docs'
git -C shamble -c user.name=Test -c user.email=test@example.invalid -c commit.gpgsign=false commit -q -m Sources

configure() {
    cmake -S "$root/examples/horde_window" -B built -G Ninja -DSHAMBLE_URL="file://$scratch/shamble" \
        -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0 \
        -DCMAKE_PROJECT_HordeWindow_INCLUDE="$root/tests/install/own_headers.cmake" "$@" >/dev/null
    ninja -C built -t commands >planned
}

# By default the characters are baked. The game is there to be asked for, and the tests are not.
configure
grep -q 'shamble-bake .*walker.imp' planned || fail "the characters would not be baked"
if grep -E -- '-Werror|/game/|/tests/|/benchmarks/|/simulator/' planned; then
    fail "the project would build more than it needs, or with -Werror"
fi
ninja -C built -t query shamble shamble-sim shamble_window >/dev/null || fail "the programs can't be asked for"

# Baking unoptimised takes many minutes, so the build takes this one's characters. That leaves it needing none
# of the programs' libraries.
configure -DSHAMBLE_BAKED_ASSETS="$build/share/shamble" -DCMAKE_DISABLE_FIND_PACKAGE_{CLI11,meshoptimizer}=ON
ninja -C built -j 1 horde_window >log || fail "$(<log)"
run_example built
