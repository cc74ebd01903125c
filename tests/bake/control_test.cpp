// Extra clips, frames, textures by material, repeated bakes, folders and exports, through the program.
#include <nlohmann/json.hpp>
#include <set>

#include "content/character_file.hpp"
#include "core/file.hpp"
#include "tests/import/gltf_builder.hpp"
#include "tests/support/files.hpp"
#include "tests/support/process.hpp"

namespace shamble::bake {
namespace {

using nlohmann::json;
using testing::HasSubstr;

class BakeControl : public testing::Test {
protected:
    BakeControl() {
        test::Biped biped;
        biped.add_walk("Walk", 1.0F, true);
        biped.add_bob("Long Wave", 0.1F, 6.0F);
        biped.add_fall("Faint");
        model = folder.write("models/it's a hero.glb", biped.file.glb());
    }

    static test::Outcome run(const std::vector<std::string>& arguments) {
        return test::run_program("shamble-bake", arguments);
    }

    static test::Outcome bake_small(std::vector<std::string> arguments) {
        arguments.insert(arguments.end(), {"--theta", "4", "--phi", "2", "--cell", "16"});
        return run(arguments);
    }

    static void expect_refused(const test::Outcome& outcome, std::string_view cause) {
        EXPECT_EQ(outcome.status, 2);
        EXPECT_THAT(outcome.errors, HasSubstr(cause));
    }

    std::set<std::string> files_in(std::string_view name) const {
        std::set<std::string> names;
        for (const auto& entry : std::filesystem::directory_iterator(folder / name)) {
            names.insert(entry.path().filename().string());
        }
        return names;
    }

