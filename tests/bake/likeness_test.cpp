// The baker's targets, at its default settings.
#include "content/character_file.hpp"
#include "core/file.hpp"
#include "core/system.hpp"
#include "impostor_bake/bake.hpp"
#include "impostor_bake/check.hpp"
#include "impostor_bake/figure/load_figure.hpp"
#include "tests/render/stage.hpp"
#include "tests/support/files.hpp"

namespace shamble::bake {
namespace {

class BakedLikeness : public test::GpuTest {
protected:
    static void expect_targets(const Character& character, const Figure& figure) {
        const Likeness likeness = check_character(character, figure);
        fmt::print("{}: mean {:.3f}, 5th percentile {:.3f}, {:.1f} MiB\n", figure.name, likeness.mean,
                   likeness.fifth_percentile, static_cast<double>(character.gpu_bytes()) / mebibyte);
        EXPECT_GE(likeness.mean, 0.85) << figure.name;
        EXPECT_GE(likeness.fifth_percentile, 0.65) << figure.name;
        EXPECT_LE(character.gpu_bytes(), 48 * mebibyte) << figure.name;
    }
};

TEST_F(BakedLikeness, OurOwnZombiesMeetTheTargetsAsQuadsAndAsSplats) {
    for (const std::string kind : {"walker", "runner", "brute"}) {
        const Character character = load_character(asset_folder() / "characters" / (kind + ".imp"));
        const std::filesystem::path model = test::source_file("assets/models/" + kind + ".glb");
        const Figure figure = load_figure(model, options_from_recipe(character.recipe, model));
        expect_targets(character, figure);
        EXPECT_EQ(character.layout.cell, 64);
        EXPECT_GE(check_character(character, figure, render::CrowdDraw::splat).mean, 0.6) << kind;
    }
}

TEST_F(BakedLikeness, TheHumanoidSamplesMeetTheTargets) {
    SKIP_WITHOUT_SAMPLES();
    for (const char* model :
         {"CesiumMan/CesiumMan.glb", "RiggedFigure/RiggedFigure.glb", "KayKitKnight/Knight.glb",
          "KenneyCharacter/character.glb", "QuaterniusZombie/Zombie.fbx"}) {
        const Figure figure = load_figure(test::sample_file("models") / model, {});
        expect_targets(bake_character(figure, {}), figure);
    }
}

TEST_F(BakedLikeness, AgainstABoxOfHalfTheHeightTheScoreFallsToTheShareThatTheyHaveInCommon) {
    Figure half;
    test::add_box(half, {{-0.5F, -0.5F, 0.0F}, {0.5F, 0.5F, 1.0F}});
    const Likeness likeness = check_character(test::box_character(), half);
    EXPECT_NEAR(likeness.least, 0.5, 0.04) << "from the side it is a half";
    EXPECT_LT(likeness.mean, 0.7);
}

}  // namespace
}  // namespace shamble::bake
