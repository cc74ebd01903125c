#!/usr/bin/env bash
# Another project finds an installation that was moved, and shows a crowd in its own window.
# shellcheck source=tests/install/common.sh
source "$(dirname -- "$0")/common.sh"

prefix="$scratch/Bibliothèques C++/shamble"
install_at "$prefix"
if grep -rF -e "$root/" -e "$build/" -e -Werror "$prefix"/lib*/ --include '*.cmake'; then
    fail "the package names the checkout, or passes its own flags on"
fi
[[ ! -e $prefix/include/shamble/shamble/game && ! -e $prefix/include/shamble/shamble/sim/grid.hpp ]] ||
    fail "internal headers were installed"

cp -r "$prefix/share/doc/shamble/examples/horde_window" project
cp "$root/tests/install/released_program.cpp" project
# Beside the example: a plug-in and its host, and a program that has a core/geometry.hpp of its own in a library
# that it names last, includes every header of ours, and records a trace.
echo 'extern "C" void run_released_program(); int main() { run_released_program(); }' >project/host.cpp
mkdir -p project/mine/core
echo 'inline constexpr unsigned my_count = 9;' >project/mine/core/geometry.hpp
(cd "$prefix/include/shamble" && find . -name '*.hpp' -printf '#include "%P"\n') >project/no_window.cpp
cat >>project/no_window.cpp <<'END'
int main() {
    shamble::trace::start();
    const shamble::gpu::HeadlessContext context;
    shamble::gpu::PassTimer timer;
    shamble::sim::Crowd crowd(shamble::load_level("town"), {.capacity = my_count}, timer);
    crowd.tick({.spawns = {{.area = {{200, 200}, {250, 250}}, .count = my_count}}});
    fmt::print("{} alive\n", crowd.alive());
    timer.finish();
    shamble::trace::write("trace.json");
}
END
cat >>project/CMakeLists.txt <<'END'
add_library(mine INTERFACE)
target_include_directories(mine INTERFACE mine)
add_executable(no_window no_window.cpp)
target_link_libraries(no_window PRIVATE shamble::sim shamble::headless mine)

add_library(plug_in SHARED released_program.cpp)
target_link_libraries(plug_in PRIVATE shamble::sim shamble::render shamble::headless shamble::assets)
add_executable(host host.cpp)
target_link_libraries(host PRIVATE plug_in)
END
cmake -S project -B built -G Ninja -DCMAKE_PREFIX_PATH="$prefix" >/dev/null
ninja -C built -j 1
expect '^9 alive' built/no_window
for span in 'load level' compile step; do
    expect "\"name\":\"$span\"" cat trace.json
done
expect '^0 got through the wall, 9 once it was gone' built/host
run_example built
