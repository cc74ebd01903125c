#include "level/prop.hpp"

#include <gmock/gmock.h>

#include <cmath>

#include "content/ground_map.hpp"
#include "content/regions.hpp"
#include "tests/support/files.hpp"
#include "tests/world/plans.hpp"

namespace shamble {
namespace {

Level level_with(std::string_view members) {
    return decode_level(test::level_json_with(members), "a.json");
}

TEST(Prop, DirectionsAgreeWithTheMathsLibrary) {
    for (int tenths = -7200; tenths <= 7200; tenths += 7) {
        const float degrees = static_cast<float>(tenths) / 10.0F;
        const double radians = glm::radians(double{degrees});
        EXPECT_LT(
            glm::distance(direction_of_degrees(degrees), glm::vec2(std::cos(radians), std::sin(radians))),
            1e-6F);
    }
    EXPECT_EQ(direction_of_degrees(-90.0F), glm::vec2(0.0F, -1.0F));
}

TEST(Prop, ACarClosesTheCellsUnderItWithoutBuildingOnThem) {
    const Level level = level_with(R"("props": [{"model": "car", "position": [5, 6], "heading": 90}])");
    EXPECT_EQ(std::ranges::count(level.walls, under_prop), 2 * 4);
    for (const glm::ivec2 corner : {glm::ivec2(4, 4), glm::ivec2(5, 7)}) {
        EXPECT_TRUE(level.is_wall(corner));
        EXPECT_FALSE(level.is_built(corner));
    }
}

TEST(Prop, AThinFenceLeaksAtNoAngle) {
    for (int degrees = 0; degrees < 180; degrees += 5) {
        const Level level = level_with(fmt::format(
            R"("props": [{{"model": "fence.glb", "position": [10.2, 9.9], "heading": {}, "blocks_crowd": true,
                           "shape": {{"box": [40, 0.05]}}}}])",
            degrees));
        EXPECT_EQ(Regions(level.cells, level.walls).size(), 2U) << degrees;
    }
}

TEST(Prop, TheLowestWallIsStillBuilt) {
    EXPECT_TRUE(level_with(R"("walls": [{"box": [[0, 0], [1, 1]], "height": 0.1}])").is_built({0, 0}));
}

TEST(Prop, AFileChangesOnlyWhatItStates) {
    const Level level = level_with(R"("rescue": [3, 4], "props": [
        {"model": "street_lamp", "position": [1, 2, 3], "scale": 2, "light": {"flicker": 0.5}},
        {"model": "Barrel", "position": [1, 2], "shape": false},
        {"model": "camp_fire", "position": [1, 2], "light": false},
        {"model": "art\\well.imp", "position": [1, 2], "shape": {"radius": 2, "height": 3}, "explodes": true},
        {"model": "car", "position": [9, 9, 12]}],
        "lights": [{"position": [1, 1, 5], "direction": [0, 3, 0], "cone": 30}])");
    EXPECT_EQ(level.rescue, glm::vec2(3, 4));
    EXPECT_EQ(level.props[0].position, glm::vec3(1, 2, 3));
    EXPECT_EQ(level.props[0].light.value().flicker, 0.5F);
    EXPECT_EQ(level.props[0].light.value().colour, find_shipped_prop("street_lamp")->light.value().colour);
    EXPECT_TRUE(level.props[1].explodes);
    EXPECT_EQ(level.props[1].shape.kind, PropShape::Kind::none);
    EXPECT_FALSE(level.props[2].light);
    EXPECT_EQ(level.props[3].model, "art/well.imp");
    EXPECT_EQ(level.props[3].shape, (PropShape{PropShape::Kind::disc, {2, 2}, 3}));
    EXPECT_FALSE(level.props[4].blocks_crowd) << "it is high above the ground";
    EXPECT_EQ(level.lights.at(0).direction, glm::vec3(0, 1, 0));
}

TEST(Prop, FaultsAreRefusedWithTheirPlace) {
    for (const auto& [members, message] : std::initializer_list<std::pair<const char*, const char*>>{
             {R"("props": [{"model": "lamp", "position": [1, 1]}])", "street_lamp"},
             {R"("props": [{"model": "car"}])", "position"},
             {R"("props": [{"model": "car", "position": [1, 1], "scale": 0}])", "props[0].scale"},
             {R"("props": [{"model": "car", "position": [1, 1], "explodes": 3}])", "true or false"},
             {R"("props": [{"model": "car", "position": [1, 1], "shape": {}}])", "props[0].shape"},
             {R"("props": [{"model": "a.glb", "position": [1, 1], "blocks_crowd": true}])",
              "needs a \"shape\""},
             {R"("props": [{"model": "car", "position": [5, 5]}], "player_start": [5, 5])", "in a prop"},
             {R"("lights": [{"position": [1, 1], "direction": [0, 0, 0]}])", "no length"},
             {R"("lights": [{"position": [1, 1], "color": [1, 1, 1]}])", "colour"},
             {R"("ground": [{"kind": "lava", "box": [[0, 0], [1, 1]]}])", "cobbles"},
             {R"("rescue": [30, 1])", "outside the level"}}) {
        EXPECT_THAT([text = members] { level_with(text); }, test::is_refused_with("a.json", message));
    }
}

TEST(Ground, ALaterPatchCoversAnEarlierOne) {
    const Level level = level_with(R"("ground": [{"kind": "grass", "box": [[-5, -5], [10, 10]]},
                                                 {"kind": "road", "box": [[50, 4], [2, 6]]}])");
    const GroundMap map(level.grid(), level.ground);
    EXPECT_EQ(map.patch_at({1, 5}), 0U);
    EXPECT_EQ(map.patch_at({3, 5}), 1U);
    EXPECT_EQ(map.patch_at({15, 15}), std::nullopt);
}

}  // namespace
}  // namespace shamble
