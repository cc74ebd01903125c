#include <future>

#include "core/file.hpp"
#include "core/system.hpp"
#include "tests/support/files.hpp"
#include "tests/support/process.hpp"
#include "tests/support/virtual_screen.hpp"

namespace shamble::bake {
namespace {

TEST(ViewerWindow, OutlivesADamagedFileReloadsAGoodOneAndCloses) {
    const test::ScratchFolder folder;
    const std::string character = read_file(asset_folder() / "characters" / "survivor.imp", 64 * mebibyte);
    const std::string file = folder.write("hero.imp", character);
    std::future<test::Outcome> viewer;  // before the screen, whose end also ends the program
    test::VirtualScreen screen;
    viewer = std::async(std::launch::async, [&] {
        return test::run_program("shamble-bake", {"view", file}, screen.variable() + " SHAMBLE_GL_DEBUG=1");
    });
    screen.find_window();
    screen.xdotool("windowsize %w 640 400");
    screen.await_frames(3);
    write_file(file, "half written");
    screen.await_frames(3);
    write_file(file, character);
    screen.await_frames(3);
    screen.close_window();

    const test::Outcome outcome = viewer.get();
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.errors, "reloaded " + file + "\n");
}

}  // namespace
}  // namespace shamble::bake
