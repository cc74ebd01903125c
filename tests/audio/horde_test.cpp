#include <memory>
#include <set>

#include "core/geometry.hpp"
#include "game/audio/horde_sound.hpp"
#include "tests/audio/listening.hpp"

namespace shamble::audio {
namespace {

constexpr glm::vec2 player_place{500.0F, 400.0F};

/// A map of 1,280 by 960 m, with all its zombies in one square.
sim::Events horde_at(glm::vec2 offset, std::uint32_t zombies, float cell_size = 16.0F) {
    auto map = std::make_shared<sim::DensityMap>();
    map->cell_size = cell_size;
    map->cells = glm::vec2(1280.0F, 960.0F) / cell_size;
    map->zombies.resize(map->cells.x * map->cells.y);
    const glm::ivec2 cell = (player_place + offset) / cell_size;
    map->zombies[cell.y * map->cells.x + cell.x] = zombies;
    return {.density = map};
}

class HordeSound : public Listening {
protected:
    Heard hear(const sim::Events& events, float heading = 0.0F) {
        hush();
        mixer.set_listener({glm::vec3(player_place, 1.7F), heading});
        const auto tell = [&] { mixer.hear_horde(events, player_place); };
        listen(1.5F, tell);
        return listen(3.0F, tell);
    }
};

TEST_F(HordeSound, TheRoarComesFromTheHordesSide) {
    const Heard north = hear(horde_at({0, 100}, 20'000));
    EXPECT_GT(north.left, 3 * north.right);
    const Heard south = hear(horde_at({0, -100}, 20'000));
    EXPECT_GT(south.right, 3 * south.left);
    const Heard east_facing_north = hear(horde_at({100, 0}, 20'000), pi / 2);
    EXPECT_GT(east_facing_north.right, 3 * east_facing_north.left);
}

TEST_F(HordeSound, TheRoarGrowsWithTheHordeAndLevelsOff) {
    float before = hear(horde_at({60, 0}, 0)).level();
    EXPECT_EQ(before, 0.0F);
    for (const std::uint32_t zombies : {100U, 1'000U, 10'000U, 1'000'000U}) {
        const float level = hear(horde_at({60, 0}, zombies)).level();
        EXPECT_GT(level, 1.3F * before) << zombies;
        before = level;
    }
    const Heard most = hear(horde_at({60, 0}, 64'000'000));
    EXPECT_LT(most.level(), 1.3F * before);
    EXPECT_LT(most.peak, 0.7F);
}

TEST_F(HordeSound, AGunshotStandsOutFromTheLargestRoar) {
    const sim::Events events = horde_at({20, 0}, 64'000'000);
    const float roar = hear(events).level();
    mixer.play(Sound::gunshot);
    EXPECT_GT(listen(0.1F, [&] { mixer.hear_horde(events, player_place); }).level(), 2 * roar);
}

TEST_F(HordeSound, AFartherHordeIsQuieter) {
    EXPECT_GT(hear(horde_at({60, 0}, 5'000)).level(), 3 * hear(horde_at({400, 0}, 5'000)).level());
}

TEST_F(HordeSound, ItFallsSilentWhenTheEventsStop) {
    sim::Events events = horde_at({0, 50}, 20'000);
    events.press.nearest.fill(2.0F);
    EXPECT_GT(hear(events).level(), 0.01F);
    listen(3.0F);
    EXPECT_EQ(mixer.voices_in_use(), 0U);
}

TEST_F(HordeSound, ALoneZombieIsHeardFromItsDirection) {
    sim::Events events;
    events.press.nearest[2] = 2.5F;
    const Heard north = hear(events);
    EXPECT_GT(north.left, 2 * north.right);
    const Heard north_facing_west = hear(events, pi);
    EXPECT_GT(north_facing_west.right, 2 * north_facing_west.left);
}

TEST(NearZombies, ARingOfThemTakesTurnsAtAnyFrameRate) {
    sim::Press press;
    press.nearest = {1.0F, 1.0F, 1.0F, 1.0F, 8.0F, 8.0F, 8.0F, 8.0F};
    for (const int frames_per_second : {30, 500}) {
        NearZombies zombies;
        std::set<Sound> sounds;
        int cries = 0;
        int last_cry = -frames_per_second;
        for (int frame = 0; frame < 60 * frames_per_second; ++frame) {
            if (const auto cry = zombies.update(press, player_place, 1.0F / frames_per_second)) {
                EXPECT_GE(frame - last_cry, frames_per_second / 6);
                sounds.insert(cry->sound);
                last_cry = frame;
                ++cries;
            }
        }
        EXPECT_NEAR(cries, 120, 30);
        EXPECT_EQ(sounds, std::set({Sound::zombie_groan, Sound::zombie_snarl}));
    }
}

TEST(DistantHorde, ALargeMapIsReadOverSeveralFrames) {
    const sim::Events events = horde_at({700, 550}, 1'000'000, 4.0F);
    const std::size_t frames = events.density->zombies.size() / DistantHorde::most_cells_a_frame;
    DistantHorde horde;
    for (std::size_t frame = 0; frame < frames; ++frame) {
        EXPECT_EQ(horde.update(events.density, player_place, 1.0F)[0].gain, 0.0F);
    }
    const Cue north_east = horde.update(events.density, player_place, 1.0F)[0];
    EXPECT_GT(north_east.gain, 0.1F);
    EXPECT_LT(glm::distance(glm::vec2(north_east.position.value_or(glm::vec3(0.0F))), glm::vec2(1200, 950)),
              4.0F);
}

}  // namespace
}  // namespace shamble::audio
