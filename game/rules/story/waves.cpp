#include "game/rules/story/systems.hpp"

namespace shamble::rules {
namespace {

// Zombies a square metre.
constexpr float loosest_horde = 0.7F;
constexpr float densest_horde = 4.0F;
constexpr float horde_on_road = 0.8F;  ///< from each wave, and at most half of the wave

std::uint32_t zombies_of(const Wave& wave, std::uint32_t horde) {
    return static_cast<std::uint32_t>(wave.count) + static_cast<std::uint32_t>(double{wave.horde} * horde);
}

/// The part of an area nearest to the player that a horde fills. So its front is the same at any size.
Rectangle front_of(Rectangle area, glm::vec2 player, std::uint32_t zombies) {
    const glm::vec2 away = area.nearest_to(player) - player;
    const int axis = std::abs(away.x) > std::abs(away.y) ? 0 : 1;
    const float breadth = std::max(area.size()[1 - axis], 1.0F);
    const float depth = std::min(static_cast<float>(zombies) / (loosest_horde * breadth), area.size()[axis]);
    if (away[axis] > 0.0F) {
        area.high[axis] = area.low[axis] + depth;
    } else if (away[axis] < 0.0F) {
        area.low[axis] = area.high[axis] - depth;
    }
    return area;
}

}  // namespace

std::uint64_t zombies_in(const Story& story, std::uint32_t horde) {
    std::uint64_t zombies = 0;
    for (const Deed& deed : all_deeds(story)) {
        const auto wave =
            deed.verb == Deed::Verb::send ? index_named(story.waves, deed.target) : std::nullopt;
        zombies += wave ? zombies_of(story.waves[*wave], horde) : 0;
    }
    return zombies;
}

std::optional<std::uint32_t> horde_room(const Story& story) {
    std::optional<double> room;
    for (const Wave& wave : story.waves) {
        if (const auto area = index_named(story.spawn_areas, wave.area); area && wave.horde > 0.0F) {
            const glm::dvec2 size(story.spawn_areas[*area].box.size());
            room = std::min(room.value_or(1e9), densest_horde * size.x * size.y / wave.horde);
        }
    }
    return room ? std::optional(static_cast<std::uint32_t>(*room)) : std::nullopt;
}

void begin_wave(World& world, std::size_t wave) {
    const Story& story = world.story();
    const Wave& sent = story.waves[wave];
    if (const std::optional<std::size_t> index = index_named(story.spawn_areas, sent.area)) {
        const Rectangle& box = story.spawn_areas[*index].box;
        const glm::vec2 size = world.level().size();
        const Rectangle area{glm::clamp(box.low, glm::vec2(0.0F), size),
                             glm::clamp(box.high, glm::vec2(0.0F), size)};
        std::uint32_t zombies = zombies_of(sent, world.story_state.horde);
        if (const std::optional<Rectangle> road =
                world.versioned.ride_ploughs && sent.horde > 0.0F ? road_of_ride(world) : std::nullopt) {
            const std::uint32_t in_the_way = std::min(
                zombies / 2, static_cast<std::uint32_t>(horde_on_road * road->size().x * road->size().y));
            world.story_state.active_waves.push_back({wave, *road, in_the_way});
            zombies -= in_the_way;
        }
        world.story_state.active_waves.push_back(
            {wave, sent.horde > 0.0F ? front_of(area, world.own<Place>().ground(), zombies) : area, zombies});
        ++world.story_state.waves_sent;
    }
}

void send_waves(World& world) {
    for (ActiveWave& active : world.story_state.active_waves) {
        const Wave& wave = world.story().waves[active.wave];
        const std::uint64_t ticks = std::max(ticks_in(wave.seconds), 1);
        // Rounded up, so that the first comes at once.
        const auto due =
            static_cast<std::uint32_t>((std::uint64_t{active.zombies} * ++active.ticks + ticks - 1) / ticks);
        if (due > active.sent) {
            sim::Spawn spawn{.area = active.area, .count = due - active.sent, .chasing = wave.chasing};
            spawn.sealed_too = true;
            if (wave.kind != Wave::Kind::mixed) {
                spawn.kind = static_cast<sim::Kind>(static_cast<int>(wave.kind) - 1);
            }
            world.commands.spawns.push_back(spawn);
            active.sent = due;
        }
    }
    std::erase_if(world.story_state.active_waves,
                  [](const ActiveWave& active) { return active.sent >= active.zombies; });
}

}  // namespace shamble::rules
