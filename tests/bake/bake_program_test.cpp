// shamble-bake, as an artist runs it.
#include <algorithm>
#include <nlohmann/json.hpp>

#include "content/character_file.hpp"
#include "core/file.hpp"
#include "tests/render/stage.hpp"
#include "tests/support/files.hpp"
#include "tests/support/process.hpp"
#include "tests/support/system.hpp"

namespace shamble::bake {
namespace {

using nlohmann::json;
using testing::HasSubstr;

class BakeProgram : public testing::Test {
protected:
    /// Bakes our walker quickly.
    test::Outcome bake(std::vector<std::string> more = {}, std::string_view prefix = "") const {
        more.insert(more.begin(), {walker, "-o", output, "--frames", "2", "--theta", "4", "--phi", "2"});
        return test::run_program("shamble-bake", more, prefix);
    }

    void expect_refusal(const test::Outcome& outcome, std::string_view cause, int status = 2) const {
        EXPECT_EQ(outcome.status, status) << outcome.errors;
        EXPECT_THAT(outcome.errors, HasSubstr(cause));
        EXPECT_EQ(std::ranges::count(outcome.errors, '\n'), 1) << outcome.errors;
        EXPECT_EQ(outcome.output, "");
    }

    void expect_only_the_earlier_output() const {
        EXPECT_EQ(read_file(output, mebibyte), "an earlier character");
        for (const auto& entry : std::filesystem::directory_iterator(folder.path())) {
            EXPECT_NE(entry.path().extension(), ".tmp");
        }
    }