    test::ScratchFolder folder;
    std::string model;
    const std::string output = folder / "models/hero.imp";
};

TEST_F(BakeControl, ExtraClipsAreBakedWholeWithTheirOwnFramesAndCanBeViewed) {
    const test::Outcome baked =
        bake_small({"--extra-clip", "long wave", "--extra-clip", "swoon=Faint", "--frames", "2", "--frames",
                    "walk=5", "--frames", "swoon=3", model, "-o", output});
    ASSERT_EQ(baked.status, 0) << baked.errors;
    const Character hero = load_character(output);
    ASSERT_EQ(hero.clips.size(), 4U);
    EXPECT_EQ(hero.clip(Role::walk).frame_count, 5);
    EXPECT_EQ(
        std::tie(hero.clips[2].name, hero.clips[2].seconds, hero.clips[2].loops, hero.clips[2].frame_count),
        std::tuple("Long Wave", 6.0F, true, 2));
    EXPECT_EQ(std::tie(hero.clips[3].name, hero.clips[3].loops, hero.clips[3].frame_count),
              std::tuple("swoon", false, 3));

    std::vector<Image> pictures;
    for (const char* tier : {"source", "mesh"}) {
        ASSERT_EQ(run({"view", output, "--clip", "swoon", "--time", "1", "--yaw", "50", "--size", "48",
                       "--as", tier, "-o", folder / "view.png"})
                      .status,
                  0);
        pictures.push_back(load_image(folder / "view.png"));
    }
    glm::ivec2 both_and_either(0);
    for (std::size_t index = 0; index < pictures[0].pixels.size(); ++index) {
        const int covering = pictures[0].pixels[index].a / 128 + pictures[1].pixels[index].a / 128;
        both_and_either += glm::ivec2(covering == 2, covering > 0);
    }
    EXPECT_GT(both_and_either.x, 0.9 * both_and_either.y);

    expect_refused(bake_small({model, "-o", output, "--frames", "wave=3"}), "Walk");
    expect_refused(bake_small({model, "-o", output, "--frames", "walk=0"}), "at least one");
    expect_refused(bake_small({model, "-o", output, "--frames", "walk"}), "CLIP=NUMBER");
    expect_refused(bake_small({model, "-o", output, "--extra-clip", "die=Faint"}), "no role");
    expect_refused(bake_small({model, "-o", output, "--clip", "wave=Faint"}), "--extra-clip");
}

TEST_F(BakeControl, RebakeAndThePrintedSettingsGiveTheSameFile) {
    const std::string paint =
        folder.write("models/my paint.png", encode_png(Image(2, 2, {200, 80, 30, 255})));
    ASSERT_EQ(bake_small({model, "-o", output, "--height", "1.3", "--forward", "-z", "--frames", "3",
                          "--extra-clip", "wave=Long Wave@1-3", "--texture", "mat*=" + paint, "--recolour",
                          paint, "--no-occlusion"})
                  .status,
              0);
    const std::string first = read_file(output, mebibyte);
    ASSERT_EQ(run({"rebake", output}).status, 0);
    EXPECT_TRUE(read_file(output, mebibyte) == first);

    const std::string arguments = json::parse(run({"info", output, "--json"}).output)["arguments"];
    EXPECT_THAT(run({"info", output}).output,
                testing::AllOf(HasSubstr(arguments), HasSubstr("scaled by 0.7647")));
    const std::string script = folder.write("again.sh", fmt::format("cd '{}' && \"$1\" {} -o again.imp",
                                                                    (folder / "models").string(), arguments));
    const test::Outcome again = test::run_program("shamble-bake", {}, fmt::format("sh '{}'", script));
    ASSERT_EQ(again.status, 0) << again.errors;
    EXPECT_TRUE(read_file(folder / "models/again.imp", mebibyte) == first);

    expect_refused(run({"rebake", output, "--height", "2"}), "--height");
    std::filesystem::remove(model);
    expect_refused(run({"rebake", output}), "it's a hero.glb");
    EXPECT_TRUE(read_file(output, mebibyte) == first);
}

TEST_F(BakeControl, AReleasedCharacterIsBakedAgainWithItsFramesAndIsExported) {
    const std::string released = test::source_file("tests/released/rules_1/walker.imp");
    ASSERT_EQ(run({"rebake", released, test::source_file("assets/models/walker.glb"), "-o", output}).status,
              0);
    EXPECT_EQ(load_character(output).frame_count(), 10);
    EXPECT_EQ(run({"export", released, folder / "site", "--for", "three"}).status, 0);
    EXPECT_EQ(load_image(folder / "site/motion.png").at(0, 0), glm::u8vec4(128)) << "it has no motion atlas";
}

TEST_F(BakeControl, AFolderIsBakedModelByModelPastOneThatIsBroken) {
    test::Biped skeleton("", 1.0F, false);
    skeleton.add_bob("Bob", 0.1F);
    folder.write("models/clips.glb", skeleton.file.glb());
    folder.write("models/broken.glb", "not a model");
    folder.write("models/props/sign.OBJ", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    folder.write("models/props/sign.glb", read_file(model, mebibyte));
    const test::Outcome outcome =
        bake_small({folder / "models", "-o", folder / "out", "--frames", "2", "--json"});
    expect_refused(outcome, "1 of 4 models");
    EXPECT_EQ(json::parse(outcome.output)["failed"], json({(folder / "models" / "broken.glb").string()}));
    EXPECT_THAT(files_in("out"), testing::ElementsAre("it's a hero.imp", "props"));
    EXPECT_THAT(files_in("out/props"), testing::ElementsAre("sign.OBJ.imp", "sign.glb.imp"));
}

TEST_F(BakeControl, AnExportRemovesItsOwnStaleFilesAndNoOthers) {
    folder.write("site/colour_500.png", "mine");
    const auto export_atlases = [&](const char* frames) {
        return bake_small({model, "-o", output, "--frames", frames, "--export", folder / "site"}).status;
    };
    ASSERT_EQ(export_atlases("3"), 0);
    ASSERT_EQ(export_atlases("2"), 0);
    EXPECT_EQ(files_in("site").size(), 4 * 4 + 2U);

    folder.write("site/index.html", "my page");
    expect_refused(run({"export", output, folder / "site", "--for", "three"}), "index.html");
    EXPECT_EQ(read_file(folder / "site/index.html", mebibyte), "my page");
    std::filesystem::remove(folder / "site/index.html");
    for (int time = 0; time < 2; ++time) {
        ASSERT_EQ(run({"export", output, folder / "site", "--for", "three"}).status, 0);
    }
    EXPECT_THAT(files_in("site"),
                testing::ElementsAre("character.json", "colour.png", "colour_500.png", "demo.js",
                                     "impostor.glsl", "impostor_crowd.js", "index.html", "motion.png",
                                     "normal.png", "package.json", "shape.png"));
    const json description = json::parse(read_file(folder / "site/character.json", mebibyte));
    EXPECT_NEAR(description["clips"][0]["centre"][1].get<double>(), 0.5 * test::Biped::height, 0.05);
    for (const int diagonal : {0, 5, 10}) {
        EXPECT_NEAR(description["object_from_model"][diagonal].get<double>(), 1.0, 1e-4)
            << "its axes are glTF's";
    }
    expect_refused(run({"export", output, folder / "site", "--for", "unity"}), "three");

    folder.write("site/index.html", "my page");
    expect_refused(run({"export", output, folder / "site", "--for", "three"}), "index.html");
    ASSERT_EQ(export_atlases("2"), 0);
    EXPECT_EQ(files_in("site").size(), 4 * 4 + 3U);
    EXPECT_EQ(read_file(folder / "site/index.html", mebibyte), "my page");
}

}  // namespace
}  // namespace shamble::bake
