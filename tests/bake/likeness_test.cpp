// The baker's targets, at its default settings and at those of our zombies.
#include "content/character_file.hpp"
#include "core/file.hpp"
#include "core/random.hpp"
#include "core/system.hpp"
#include "impostor_bake/bake.hpp"
#include "impostor_bake/check.hpp"
#include "impostor_bake/figure/load_figure.hpp"
#include "impostor_bake/frame_plan.hpp"
#include "tests/render/stage.hpp"
#include "tests/support/files.hpp"

namespace shamble::bake {
namespace {

class BakedLikeness : public test::GpuTest {
protected:
    static void expect_targets(const Character& character, const Figure& figure, double mean = 0.9,
                               double fifth_percentile = 0.78) {
        const Likeness likeness = check_character(character, figure);
        fmt::print("{}: mean {:.3f}, 5th percentile {:.3f}, {:.1f} MiB\n", figure.name, likeness.mean,
                   likeness.fifth_percentile, static_cast<double>(character.gpu_bytes()) / mebibyte);
        EXPECT_GE(likeness.mean, mean) << figure.name;
        EXPECT_GE(likeness.fifth_percentile, fifth_percentile) << figure.name;
        EXPECT_LE(likeness.colour_error, 20.0) << figure.name;
        EXPECT_LE(character.gpu_bytes(), 48 * mebibyte) << figure.name;
    }
};

TEST_F(BakedLikeness, OurOwnZombiesMeetTheTargetsAsQuadsAndAsSplats) {
    for (const std::string kind : {"walker", "walker_gaunt", "walker_stout", "walker_bent", "walker_lank",
                                   "runner", "runner_lank", "brute"}) {
        const Character character = load_character(asset_folder() / "characters" / (kind + ".imp"));
        const std::filesystem::path model = test::source_file("assets/models/" + kind + ".glb");
        const Figure figure = load_figure(model, options_from_recipe(character.recipe, model));
        expect_targets(character, figure);
        EXPECT_EQ(character.layout.cell, 48);
        EXPECT_GE(check_character(character, figure, render::CrowdDraw::splat).mean, 0.6) << kind;
    }
}

TEST_F(BakedLikeness, TheHumanoidSamplesMeetTheTargets) {
    SKIP_WITHOUT_SAMPLES();
    for (const char* model : {"CesiumMan/CesiumMan.glb", "RiggedFigure/RiggedFigure.glb",
                              "KayKitKnight/Knight.glb", "KenneyCharacter/character.glb"}) {
        const Figure figure = load_figure(test::sample_file("models") / model, {});
        expect_targets(bake_character(figure, {}), figure);
    }
    // Its thin limbs jerk through 12 s of clips, which is too much for the default frames.
    const Figure zombie = load_figure(test::sample_file("models/QuaterniusZombie/Zombie.fbx"), {});
    expect_targets(bake_character(zombie, {}), zombie, 0.88, 0.75);
}

/// A trunk, and a loose crown of cards with a few small leaves on each.
Figure leafy_tree() {
    Random random(2);
    Image twig(256, 256, {255, 255, 255, 0});
    for (int leaf = 0; leaf < 40; ++leaf) {
        const glm::ivec2 centre{12 + random.below(232), 12 + random.below(232)};
        for (int index = 0; index < 24 * 24; ++index) {
            if (const glm::ivec2 step(index % 24 - 12, index / 24 - 12);
                step.x * step.x + step.y * step.y < 144) {
                twig.at(centre.x + step.x, centre.y + step.y) = {60, 160, 40, 255};
            }
        }
    }
    Figure tree;
    test::add_box(tree, {{-0.1F, -0.1F, 0.0F}, {0.1F, 0.1F, 7.0F}});
    FigurePose pose = tree.clips[0].pose_at(0.0F);
    const auto within = [&] {
        return glm::vec3{random.between(-1, 1), random.between(-1, 1), random.between(-1, 1)};
    };
    constexpr std::uint32_t cards = 500;
    tree.parts.push_back({static_cast<std::uint32_t>(tree.indices.size()), 6 * cards, 1});
    tree.materials.push_back(
        {.maps = {Map{std::make_shared<Image>(twig)}}, .alpha_cutoff = 0.5F, .double_sided = true});
    for (std::uint32_t card = 0; card < cards; ++card) {
        const glm::vec3 centre = glm::vec3(0, 0, 5.5F) + glm::vec3(1.5F, 1.5F, 2.5F) * within();
        const glm::vec3 normal = glm::normalize(within());
        const glm::vec3 across = glm::normalize(glm::cross(normal, within()));
        for (const glm::vec2 uv : {glm::vec2(0, 0), {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}}) {
            tree.indices.push_back(tree.vertices.size());
            tree.vertices.push_back({.uv = {uv}});
            pose.positions.push_back(
                centre + 0.8F * ((uv.x - 0.5F) * across + (uv.y - 0.5F) * glm::cross(normal, across)));
            pose.normals.push_back(normal);
        }
    }
    tree.clips[0].pose_at = [pose](float /*seconds*/) { return pose; };
    return tree;
}

TEST_F(BakedLikeness, ALeafyTreeMeetsTheTargetForStillModels) {
    const Figure tree = leafy_tree();
    const Character character = bake_character(tree, {.layout = still_layout(false)});
    const Likeness likeness = check_character(character, tree);
    fmt::print("tree: mean {:.3f}, area {:.2f}\n", likeness.mean, likeness.area_ratio);
    EXPECT_GE(likeness.mean, 0.8);
    EXPECT_NEAR(likeness.area_ratio, 1.0, 0.1);
    EXPECT_LE(character.gpu_bytes(), 48 * mebibyte);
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
