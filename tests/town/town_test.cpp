#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "content/regions.hpp"
#include "game/rules/collider.hpp"
#include "game/store/level_json.hpp"
#include "level/dressing.hpp"
#include "level/level_file.hpp"
#include "level/osm/tagging.hpp"
#include "level/quarter.hpp"
#include "tests/support/files.hpp"
#include "tests/town/map.hpp"

namespace shamble::test {
namespace {

using testing::HasSubstr;

class Town : public testing::Test {
protected:
    /// With the map's origin in the middle, or with no side, its built-up part.
    void load(std::optional<float> side = 400.0F) {
        warnings.clear();
        level = load_level(folder.write("town.osm", map.xml()),
                           {.crop = side ? map.crop(*side) : osm::Crop()}, warnings);
    }
    glm::vec2 at(glm::vec2 point) const { return point + 0.5F * level.size(); }
    float height_at(glm::vec2 point) const {
        return wall_height_step * static_cast<float>(level.terrain().at(level.cell_at(at(point))).wall);
    }
    bool is_water(glm::vec2 point) const { return level.is_water(level.cell_at(at(point))); }
    bool are_joined(glm::vec2 one, glm::vec2 other) const {
        const Regions regions(level.cells, level.walls);
        return regions.at(level.cell_at(at(one))) &&
               regions.at(level.cell_at(at(one))) == regions.at(level.cell_at(at(other)));
    }
    void add_courtyard_house() {
        map.multipolygon({map.box({0, 0}, {50, 50}, {}), map.box({15, 15}, {35, 35}, {})},
                         {{"building", "yes"}, {"height", "20"}});
    }

