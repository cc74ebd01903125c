#include <algorithm>

#include "game/modes/modes.hpp"
#include "game/rules/siege/tuning.hpp"
#include "level/dressing.hpp"
#include "scenes/scene.hpp"

namespace shamble::modes {
namespace {

constexpr float overview_reach = 60.0F;  ///< metres round the start

/// About one zombie for each square metre of ground, which is a quarter of the densest packing.
std::uint32_t room_in(const Level& level) {
    const float open_area =
        static_cast<float>(std::ranges::count(level.walls, 0)) * level.cell_size * level.cell_size;
    float spawn_area = level.spawn_areas.empty() ? open_area : 0.0F;
    for (const Rectangle& area : level.spawn_areas) {
        spawn_area += area.size().x * area.size().y;
    }
    return static_cast<std::uint32_t>(std::min(open_area, spawn_area));
}

void dress_if_street(Level& level, std::uint64_t seed, Dressing dressing) {
    if (level.story->doors.empty() && std::ranges::none_of(level.ground, &GroundPatch::indoors)) {
        dress_if_bare(level, seed, dressing);
    }
}

}  // namespace

std::vector<std::string_view> playable_names() {
    std::vector<std::string_view> names(playable.size());
    std::ranges::transform(playable, names.begin(), &Mode::name);
    return names;
}

CrowdSetup empty_crowd_of(sim::Tuning tuning, const Level& level, const RunSetup& setup) {
    sim::CrowdDefinition definition{
        .capacity = setup.zombies, .seed = setup.seed, .tuning = std::move(tuning)};
    const rules::DifficultyTuning& difficulty = rules::row(rules::difficulties, setup.difficulty);
    definition.tuning.behaviour.bite_seconds = difficulty.bite_seconds;
    for (sim::KindTuning& kind : definition.tuning.kinds) {
        kind.speed *= difficulty.zombie_speed;
    }
    return {std::move(definition),
            {glm::max(level.player_start - overview_reach, 0.0F),
             glm::min(level.player_start + overview_reach, level.size())}};
}

CrowdSetup empty_crowd(const Level& level, const RunSetup& setup) {
    return empty_crowd_of(sim::preset("zombie"), level, setup);
}

CrowdSetup empty_besieging_crowd(const Level& level, const RunSetup& setup) {
    return empty_crowd_of(horde_tuning(setup), level, setup);
}

sim::Tuning horde_tuning(const RunSetup& setup) {
    sim::Tuning tuning =
        sim::preset(rules::tuning_of_version(setup.rules_version).horde_assaults ? "siege" : "zombie");
    tuning.more_kinds.clear();
    return tuning;
}

sim::Tuning tuning_with_the_living(std::uint32_t zombies) {
    sim::Tuning tuning = sim::preset("siege");
    sim::Gun& gun = tuning.kind(static_cast<std::size_t>(sim::Kind::soldier)).gun;
    const float growth = siege_growth(zombies);
    const float kills_a_shot = rules::defence_tuning.soldier_kills * growth * growth * gun.seconds;
    gun.damage = 1 + static_cast<int>(static_cast<float>(tuning.kind(0).health) * kills_a_shot);
    return tuning;
}

void equip_for_a_run(rules::World& world) {
    auto& inventory = world.own<rules::Inventory>();
    for (const rules::WeaponRow& weapon : world.available_weapons) {
        if (weapon.ammunition.starting > 0) {
            rules::row(inventory.ammunition, rules::weapon_of(weapon)) = weapon.ammunition.starting;
        }
    }
    inventory.medkits = 1;
}

scenes::Barriers barriers_in(const RunSetup& setup) {
    return rules::tuning_of_version(setup.rules_version).horde_assaults ? scenes::Barriers::give_way
                                                                        : scenes::Barriers::hold;
}

HordeSizes sizes_for_open_ground(const Level& level, std::uint32_t asked) {
    const std::uint32_t room = room_in(level);
    return {room, std::max(3 * room, asked)};
}

void require_open_ground(const Level& level, std::uint32_t zombies) {
    // The exact answer takes a trial packing, so it is sought only where there is doubt.
    if (zombies > room_in(level) / 4) {
        scenes::sandbox(level, zombies, 1, scenes::Barriers::give_way);
    }
}

void dress_street(Level& level, std::uint64_t seed) {
    dress_if_street(level, seed, Dressing::solid);
}

void dress_street_keeping_walls(Level& level, std::uint64_t seed) {
    dress_if_street(level, seed, Dressing::keep_walls);
}

}  // namespace shamble::modes