    test::ScratchFolder folder;
    const std::string walker = test::source_file("assets/models/walker.glb");
    const std::string output = folder / "the walker é.imp";
};

TEST_F(BakeProgram, BakesListsChecksAndPicturesACharacterWithNoDisplay) {
    const test::Outcome baked = bake({"--height", "0.9", "--json"});
    ASSERT_EQ(baked.status, 0) << baked.errors;
    EXPECT_NEAR(json::parse(baked.output)["height"].get<double>(), 0.9, 1e-3);

    const json of_model = json::parse(test::run_program("shamble-bake", {"info", walker, "--json"}).output);
    const json of_character =
        json::parse(test::run_program("shamble-bake", {"info", output, "--json"}).output);
    const auto clips_in = [](const json& info) {
        std::vector<std::string> names;
        for (const json& clip : info["clips"]) {
            names.push_back(clip["name"]);
            EXPECT_GT(clip["seconds"], 0.3);
        }
        return names;
    };
    EXPECT_THAT(clips_in(of_model),
                testing::UnorderedElementsAre("idle", "walk", "run", "attack", "die", "climb", "fall"));
    EXPECT_THAT(clips_in(of_character),
                testing::UnorderedElementsAre("idle", "walk", "run", "attack", "die"));
    EXPECT_GT(of_character["gpu_bytes"], 10 * 8 * 64 * 64 * 3);

    // It would score next to nothing if the model were not scaled as it was for the bake.
    const json score =
        json::parse(test::run_program("shamble-bake", {"check", output, walker, "--json"}).output);
    EXPECT_GT(score["iou_mean"], 0.4);
    EXPECT_LE(score["iou_min"], score["iou_p5"]);

    ASSERT_EQ(
        test::run_program("shamble-bake", {"view", output, "-o", folder / "view.png", "--size", "96"}).status,
        0);
    const Image picture = load_image(folder / "view.png");
    EXPECT_EQ(picture.width, 96);
    EXPECT_EQ(picture.at(0, 0).a, 0);
    EXPECT_GT(test::opaque_pixels(picture), 300);
}

using ViewProgram = test::GpuTest;

TEST_F(ViewProgram, PlacesTheCameraInWorldSpaceAndTurnsTheCharacterByYaw) {
    const test::ScratchFolder folder;
    save_character(folder / "box.imp", test::box_character());
    const auto side_seen = [&](const char* theta, const char* yaw, const char* tier) {
        test::run_program("shamble-bake",
                          {"view", folder / "box.imp", "-o", folder / "box.png", "--size", "32", "--unlit",
                           "--phi", "90", "--theta", theta, "--yaw", yaw, "--as", tier});
        return test::side_shown(load_image(folder / "box.png").at(16, 16));
    };
    EXPECT_EQ(side_seen("90", "0", "quad"), 1);
    EXPECT_EQ(side_seen("90", "90", "splat"), 0);
    EXPECT_EQ(side_seen("-90", "90", "mesh"), 2);
}

TEST_F(BakeProgram, ExportsAnImageOfEachChannelForEachFrameAndDescribesThem) {
    ASSERT_EQ(bake({"--export", folder / "new/atlases", "--cell", "32"}).status, 0);
    const json description = json::parse(read_file(folder / "new/atlases/character.json", mebibyte));
    EXPECT_EQ(description["version"], 1);
    EXPECT_NEAR(description["object_from_model"][6].get<double>(), 1.0, 1e-4) << "the model's Y is up";
    EXPECT_EQ(description["theta_degrees"], json({0, 90, 180, 270}));
    EXPECT_EQ(description["phi_degrees"], json({0, 90}));
    for (const char* channel : {"colour", "normal", "depth", "surface"}) {
        ASSERT_EQ(description["images"][channel].size(), 10U);
        const Image atlas =
            load_image(folder / "new/atlases" / description["images"][channel].back().get<std::string>());
        EXPECT_EQ(glm::ivec2(atlas.width, atlas.height), glm::ivec2(128, 64));
        EXPECT_GT(test::opaque_pixels(atlas), 200);
    }
}

TEST_F(BakeProgram, RefusesBadInputWithOneMessageAndLeavesAnEarlierOutputWhole) {
    write_file(output, "an earlier character");
    const auto bake_file = [&](std::string_view name, std::string_view bytes) {
        return test::run_program("shamble-bake", {folder.write(name, bytes), "-o", output});
    };
    expect_refusal(test::run_program("shamble-bake", {folder / "absent.glb", "-o", output}), "absent.glb");
    expect_refusal(bake_file("empty.glb", ""), "empty.glb: the file is empty");
    expect_refusal(bake_file("cut.glb", read_file(walker, 9 * mebibyte).substr(0, 9000)), "cut.glb");
    expect_refusal(bake_file("pointer.glb", "version https://git-lfs.github.com/spec/v1\n"), "Git LFS");
    expect_refusal(bake({"--clip", "walk=stroll"}), "attack");
    expect_refusal(bake({"--cell", "100000"}), "512");
    expect_refusal(bake({"--height", "nan"}), "--height");
    expect_refusal(test::run_program("shamble-bake", {walker, "-o", output, "--theta", "0"}), "--theta");
    expect_refusal(test::run_program("shamble-bake", {walker, "-o", output, "--frames", "200"}), "limit");
    expect_refusal(test::run_program("shamble-bake", {walker, "-o", folder / "absent/x.imp"}),
                   "absent/x.imp");
    expect_refusal(test::run_program("shamble-bake", {output, "-o", output}), "replace the input");
    expect_refusal(test::run_program("shamble-bake", {"view", output, "-o", folder / "x.png"}), output);
    expect_refusal(test::run_program("shamble-bake", {walker}), "-o FILE.imp");
    expect_only_the_earlier_output();
    test::need_posix("a driver that the environment chooses");
    expect_refusal(bake({}, "MESA_GL_VERSION_OVERRIDE=3.3 __EGL_VENDOR_LIBRARY_FILENAMES=none"), "OpenGL 4.5",
                   3);
    expect_only_the_earlier_output();
}

TEST_F(BakeProgram, AFullDiskOrAnInterruptionLeavesAnEarlierOutputWhole) {
    write_file(output, "an earlier character");
    const test::Outcome full = bake({}, "ulimit -f 100; MESA_SHADER_CACHE_DISABLE=true");
    EXPECT_EQ(full.status, 2);
    EXPECT_THAT(full.errors, HasSubstr(output + ": cannot write"));
    const std::vector<std::string> long_bake{walker, "-o", output, "--frames", "100", "--cell", "96"};
    EXPECT_EQ(test::run_program("shamble-bake", long_bake, "timeout --signal=INT 1").status, 124);
    expect_only_the_earlier_output();
}

}  // namespace
}  // namespace shamble::bake