    ScratchFolder folder;
    Map map;
    Level level;
    std::vector<std::string> warnings;
};

TEST_F(Town, IsInTrueMetresWithNorthUpAnywhereOnEarth) {
    for (const glm::dvec2 origin :
         {glm::dvec2(0.0, 0.0), {69.65, 18.96}, {-33.87, 151.21}, {-16.8, 179.999}, {40.7, -74.0}}) {
        map = Map(origin.x, origin.y);
        const Map::Points corners{{-1900, 1800}, {-1860, 1810}, {-1870, 1850}, {1900, -1700}, {-1900, 1800}};
        map.way(corners, {{"building", "yes"}});
        const Plan plan = load_plan(folder.write("a.osm", map.xml()), {4.0F, map.crop(4000)}).plan;
        ASSERT_EQ(plan.size(), glm::vec2(4000.0F));
        for (const glm::dvec2 corner : corners) {
            EXPECT_TRUE(std::ranges::any_of(plan.walls.at(0).points, [&](glm::dvec2 point) {
                return glm::distance(point - 2000.0, corner) < 0.05;
            })) << origin.x;
        }
    }
}

TEST(TownTags, LengthsAreReadInEveryUsualSpelling) {
    for (const auto& [text, metres] : std::map<std::string, double>{{"12", 12},
                                                                    {"12.5", 12.5},
                                                                    {"12,5", 12.5},
                                                                    {"12 m", 12},
                                                                    {"12m", 12},
                                                                    {"12 meters", 12},
                                                                    {"~12", 12},
                                                                    {"10-12", 12},
                                                                    {"12;9", 12},
                                                                    {"100 ft", 30.48},
                                                                    {"100'", 30.48},
                                                                    {"100 feet", 30.48},
                                                                    {"10'6\"", 3.2004},
                                                                    {"10' 6", 3.2004},
                                                                    {"50-100 ft", 30.48},
                                                                    {"12 m (39 ft)", 12},
                                                                    {"250 cm", 2.5}}) {
        EXPECT_NEAR(osm::metres_in(text).value_or(0.0), metres, 1e-6) << text;
    }
    for (const char* text : {"", "tall", "0", "-3"}) {
        EXPECT_EQ(osm::metres_in(text), std::nullopt) << text;
    }
}

TEST_F(Town, HeightsComeFromTagsOrElseFromTheTypeAndTheNeighbours) {
    map.box({0, 0}, {20, 20}, {{"building", "yes"}, {"height", "80 FT"}, {"building:levels", "2"}});
    map.box({30, 0}, {50, 20}, {{"building", "yes"}, {"height", "high"}, {"building:levels", "7"}});
    map.box({60, 0}, {80, 20});
    map.box({90, 0}, {110, 20}, {{"building", "garages"}});
    map.box({5, 5}, {12, 12}, {{"building:part", "yes"}, {"height", "300"}, {"min_height", "24"}});
    map.box({-900, 0}, {-890, 10});
    load(2000.0F);
    EXPECT_EQ(height_at({17, 17}), 24.5F);
    EXPECT_NEAR(height_at({40, 10}), 7 * 3.3F, 1.0F);
    EXPECT_NEAR(height_at({70, 10}), 24.0F, 2.0F);
    EXPECT_NEAR(height_at({100, 10}), 2.75F, 0.5F);
    EXPECT_EQ(height_at({8, 8}), 63.75F) << "a tower, as high as a wall can be";
    EXPECT_NEAR(height_at({-895, 5}), 6.0F, 1.0F);
}

TEST_F(Town, ACourtyardIsOpenAndAPassageLeadsToIt) {
    add_courtyard_house();
    map.way({{-20, 25}, {70, 25}}, {{"highway", "primary"}, {"tunnel", "yes"}, {"layer", "-1"}});
    load();
    EXPECT_EQ(height_at({7, 25}), 20.0F);
    EXPECT_EQ(height_at({25, 25}), 0.0F);
    EXPECT_FALSE(are_joined({25, 25}, {-10, -10}));
    map.way({{20, 0}, {27, 15}}, {{"highway", "footway"}, {"tunnel", "building_passage"}});
    load();
    EXPECT_TRUE(are_joined({25, 25}, {-10, -10}));
}

TEST_F(Town, RoofsTunnelsAndOtherLayersBlockNothing) {
    map.box({100, 100}, {120, 120});
    for (const Map::Tags& tags :
         std::vector<Map::Tags>{{{"building", "roof"}, {"height", "5"}},
                                {{"building", "carport"}},
                                {{"building", "yes"}, {"wall", "no"}},
                                {{"building", "yes"}, {"level", "-2;-1"}},
                                {{"landuse", "basin"}, {"basin", "infiltration"}},
                                {{"building", "yes"}, {"min_height", "4"}},
                                {{"building", "yes"}, {"layer", "-1"}},
                                {{"building", "parking"}, {"location", "underground"}},
                                {{"building:part", "yes"}, {"height", "9"}, {"min_height", "5"}},
                                {{"barrier", "wall"}, {"layer", "1"}},
                                {{"waterway", "river"}, {"tunnel", "culvert"}},
                                {{"railway", "rail"}, {"bridge", "viaduct"}}}) {
        map.box({0, 0}, {30, 30}, tags);
    }
    load();
    EXPECT_EQ(std::ranges::count(level.walls, 0), 400 * 400 - 20 * 20);
}

TEST_F(Town, ARiverAtAnyAngleStopsEveryoneAndABridgeCarriesThem) {
    for (int degrees = 0; degrees < 180; degrees += 25) {
        const glm::dvec2 along = direction_of_degrees(static_cast<float>(degrees));
        const glm::dvec2 across = left_of(along);
        map = Map();
        map.box(50.0 * across, 50.0 * across + 10.0);
        map.way({-300.0 * along, 300.0 * along},
                {{"waterway", degrees % 2 == 0 ? "river" : "stream"}, {"layer", "-1"}});
        map.way({-30.0 * across, 30.0 * across},
                {{"highway", "primary"}, {"tunnel", "yes"}, {"layer", "-2"}});
        const auto walk_across = [&] {
            return rules::Collider(level).slide(at(-20.0 * across), 40.0 * across, 0.3F);
        };
        load(200.0F);
        EXPECT_FALSE(are_joined(-20.0 * across, 20.0 * across)) << degrees;
        EXPECT_LT(glm::dot(walk_across() - at({0, 0}), glm::vec2(across)), 0.0F);
        EXPECT_FALSE(level.terrain().at(level.cell_at(at({0, 0}))).blocks_sight);
        map.way({-15.0 * across, 15.0 * across}, {{"highway", "footway"}, {"bridge", "yes"}, {"layer", "1"}});
        load(200.0F);
        EXPECT_TRUE(are_joined(-20.0 * across, 20.0 * across)) << degrees;
        EXPECT_LT(glm::distance(walk_across(), at(20.0 * across)), 0.1F);
    }
}

TEST_F(Town, TheSeaLiesBeyondItsCoastWhicheverWayThatRuns) {
    for (int degrees = 0; degrees < 360; degrees += 40) {
        const glm::dvec2 out = direction_of_degrees(static_cast<float>(degrees));
        map = Map();
        map.box(-60.0 * out, -60.0 * out + 10.0);
        map.way({-900.0 * left_of(out), 20.0 * out}, {{"natural", "coastline"}});
        map.way({20.0 * out, 900.0 * left_of(out)}, {{"natural", "coastline"}});
        map.box(100.0 * out - 10.0, 100.0 * out + 10.0, {{"natural", "coastline"}});
        load();
        EXPECT_TRUE(is_water(40.0 * out) && is_water(190.0 * out) &&
                    is_water(40.0 * out + 150.0 * left_of(out)))
            << degrees;
        EXPECT_FALSE(is_water({0, 0}) || is_water(-190.0 * out) || is_water(100.0 * out)) << degrees;
    }
}

TEST_F(Town, WaterThatTheFileHasOnlyPartOfStaysOffTheTown) {
    for (const double x : {-80.0, 60.0}) {
        map.box({x, -90}, {x + 20, -70});
        map.box({x, 70}, {x + 20, 90});
    }
    const Map houses = map;
    map.multipolygon({map.box({-150, -150}, {150, 150}, {}), 1000}, {{"natural", "water"}});
    map.multipolygon({map.box({-140, -140}, {140, 140}, {}), 1000}, {{"landuse", "forest"}});
    load();
    EXPECT_TRUE(is_water({170, 0})) << "round an island";
    EXPECT_FALSE(is_water({0, 0}));
    EXPECT_THAT(level.props, testing::IsEmpty()) << "in a clearing";

    map = houses;
    map.multipolygon({map.way({{-30, -100}, {-30, 100}}), map.way({{30, -100}, {30, 100}}), 1000},
                     {{"natural", "water"}});
    map.box({-40, -5}, {40, 5}, {{"highway", "pedestrian"}, {"area", "yes"}, {"bridge", "yes"}});
    for (const float side : {200.0F, 1500.0F}) {
        load(side);
        EXPECT_TRUE(is_water({25, 50}) && is_water({-25, -0.49F * side})) << side;
        EXPECT_FALSE(is_water({40, 50}) || is_water({-40, 50}) || is_water({0, 0})) << side;
    }
}

TEST_F(Town, AStreetPassesUnderWhatIsOnAHigherLayer) {
    map.box({0, -10}, {20, 10}, {{"building", "train_station"}, {"layer", "1"}});
    map.box({40, -10}, {60, 10}, {{"building", "yes"}, {"building:levels", "5"}, {"level", "-1,0,1"}});
    map.box({40, -4}, {60, 4}, {{"building:part", "yes"}, {"height", "16"}, {"min_height", "6"}});
    map.box({80, -10}, {100, 10});
    map.way({{-50, 0}, {70, 0}}, {{"highway", "service"}});
    map.way({{70, 0}, {110, 0}}, {{"highway", "service"}, {"covered", "yes"}, {"layer", "-1"}});
    load();
    for (const float x : {0.5F, 10.0F, 19.5F, 50.0F, 90.0F}) {
        EXPECT_EQ(height_at({x, 0}), 0.0F) << x;
        EXPECT_GT(height_at({x, 8}), 0.0F) << x;
    }
}

TEST_F(Town, WallsFencesAndHedgesHoldExceptAtGatesAndPaths) {
    for (const char* barrier : {"wall", "fence", "hedge"}) {
        map = Map();
        map.box({100, 100}, {120, 120});
        map.way({{0, 0}, {20, 5}, {40, 10}, {30, 50}, {-10, 40}, {0, 0}}, {{"barrier", barrier}});
        load();
        EXPECT_FALSE(are_joined({15, 25}, {-30, -30})) << barrier;
        const Map shut = map;
        map.node({20, 5}, {{"barrier", "gate"}});
        load();
        EXPECT_TRUE(are_joined({15, 25}, {-30, -30})) << barrier;
        map = shut;
        map.way({{15, 25}, {-30, 20}}, {{"highway", "path"}});
        load();
        EXPECT_TRUE(are_joined({15, 25}, {-30, -30})) << barrier;
    }
}

TEST_F(Town, ShopsAndStreetsKeepTheirNamesAsText) {
    map = small_town();
    map.node({-35, 16}, {{"amenity", "cafe"}, {"name", "%s {0}\n##x"}});
    map.node({0, 40}, {{"shop", "books"}, {"name", "本屋"}, {"name:en", "Books"}});
    load();
    std::map<std::string, glm::vec2> fronts;
    for (const GroundShape& shape : level.ground_shapes) {
        if (shape.kind == GroundShape::Kind::shop) {
            fronts[shape.name] = 0.5 * (shape.points[0] + shape.points[1]);
        }
    }
    ASSERT_EQ(fronts.size(), 3U);
    EXPECT_LT(glm::distance(fronts["Café <Ö> & \"Sons\""], at({-20, 12})), 0.1F);
    EXPECT_LT(glm::distance(fronts["%s {0} ##x"], at({-35, 12})), 0.1F);
    EXPECT_LT(glm::distance(fronts["Books"], at({5, 40})), 0.1F);
    EXPECT_EQ(street_name_at(level.ground_shapes, at({30, 6})), "Pääkatu");
    EXPECT_EQ(street_name_at(level.ground_shapes, at({-62, 90})), "Mill Lane");
    EXPECT_EQ(street_name_at(level.ground_shapes, at({0, -14})), "Market");
    EXPECT_EQ(street_name_at(level.ground_shapes, at({170, 170})), "");
    EXPECT_EQ(street_name_at(level.ground_shapes, level.player_start), "Pääkatu");
}

TEST_F(Town, TheBuiltUpPartIsTakenAndWhatIsCutIsCounted) {
    map.box({0, 0}, {20, 20});
    map.box({280, 160}, {300, 180});
    map.box({100, 100}, {120, 120});
    map.lose_node({120, 120});
    map.node({15'000, 0}, {{"place", "town"}});
    map.way({{0, 50}, {9000, 50}}, {{"highway", "primary"}});
    load(std::nullopt);
    EXPECT_LE(glm::distance(level.size(), {320, 200}), 1.5F);
    EXPECT_THAT(warnings, testing::ElementsAre(HasSubstr("1 building is left out")));
    load(30.0F);
    EXPECT_THAT(warnings, testing::ElementsAre(HasSubstr("1 building is cut")));
    EXPECT_GT(height_at({14.5F, 14.5F}), 0.0F);
}

TEST_F(Town, ARegionLargerThanALevelIsCroppedWhereMostIsBuilt) {
    for (int step = -12; step <= 12; ++step) {
        map.box({400 * step, 0}, {400 * step + 10, 10});
    }
    for (int step = 0; step < 10; ++step) {
        map.box({2000, 20 + 20 * step}, {2010, 30 + 20 * step}, {{"building", "yes"}, {"height", "40"}});
    }
    load(std::nullopt);
    EXPECT_EQ(level.size(), glm::vec2(1500.0F));
    EXPECT_NEAR(std::ranges::count(level.walls, 160), 1000, 250);
    EXPECT_THAT(warnings.at(0), testing::AllOf(HasSubstr("cropped"), HasSubstr("--centre LAT,LON --side M")));
}

TEST_F(Town, ASavedTownIsTheSameLevelWithItsCredit) {
    map = small_town();
    load();
    const std::string text = encode_plan(load_plan(folder / "town.osm", {.crop = map.crop(400)}).plan);
    EXPECT_THAT(text, HasSubstr("© OpenStreetMap contributors"));
    EXPECT_EQ(load_level(folder.write("saved.json", text)), level);
    EXPECT_EQ(store::read_level(JsonValue::parse(store::json_of(level).dump(), "run")), level);
}

TEST_F(Town, DressingAndFortifyingLeaveItsWaterAlone) {
    map = small_town();
    load();
    const Level bare = level;
    dress_if_bare(level, 1, Dressing::solid);
    EXPECT_GT(std::ranges::count(level.props, "street_lamp", &Prop::model), 10);
    level.props.push_back(shipped_prop("tree", {at({-190, 190}), 0.0F}));
    for (int x = -60; x < 90; x += 10) {
        level.props.push_back(shipped_prop("tree", {at({x, -100}), 0.0F}));
    }
    level.properties.quarter = Quarter{{at({-50, -90}), at({115, 8})}, {at({-30, -60}), at({10, -20})}};
    fortify(level, 3000);
    const auto trees_within = [this](float metres) {
        return std::ranges::count_if(level.props, [&](const Prop& prop) {
            return prop.model == "tree" &&
                   glm::distance(glm::vec2(prop.position), level.player_start) < metres;
        });
    };
    EXPECT_EQ(trees_within(60.0F), 0);
    EXPECT_GT(trees_within(1000.0F), 0);
    for (std::size_t index = 0; index < level.walls.size(); ++index) {
        ASSERT_EQ(level.traits[index].water && level.walls[index] != 0, bare.traits[index].water);
    }
    EXPECT_TRUE(std::ranges::none_of(
        level.props, [this](const Prop& prop) { return level.is_water(level.cell_at(prop.position)); }));
}

}  // namespace
}  // namespace shamble::test
