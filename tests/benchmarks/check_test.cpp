// The pinned hashes and the reference pictures. After a change that is meant to alter the pictures, run
// `build/bin/shamble-bench --write-references assets/references` and look at the new ones.
#include <nlohmann/json.hpp>

#include "benchmarks/check/pinned_runs.hpp"
#include "benchmarks/check/reference_pictures.hpp"
#include "core/process.hpp"
#include "core/system.hpp"
#include "tests/support/files.hpp"
#include "tests/support/gpu_test.hpp"
#include "tests/support/process.hpp"

namespace shamble::check {
namespace {

using testing::HasSubstr;
using Check = test::GpuTest;

TEST_F(Check, ThisDeviceGivesEveryHashAndPictureUnderBothKernels) {
    const test::Outcome outcome = test::run_program("shamble-bench", {"--check"});
    EXPECT_EQ(outcome.status, 0) << outcome.output << outcome.errors;
    for (const char* name :
         {"cpu/hash/siege", "gpu/hash/siege", "cpu/picture/street_low", "gpu/picture/tier_quad"}) {
        EXPECT_THAT(outcome.output, HasSubstr(name));
    }
}

TEST_F(Check, TheHashesHoldWithAnotherWorkgroupSize) {
    for (const gpu::Kernels kernels : {gpu::Kernels::cpu, gpu::Kernels::gpu}) {
        gpu::use_kernels(kernels);
        for (const PinnedRun& pinned : pinned_runs()) {
            EXPECT_EQ(pinned.run(96), pinned.hash) << pinned.name;
        }
    }
    gpu::use_kernels(gpu::Kernels::automatic);
}

TEST_F(Check, EveryPictureFailsByFarWithoutItsHorde) {
    const std::vector<NamedPicture> pictures = draw_reference_pictures(Horde::left_out);
    EXPECT_EQ(
        pictures.size(),
        std::ranges::distance(std::filesystem::directory_iterator(test::source_file("assets/references"))));
    for (const NamedPicture& picture : pictures) {
        EXPECT_GT(share_changed(picture.image, load_reference(picture.name)), 3 * most_share_changed)
            << picture.name;
    }
}

TEST(Likeness, RoundingAndDitherPassButAMissingPatchDoesNot) {
    const Image grey(40, 40, glm::u8vec4(100));
    Image dithered = grey;
    Image patched = grey;
    for (int y = 0; y < 40; ++y) {
        for (int x = 0; x < 40; ++x) {
            dithered.at(x, y) = glm::u8vec4((x + y) % 2 == 0 ? 73 : 133);
            patched.at(x, y) = glm::u8vec4(x < 8 && y < 20 ? 80 : 100);
        }
    }
    EXPECT_EQ(share_changed(grey, dithered), 0.0);
    EXPECT_DOUBLE_EQ(share_changed(grey, patched), 0.1);
    EXPECT_EQ(share_changed(grey, Image(40, 36, glm::u8vec4(100))), 1.0);
}

TEST(CheckProgram, ACopiedFolderWithAWrongAndAMissingReferenceFailsThoseTwo) {
    namespace fs = std::filesystem;
    const test::ScratchFolder folder;
    fs::create_directories(folder / "bin");
    fs::create_directories(folder / "share/shamble");
    fs::copy(sibling_program("shamble-bench"), folder / "bin");
    for (const auto& beside : fs::directory_iterator(sibling_program("shamble-bench").parent_path())) {
        if (beside.path().extension() == ".dll") {
            fs::copy(beside, folder / "bin");
        }
    }
    for (const char* copied : {"characters", "levels", "props"}) {
        fs::copy(asset_folder() / copied, folder / "share/shamble" / copied, fs::copy_options::recursive);
    }
    const fs::path references = folder / "share/shamble/references";
    fs::copy(asset_folder() / "references", references);
    fs::remove(references / "face_low.png");
    fs::rename(references / "roof_high.png", references / "face_low.png");

    const test::Outcome outcome =
        test::run_program((folder / "bin/shamble-bench").string(),
                          {"--check", "--kernels=cpu", "--json", "--pictures", folder / "drawn"});
    ASSERT_EQ(outcome.status, 1) << outcome.errors;
    const auto report = nlohmann::json::parse(outcome.output);
    EXPECT_EQ(report["passed"], false);
    std::vector<std::string> failed;
    for (const auto& each : report["checks"]) {
        if (each["passed"] == false) {
            failed.push_back(each["name"].get<std::string>() + ": " + each["detail"].get<std::string>());
        }
    }
    EXPECT_THAT(failed,
                testing::ElementsAre(testing::MatchesRegex("cpu/picture/face_low: .*% differs"),
                                     testing::MatchesRegex("cpu/picture/roof_high: .*roof_high.png.*")));
    EXPECT_TRUE(fs::exists(folder / "drawn/face_low-cpu.png"));
}

TEST(CheckProgram, FlagsThatItWouldIgnoreAreRefused) {
    for (const char* flag :
         {"--zombies=5", "--quality=low", "--benchmark_filter=tick", "--write-references=here"}) {
        const test::Outcome outcome = test::run_program("shamble-bench", {"--check", flag});
        EXPECT_EQ(outcome.status, 2) << flag;
        EXPECT_THAT(outcome.errors, HasSubstr("--check"));
    }
}

}  // namespace
}  // namespace shamble::check
