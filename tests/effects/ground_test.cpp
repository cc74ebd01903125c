// What lies on the ground: markers, and the blood under corpses.
#include <algorithm>

#include "shaders/shared/crowd_draw.h"
#include "tests/effects/open_ground.hpp"

namespace shamble::test {
namespace {

int count_within(const std::vector<glm::vec2>& points, glm::vec2 centre, float radius) {
    return static_cast<int>(std::ranges::count_if(
        points, [=](glm::vec2 point) { return glm::distance(point, centre) < radius; }));
}

using Markers = OpenGround;

TEST_F(Markers, AMarkerCoversItsCircleAndNothingElse) {
    const Image bare = shoot();
    const render::Marker marker{.centre = {21.0F, 19.0F}, .radius = 3.0F};
    frame.markers = {&marker, 1};
    shoot();
    const std::vector<glm::vec2> covered = changes_since(bare);
    EXPECT_EQ(count_within(covered, marker.centre, 3.1F), covered.size());
    EXPECT_NEAR(count_within(covered, marker.centre, 3.0F), pi * 30.0F * 30.0F, 10.0F);
    EXPECT_GT(pixel_at({23.9F, 19.0F, 0.0F}).r, pixel_at({21.0F, 19.0F, 0.0F}).r + 80) << "the rim is bright";
}

TEST_F(Markers, AMarkersRimShowsThroughACharacterButNotThroughAWall) {
    Level level = open_level(40);
    add_wall(level, {16, 19, 18, 21}, 2.0F);
    renderer.set_level(level);
    const std::vector<Extra> on_rim{{.position = {22.9F, 20.0F}}};
    const Image bare = shoot(on_rim);
    const render::Marker marker{.centre = {20.0F, 20.0F}, .radius = 3.0F};
    frame.markers = {&marker, 1};
    shoot(on_rim);
    EXPECT_GT(pixel_at({22.9F, 20.0F, 0.0F}).r, pixel_at({22.6F, 20.0F, 0.0F}).r + 30);
    EXPECT_EQ(count_within(changes_since(bare), {17.0F, 20.0F}, 0.7F), 0);
}

TEST_F(OpenGround, BloodSpreadsUnderACorpseAndGoesWithIt) {
    const glm::vec2 place(22.0F, 18.0F);
    const StillCrowd corpses({{.position = place, .state = glsl::state_dying}});
    frame.corpses = corpses.textures();
    frame.channel = render::Channel::colour;
    const Image just_fallen = shoot();
    const auto stained_after = [&](float seconds) {
        frame.tick = static_cast<std::uint32_t>(seconds * glsl::ticks_per_second);
        shoot();
        std::vector<glm::vec2> stained = changes_since(just_fallen);
        std::erase_if(stained, [this](glm::vec2 point) {
            const glm::u8vec4 colour = pixel_at({point, 0.0F});
            return colour.r < 2 * colour.g;
        });
        return stained;
    };
    const std::vector<glm::vec2> pool = stained_after(20.0F);
    EXPECT_GT(pool.size(), stained_after(0.5F).size() + 20);
    EXPECT_EQ(count_within(pool, place, 1.5F), pool.size());
    EXPECT_TRUE(stained_after(glsl::corpse_seconds + 1.0F).empty());
}

}  // namespace
}  // namespace shamble::test
