#!/usr/bin/env bash
# Another project finds an installation that was moved, and shows a crowd in its own window.
# shellcheck source=tests/install/common.sh
source "$(dirname -- "$0")/common.sh"

prefix="$scratch/Bibliothèques C++/shamble"
install_at "$prefix"
if grep -rF -e "$root/" -e "$build/" -e -Werror "$prefix"/lib*/ --include '*.cmake'; then
    fail "the package names the checkout, or passes its own flags on"
fi
[[ ! -e $prefix/include/shamble/game && ! -e $prefix/include/shamble/sim/grid.hpp ]] ||
    fail "internal headers were installed"

cp -r "$prefix/share/doc/shamble/examples/horde_window" project
# Beside the example, a program with no window that includes every header.
(cd "$prefix/include/shamble" && find . -name '*.hpp' -printf '#include "%P"\n') >project/no_window.cpp
cat >>project/no_window.cpp <<'END'
int main() {
    const shamble::gpu::HeadlessContext context;
    shamble::gpu::PassTimer timer;
    shamble::sim::Crowd crowd(shamble::load_level("town"), {.capacity = 9}, timer);
    crowd.tick({.spawns = {{.area = {{200, 200}, {250, 250}}, .count = 9}}});
    fmt::print("{} alive\n", crowd.alive());
}
END
cat >>project/CMakeLists.txt <<'END'
add_executable(no_window no_window.cpp)
target_link_libraries(no_window PRIVATE shamble::sim shamble::headless)
END
cmake -S project -B built -G Ninja -DCMAKE_PREFIX_PATH="$prefix" >/dev/null
ninja -C built -j 1
expect '^9 alive' built/no_window
run_example built
