#include <gmock/gmock.h>

#include <fstream>

#include "core/file.hpp"
#include "gpu/device_list.hpp"
#include "tests/desktop/desktop.hpp"

namespace shamble::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

TEST(Devices, TheFastestIsChosenInWhateverOrderTheyAreFound) {
    const std::vector<gpu::ListedDevice> slowest_first{
        {.problem = "no usable OpenGL 4.5"},
        {"llvmpipe (LLVM 15.0.6, 256 bits)", "", 65'536 * mebibyte},
        {"Mesa Intel(R) UHD Graphics 620 (KBL GT2)", "", 0},
        {"AMD Radeon 780M Graphics (radeonsi, phoenix)", "", 4096 * mebibyte},
        {"NVIDIA GeForce GTX 1060 3GB/PCIe/SSE2", "", 3072 * mebibyte},
        {"Mesa Intel(R) Arc(tm) A750 Graphics (DG2)", "", 8192 * mebibyte},
        {"AMD Radeon RX 7900 XTX (radeonsi, navi31)", "", 24'576 * mebibyte}};
    for (auto fast = slowest_first.begin(); fast != slowest_first.end(); ++fast) {
        for (auto slow = slowest_first.begin(); slow != fast; ++slow) {
            EXPECT_EQ(gpu::fastest_device(std::vector{*slow, *fast}), 1) << fast->renderer;
            EXPECT_EQ(gpu::fastest_device(std::vector{*fast, *slow, *fast}), 0) << fast->renderer;
        }
    }
}

TEST(Devices, TheListMarksTheOneThatARunTakes) {
    const Outcome listed = run_program("shamble", {"--list-devices"});
    ASSERT_EQ(listed.status, 0) << listed.errors;
    const std::string above = listed.output.substr(0, listed.output.find("(default)"));
    const std::string line = above.substr(above.rfind('\n') + 1);
    const std::size_t name = line.find("  ") + 2;
    const ScratchFolder folder;
    const auto level =
        folder.write("yard.json", R"({"format": "shamble-level", "version": 1, "size": [40, 40]})");
    const Outcome ran = run_program("shamble", {"--headless", "--mode", "sandbox", "--level", level.string(),
                                                "--zombies", "0", "--ticks", "0", "--json"});
    EXPECT_THAT(ran.output, HasSubstr('"' + line.substr(name, line.find(": ") - name) + '"'))
        << listed.output;
}

TEST(Devices, AWindowRefusesAChoiceThatItWouldIgnore) {
    const Outcome outcome = run_program("shamble", {"--edit", "--device", "0"});
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.errors, AllOf(HasSubstr("--device is for headless runs"), HasSubstr("DRI_PRIME")));
}

TEST_F(Desktop, AnOldDriverIsNamedWithAdviceAndInABoxWhenThereIsNoTerminal) {
    const auto zenity = folder.write("bin/zenity", "#!/bin/sh\necho \"$@\" >\"$0.said\"\n");
    std::filesystem::permissions(zenity, std::filesystem::perms::owner_all);
    const std::string old_driver =
        fmt::format("PATH='{}':\"$PATH\" MESA_GL_VERSION_OVERRIDE=3.3 __GLX_VENDOR_LIBRARY_NAME=mesa",
                    zenity.parent_path().string());
    const auto explains = AllOf(HasSubstr("no usable OpenGL 4.5"), HasSubstr("has OpenGL 3.3"),
                                HasSubstr("Install the latest driver"));

    const Outcome outcome = run({"--edit"}, old_driver);
    EXPECT_EQ(outcome.status, 3);
    EXPECT_THAT(outcome.errors, explains);
    std::string box;
    await("the box", [&] { return std::getline(std::ifstream(folder / "bin/zenity.said"), box).good(); });
    EXPECT_THAT(box, explains);
}

}  // namespace
}  // namespace shamble::test
