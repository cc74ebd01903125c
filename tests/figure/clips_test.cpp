#include "impostor_bake/figure/clip_names.hpp"
#include "tests/figure/figure_checks.hpp"

namespace shamble::test {
namespace {

using testing::ElementsAre;

Biped biped_with(std::initializer_list<std::string_view> names) {
    Biped biped;
    for (const std::string_view name : names) {
        biped.add_bob(name, 0.1F);
    }
    return biped;
}

float distance_between(const bake::FigurePose& left, const bake::FigurePose& right) {
    float furthest = 0.0F;
    for (std::size_t vertex = 0; vertex < left.positions.size(); ++vertex) {
        furthest = std::max(furthest, glm::distance(left.positions[vertex], right.positions[vertex]));
    }
    return furthest;
}

TEST(Roles, GoToThePlainestNames) {
    const Biped biped = biped_with({"Jump_Idle", "Walking_Backwards", "Rig|ZombieIdle", "Walking_A",
                                    "Run_Attack", "RUN", "zombie_bite", "Stand_Up", "Death_B"});
    EXPECT_THAT(clip_names_by_role(figure_from(biped.file)),
                ElementsAre("Rig|ZombieIdle", "Walking_A", "RUN", "zombie_bite", "Death_B"));
}

TEST(Roles, AreNotFoundInsideOtherWords) {
    for (const char* name : {"Soldier", "Grunt", "Undead", "crwalk", "Stand_Up", "Trunk", "Birdie"}) {
        EXPECT_EQ(bake::role_suggested_by(name), std::nullopt) << name;
    }
    EXPECT_EQ(bake::role_suggested_by("zombiewalk"), Role::walk);
}

TEST(Roles, ThatAreMissingFallBack) {
    EXPECT_THAT(clip_names_by_role(figure_from(biped_with({"Dance", "Run"}).file)),
                ElementsAre("Run", "Run", "Run", "Run", "topple"));
    EXPECT_THAT(clip_names_by_role(figure_from(biped_with({"Walk", "Idle"}).file)),
                ElementsAre("Idle", "Walk", "Walk", "Idle", "topple"));
    EXPECT_THAT(clip_names_by_role(figure_from(biped_with({"Dance"}).file)),
                ElementsAre("Dance", "Dance", "Dance", "Dance", "topple"));
}

TEST(Roles, OfUnnamedClipsComeFromTheirMotion) {
    Biped biped;
    biped.add_bob("Take 001", 0.03F);
    biped.add_fall("Take 002");
    biped.add_walk("Take 003", 2.0F, false);
    biped.add_walk("Take 004", 0.8F, true);
    EXPECT_THAT(clip_names_by_role(figure_from(biped.file)),
                ElementsAre("Take 001", "Take 004", "Take 003", "Take 001", "Take 002"));
}

TEST(Roles, CanBeChosenAndAnUnknownClipListsTheKnown) {
    const Biped biped = biped_with({"Walk", "Rig|Dance"});
    EXPECT_EQ(clip_of(figure_from(biped.file, {.clips = {"walk=dance"}}), Role::walk).name, "Rig|Dance");
    EXPECT_THAT([&] { figure_from(biped.file, {.clips = {"walk=Waltz"}}); },
                is_refused_with("model.glb", "Waltz", "Walk, Rig|Dance"));
    EXPECT_THAT([&] { figure_from(biped.file, {.clips = {"fly=Walk"}}); },
                is_refused_with("fly=Walk", "idle, walk"));
}

TEST(Clips, AStillModelHasOneStillForEveryRoleEvenWithAClipOfNoLength) {
    GltfBuilder file = unit_cube();
    for (int pass = 0; pass < 2; ++pass) {
        const Figure figure = figure_from(file);
        ASSERT_EQ(figure.clips.size(), 1);
        EXPECT_EQ(figure.clips[0].seconds, 0.0F);
        EXPECT_THAT(figure.clip_of_role, testing::Each(0));
        EXPECT_THAT(box_at(figure).high, is_near(0.5F, 0.5F, 1));
        file.add_track("Walk", 0, "translation", {0}, {3, 3, 3});
    }
}

TEST(Clips, RootMotionIsRemovedAndGivesTheStride) {
    Biped biped("", 100.0F);
    biped.add_walk("Walk", 1.2F, true);
    const Figure figure = figure_from(biped.file, {.height = 2 * Biped::height});
    EXPECT_NEAR(clip_of(figure, Role::walk).stride, 2.4F, 1e-3F);
    for (const float share : {0.0F, 0.3F, 0.5F, 0.9F, 1.0F}) {
        EXPECT_NEAR(box_at(figure, Role::walk, share).centre().x, 0.1F, 0.05F) << share;
        EXPECT_NEAR(box_at(figure, Role::walk, share).low.z, 0.0F, 1e-3F) << share;
    }
}

TEST(Clips, ABowIsNotRootMotion) {
    GltfBuilder file;
    file.add_mesh(file.add_node("Reed"), box_shape({-0.1F, 0, -0.1F}, {0.1F, 1.8F, 0.1F}));
    file.add_track("Sway", 0, "rotation", {0, 1}, {0, 0, 0, 1, 0.28F, 0, 0, 0.96F});
    const Figure figure = figure_from(file);
    EXPECT_EQ(clip_of(figure, Role::walk).stride, 0.0F);
    EXPECT_NEAR(box_at(figure, Role::walk, 1.0F).low.x, -0.1F, 0.02F);
}

TEST(Clips, AWalkOnTheSpotGetsItsStrideFromItsPlantedFeet) {
    for (const float stride : {0.5F, 1.4F}) {
        Biped biped;
        biped.add_walk("Walk", stride, false);
        biped.add_bob("Idle", 0.05F);
        const Figure figure = figure_from(biped.file);
        EXPECT_NEAR(clip_of(figure, Role::walk).stride, stride, 0.02F * stride);
        EXPECT_EQ(clip_of(figure, Role::idle).stride, 0.0F);
    }
}

TEST(Clips, ARepeatedCycleIsTrimmedToOne) {
    for (const auto& [cycles, travels] : {std::pair(2, true), {5, false}, {40, true}}) {
        Biped biped;
        biped.add_walk("Walk", 1.2F, travels, cycles);
        const Figure figure = figure_from(biped.file);
        EXPECT_NEAR(clip_of(figure, Role::walk).seconds, 1.0F, 1e-3F);
        EXPECT_NEAR(clip_of(figure, Role::walk).stride, 1.2F, 0.03F);
        EXPECT_THAT(figure.findings, mentions("Walk", "trimmed"));
    }
}

TEST(Clips, ALongAttackIsTrimmedToALoopThatHoldsItsBlow) {
    Biped biped = biped_with({"Walk"});
    biped.file.add_track(
        "Attack", Biped::left_foot, "translation", {0, 6, 6.5F, 7, 10},
        {0.1F, -0.9F, 0, 0.1F, -0.9F, 0.02F, 0.1F, -0.3F, 0.9F, 0.1F, -0.9F, 0.05F, 0.1F, -0.9F, 0.1F});
    const Figure figure = figure_from(biped.file);
    const bake::FigureClip& attack = clip_of(figure, Role::attack);
    EXPECT_LE(attack.seconds, 2.6F);
    EXPECT_LT(distance_between(attack.pose_at(0.0F), attack.pose_at(attack.seconds)), 1e-4F);
    float reach = 0.0F;
    for (int step = 0; step < 40; ++step) {
        reach = std::max(reach, box_at(figure, Role::attack, static_cast<float>(step) / 40).high.x);
    }
    EXPECT_GT(reach, 0.95F);
}

TEST(Clips, OneThatPlaysFarOffInTheAirIsBroughtHome) {
    Biped biped = biped_with({"Idle"});
    biped.file.add_track("Attack", Biped::hips, "translation", {0, 0.5F, 1}, {9, 4, 9, 9, 4.5F, 9, 9, 4, 9});
    const Figure figure = figure_from(biped.file);
    EXPECT_THAT(box_at(figure, Role::attack).low, is_near(-0.1F, -0.2F, 0, 0.015F));
    EXPECT_NEAR(box_at(figure, Role::attack, 0.5F).high.z, Biped::height + 0.5F, 1e-3F);
}

TEST(Clips, WithoutADeathItTopplesOntoTheGround) {
    const Figure figure = figure_from(biped_with({"Walk"}).file);
    EXPECT_FALSE(clip_of(figure, Role::die).loops);
    EXPECT_NEAR(box_at(figure, Role::die).high.z, Biped::height, 0.01F);
    EXPECT_THAT(box_at(figure, Role::die, 1.0F).size(), is_near(Biped::height, 0.4F, 0.3F, 0.01F));
    for (const float share : {0.0F, 0.5F, 0.8F, 1.0F}) {
        EXPECT_NEAR(box_at(figure, Role::die, share).low.z, 0.0F, 1e-4F);
    }
}

TEST(Clips, ADeathKeepsItsFallAndLosesItsStillEnd) {
    Biped biped = biped_with({"Idle"});
    biped.add_fall("Death");
    biped.file.add_track("Death", Biped::left_toe, "scale", {0, 5}, {1, 1, 1, 1, 1, 1});
    const Figure figure = figure_from(biped.file);
    EXPECT_NEAR(clip_of(figure, Role::die).seconds, 1.0F, 0.05F);
    EXPECT_THAT(box_at(figure, Role::die, 1.0F).low, is_near(-1.2F, -0.2F, 0, 0.04F));
}

TEST(Clips, RangesOfOneTimelineArePlayedAsGiven) {
    Biped biped;
    biped.file.add_track("Take@1", Biped::hips, "translation", {0, 1, 2, 2.5F, 3, 3.5F, 4},
                         {0, 1, 0, 0, 1.1F, 0, 0, 1, 0, 0, 1.5F, 0, 0, 1, 0, 0, 1.5F, 0, 0, 1, 0});
    const Figure figure = figure_from(biped.file, {.clips = {"idle=Take@1@0-2", "walk=Take@1@2-4"}});
    EXPECT_EQ(clip_of(figure, Role::walk).seconds, 2.0F);
    EXPECT_NEAR(box_at(figure, Role::idle, 0.5F).low.z, 0.1F, 1e-3F);
    EXPECT_NEAR(box_at(figure, Role::walk, 0.25F).low.z, 0.5F, 1e-3F);
    EXPECT_THAT(bake::options_from_recipe(figure.recipe, "model.glb").clips,
                testing::Contains("walk=Take@1@2-4"));
    for (const char* choice : {"die=Take@1@3-5", "die=Take@1@2-1"}) {
        EXPECT_THAT([&] { figure_from(biped.file, {.clips = {choice}}); },
                    is_refused_with("range", "4.00 s"));
    }
}

TEST(Clips, TheActionsOfSeparateObjectsPlayTogether) {
    GltfBuilder file;
    for (const float side : {1.0F, -1.0F}) {
        const int node = file.add_node("Wing");
        file.add_mesh(node, box_shape({-0.1F, 0, -0.1F}, {0.1F, 1.5F, 0.1F}));
        file.add_track(side > 0 ? "LeftAction" : "RightAction", node, "translation", {0, 0.5F, 1},
                       {0, 0, 0, side, 0, 0, 0, 0, 0});
    }
    const auto span = [&](const bake::FigureOptions& options) {
        return box_at(figure_from(file, options), Role::walk, 0.5F).size().y;
    };
    EXPECT_NEAR(span({}), 2.2F, 1e-3F);
    EXPECT_NEAR(span({.clips = {"walk=LeftAction"}}), 1.2F, 1e-3F);
    EXPECT_NEAR(span({.clips = {"walk=LeftAction+RightAction"}}), 2.2F, 1e-3F);
    EXPECT_THAT(figure_from(file).findings, mentions("LeftAction, RightAction", "--clip"));
}

/// As Mixamo's downloads come: the character in one file, and each clip in another under one name.
class ClipFiles : public testing::Test {
protected:
    ClipFiles() {
        Biped walking("mixamorig1:", 100.0F, false);
        walking.add_walk("mixamo.com", 1.2F, true);
        folder.write("Zombie Walking.glb", walking.file.glb());
        Biped dying("", 1.0F, false);
        dying.add_fall("mixamo.com");
        folder.write("Animations/Dying.gltf", dying.file.gltf());
        GltfBuilder stranger = unit_cube();
        stranger.add_track("mixamo.com", 0, "scale", {0, 1}, {1, 1, 1, 2, 2, 2});
        folder.write("Running.glb", stranger.glb());
    }

