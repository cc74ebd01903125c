#include "scenes/aftermath.hpp"

#include <gmock/gmock.h>

#include "level/city.hpp"
#include "level/dressing.hpp"
#include "level/quarter.hpp"
#include "tests/support/files.hpp"
#include "tests/world/plans.hpp"

namespace shamble::render {
namespace {

std::span<const Prop> clutter_of(const Aftermath& aftermath, const Level& level) {
    return std::span(aftermath.props).subspan(level.props.size());
}

bool has_wall_within(const Level& level, glm::vec2 point, float metres) {
    for (int degrees = 0; degrees < 360; degrees += 15) {
        if (level.is_built(
                level.cell_at(point + metres * direction_of_degrees(static_cast<float>(degrees))))) {
            return true;
        }
    }
    return false;
}

/// What looks solid is solid, and what is not solid is flat or against a wall.
void expect_nothing_in_the_way(const Level& level) {
    const Aftermath aftermath = aftermath_of(level);
    for (std::size_t index = 0; index < level.props.size(); ++index) {
        Prop drawn = aftermath.props.at(index);
        drawn.model = level.props[index].model;
        drawn.light = level.props[index].light;
        ASSERT_TRUE(drawn == level.props[index]) << index;
    }
    ASSERT_GT(clutter_of(aftermath, level).size(), 10U);
    for (const Prop& prop : clutter_of(aftermath, level)) {
        ASSERT_EQ(prop.shape.kind, PropShape::Kind::none);
        ASSERT_FALSE(level.is_built(level.cell_at(prop.position)));
        ASSERT_TRUE(prop.model == "belongings" || has_wall_within(level, prop.position, 1.3F)) << prop.model;
    }
}

TEST(Aftermath, PutsNothingInAnyonesWayAtAnyCellSize) {
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        SCOPED_TRACE(seed);
        Level level = test::jumbled_level(seed, std::array{1.0F, 0.5F, 0.7F, 3.0F}[seed % 4]);
        dress_level(level, seed);
        expect_nothing_in_the_way(level);
    }
}

TEST(Aftermath, PuttingNothingInTheWayHoldsForARealMap) {
    SKIP_WITHOUT_SAMPLES();
    Level level = load_level(test::sample_file("maps/Berlin_0_256.map"));
    dress_level(level, 1);
    expect_nothing_in_the_way(level);
}

TEST(Aftermath, WrecksACitysCarsAndPutsOutTheLampsOfItsDarkDistricts) {
    const Level city = generate_city(2, 512);
    expect_nothing_in_the_way(city);
    const Aftermath aftermath = aftermath_of(city);
    const auto count = [&](const char* model) {
        return std::ranges::count(aftermath.props, model, &Prop::model);
    };
    for (const char* model : {"car", "car_overturned", "van_wreck", "rubbish", "belongings", "dead_lamp"}) {
        EXPECT_GT(count(model), 0) << model;
    }
    EXPECT_GT(count("street_lamp"), count("dead_lamp"));
    for (const Prop& prop : aftermath.props) {
        if (prop.model.ends_with("_lamp")) {
            ASSERT_EQ(prop.light.has_value(), aftermath.decor.has_power(prop.position));
            ASSERT_TRUE(prop.light || glm::distance(glm::vec2(prop.position), city.player_start) > 60.0F);
        }
    }
    EXPECT_TRUE(aftermath_of(city).props == aftermath.props);
}

TEST(Aftermath, IsThinnerWithinTheDefendedQuarter) {
    Level town = generate_siege_town(1, 3000);
    const Rectangle quarter = town.properties.quarter.value_or(Quarter()).outer;
    const auto within_quarter = [&] {
        const Aftermath aftermath = aftermath_of(town);
        return std::ranges::count_if(clutter_of(aftermath, town),
                                     [&](const Prop& prop) { return quarter.contains(prop.position); }) +
               std::ranges::count_if(aftermath.decor.stains,
                                     [&](const Stain& stain) { return quarter.contains(stain.position); });
    };
    const auto defended = within_quarter();
    town.properties.quarter.reset();
    EXPECT_LT(2 * defended, within_quarter());
}

TEST(Aftermath, LeavesAStorysPropsAsPlacedAndStaysOutOfDoors) {
    const Level hospital = load_level("hospital");
    const Aftermath aftermath = aftermath_of(hospital);
    EXPECT_TRUE(std::equal(hospital.props.begin(), hospital.props.end(), aftermath.props.begin()));
    ASSERT_FALSE(clutter_of(aftermath, hospital).empty());
    for (const Prop& prop : clutter_of(aftermath, hospital)) {
        for (const GroundPatch& patch : hospital.ground) {
            ASSERT_FALSE(patch.indoors() && patch.area.contains(prop.position)) << prop.model;
        }
    }
}

}  // namespace
}  // namespace shamble::render
