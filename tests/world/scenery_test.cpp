#include "scenes/scenery.hpp"

#include <gmock/gmock.h>

#include "level/prop_file.hpp"
#include "level/story/people.hpp"
#include "shaders/shared/crowd_draw.h"
#include "tests/support/files.hpp"
#include "tests/support/system.hpp"
#include "tests/world/plans.hpp"

namespace shamble::render {
namespace {

constexpr std::string_view pyramid_faces = "f 1 2 4\nf 2 3 4\nf 3 1 4\n";

/// A level whose one prop is `model`, with a cache folder of its own.
class OwnProp : public testing::Test {
protected:
    OwnProp() { test::set_environment("XDG_CACHE_HOME", folder / "cache"); }

    Level level_of(std::string_view model) const {
        return load_level(folder.write("my level/a.json",
                                       test::level_json_with(fmt::format(
                                           R"("props": [{{"model": "{}", "position": [2, 2]}}])", model))));
    }

    void write_pyramid(std::string_view name, int height) const {
        folder.write(name, fmt::format("v 1 0 0\nv 0 0 -1\nv -1 0 1\nv 0 {} 0\n{}", height, pyramid_faces));
    }

    test::ScratchFolder folder;
    std::vector<Character> cast;
};

TEST_F(OwnProp, IsBakedOnceForItsContentWhereverItIsMoved) {
    write_pyramid("my level/-a $b;.obj", 3);
    const Level level = level_of("-a $b;.obj");
    load_prop_characters(level, cast);
    EXPECT_NEAR(cast.at(0).height, 3.0F, 0.01F);

    const std::filesystem::path baked = baked_file_of(level.props[0], level.folder);
    const auto first_time = std::filesystem::last_write_time(baked);
    std::filesystem::rename(folder / "my level", folder / "moved");
    EXPECT_EQ(baked_file_of(level.props[0], folder / "moved"), baked);
    EXPECT_EQ(std::filesystem::last_write_time(baked), first_time);

    write_pyramid("my level/-a $b;.obj", 5);
    load_prop_characters(level, cast);
    EXPECT_NEAR(cast.at(1).height, 5.0F, 0.01F);
}

TEST_F(OwnProp, ThatIsMissingOrBrokenIsRefusedByName) {
    folder.write("my level/broken.glb", "glTF, or so it says");
    for (const char* model : {"gone.glb", "gone.imp", "broken.glb"}) {
        EXPECT_THAT([&] { load_prop_characters(level_of(model), cast); }, test::is_refused_with(model));
    }
}

TEST(Scenery, TooManyModelsAreRefusedBeforeAnyIsRead) {
    Level level;
    for (int model = 0; model < 166; ++model) {
        level.props.push_back({.model = fmt::format("{}.glb", model)});
    }
    std::vector<Character> cast;
    EXPECT_THAT([&] { load_prop_characters(level, cast); }, test::is_refused_with("166 different models"));
}

TEST(Scenery, AllThatIsShippedLeavesRoomForFortyEightModelsOfAUsersOwn) {
    constexpr std::size_t crowd_and_survivors = 11 + 2 * 6;  // each survivor has a twin in a gown
    EXPECT_LE(crowd_and_survivors + shipped_people().size() + shipped_props().size() + 48,
              glsl::most_characters);
}

TEST(Scenery, APropsLightTurnsAndGrowsWithIt) {
    const Level level{
        .props = {{.model = "sign.imp",
                   .position = {10, 20, 1},
                   .heading = 90,
                   .scale = 2,
                   .light = LevelLight{.position = {1, 0, 3}, .direction = {1, 0, 0}, .cone = 45}}}};
    const Scenery scenery = scenery_of(level, {{"sign.imp", 7}});
    EXPECT_EQ(scenery.props.at(0).character, 7U);
    EXPECT_FLOAT_EQ(scenery.props.at(0).heading, pi / 2);
    EXPECT_EQ(scenery.lights.at(0).position, glm::vec3(10, 22, 7));
    EXPECT_EQ(scenery.lights.at(0).direction, glm::vec3(0, 1, 0));
    EXPECT_FLOAT_EQ(scenery.lights.at(0).cone, pi / 4);
}

TEST(Scenery, AParkedHelicopterHasItsRotor) {
    const Scenery scenery =
        scenery_of({.props = {shipped_prop("helicopter", {5, 6, 7})}}, {{"helicopter", 0}, {"rotor", 1}});
    ASSERT_EQ(scenery.props.size(), 2U);
    EXPECT_EQ(scenery.props[1].character, 1U);
    EXPECT_EQ(scenery.props[1].position, glm::vec3(5, 6, 7));
}

TEST(Scenery, LeavesExplosivesToTheGameAndFarFiresOut) {
    const Level level{.props = {shipped_prop("barrel", {1, 1, 0}), shipped_prop("camp_fire", {2, 2, 0}),
                                shipped_prop("camp_fire", {900, 2, 0})}};
    const PropCharacters models{{"barrel", 0}, {"camp_fire", 1}};
    EXPECT_EQ(scenery_of(level, models).props.size(), 3U);
    EXPECT_EQ(scenery_of(level, models, Explosives::left_out).props.size(), 2U);
    std::vector<Effect> effects;
    scenery_of(level, models).add_fires({0, 0, 2}, 0.0F, effects);
    ASSERT_EQ(effects.size(), 1U);
    EXPECT_EQ(effects[0].position, glm::vec3(2, 2, 0));
}

}  // namespace
}  // namespace shamble::render