    ScratchFolder folder;
    std::filesystem::path character = folder.write("Zombie.glb", Biped("mixamorig:").file.glb());
};

TEST_F(ClipFiles, ThatFitAreFoundAndAssignedByTheirNames) {
    const Figure figure = bake::load_figure(character, {});
    EXPECT_THAT(clip_names_by_role(figure),
                ElementsAre("Zombie Walking", "Zombie Walking", "Zombie Walking", "Zombie Walking", "Dying"));
    EXPECT_THAT(figure.findings, mentions("Zombie Walking.glb", "Dying.gltf", "--clip"));

    Biped own;
    own.add_walk("Walk", 1.2F, true);
    const Figure expected = figure_from(own.file);
    EXPECT_NEAR(clip_of(figure, Role::walk).stride, 1.2F, 1e-3F);
    for (const float seconds : {0.0F, 0.3F, 0.8F}) {
        EXPECT_LT(distance_between(clip_of(figure, Role::walk).pose_at(seconds),
                                   clip_of(expected, Role::walk).pose_at(seconds)),
                  1e-3F);
    }
}

TEST_F(ClipFiles, AreLeftAloneByAModelWithClipsOfItsOwn) {
    const Figure figure = bake::load_figure(folder.write("Own.glb", biped_with({"Idle"}).file.glb()), {});
    EXPECT_THAT(clip_names_by_role(figure), ElementsAre("Idle", "Idle", "Idle", "Idle", "topple"));
}

TEST_F(ClipFiles, OneForAnotherSkeletonIsRefused) {
    EXPECT_THAT(
        [&] { bake::load_figure(character, {.clips = {"run=" + (folder / "Running.glb").string()}}); },
        is_refused_with("Running.glb", "skeleton"));
}

TEST_F(ClipFiles, TheRecipeGivesTheSameFigureAfterTheFolderHasMoved) {
    const Figure first =
        bake::load_figure(character, {.clips = {"attack=" + (folder / "Animations/Dying.gltf").string()},
                                      .height = 1.1F,
                                      .forward = "-z",
                                      .texture = folder.write("paint.png", encode_png(rust_image))});
    const ScratchFolder elsewhere;
    std::filesystem::rename(folder.path(), elsewhere / "moved");
    const std::filesystem::path moved = elsewhere / "moved/Zombie.glb";
    const Figure second = bake::load_figure(moved, bake::options_from_recipe(first.recipe, moved));
    EXPECT_EQ(clip_of(second, Role::attack).name, "Dying");
    EXPECT_EQ(box_at(second, Role::attack, 0.7F), box_at(first, Role::attack, 0.7F));
    EXPECT_EQ(texel_of(second), rust_colour);
    EXPECT_THAT([&] { bake::options_from_recipe(first.recipe.substr(0, 20), moved); },
                is_refused_with("damaged"));
}

}  // namespace
}  // namespace shamble::test
