#include "sim/rules.hpp"

#include <algorithm>

#include "core/random.hpp"
#include "sim/census.hpp"
#include "sim/nodes.hpp"
#include "sim/units.hpp"

namespace shamble::sim {
namespace {

static_assert(ticks_per_second == glsl::ticks_per_second && most_goals == glsl::goal_limit);
static_assert(static_cast<unsigned>(Kind::brute) == glsl::kind_brute);
static_assert(static_cast<unsigned>(State::dying) == glsl::state_dying);

void set_kinds(glsl::CrowdConstants& rules, const CrowdDefinition& definition) {
    const auto& kinds = definition.tuning.kinds;
    const float all_shares = kinds[0].share + kinds[1].share + kinds[2].share;
    const glm::vec3 masses(kinds[0].mass, kinds[1].mass, kinds[2].mass);
    float shares = 0.0F;
    for (std::size_t number = 0; number < kinds.size(); ++number) {
        const KindTuning& kind = kinds[number];
        shares += kind.share;
        rules.kinds[number] = {
            .gives_way = glm::vec4(masses / (masses + kind.mass), 1.0F),
            .slowest = definition.free_speed.value_or(kind.speed - kind.speed_spread) * metre_a_second,
            .speed_range = definition.free_speed ? 0.0F : 2.0F * kind.speed_spread * metre_a_second,
            .inverse_mass = 1.0F / kind.mass,
            .mass = static_cast<std::uint32_t>(kind.mass * glsl::mass_units),
            .health = static_cast<std::uint32_t>(kind.health),
            .mix_below =
                static_cast<std::uint32_t>(65536.0F * (shares < all_shares ? shares / all_shares : 1.0F))};
    }
}

void set_ground(glsl::CrowdConstants& rules, const Terrain& terrain, float body_radius) {
    const Nodes nodes(terrain.cell_size, body_radius);
    rules.nodes = terrain.cells;
    rules.alarm_cells = (to_units(terrain.size()) >> glsl::alarm_cell_bits) + 1;
    rules.census_cells = Census::cells_for(terrain.size());
    rules.census_cell_bits = Census::cell_bits_for(terrain.size());
    rules.inverse_cell_size = inverse_size(terrain.cell_size);
    rules.node_shift = (nodes.span - 1) * 0x8000;
    rules.cell_size = terrain.cell_size * metre;
    rules.wall_clearance = nodes.clearance * metre;
}

void set_steering(glsl::CrowdConstants& rules, const SteeringTuning& steering) {
    const float beyond_touching = (steering.repulsion_range - 2.0F * steering.radius) * metre;
    rules.radius = steering.radius * metre;
    rules.standing_gap = steering.standing_gap * metre;
    rules.inverse_time_gap = 1.0F / (steering.time_gap * ticks_per_second);
    rules.lane = steering.lane * metre;
    rules.repulsion = steering.repulsion / (beyond_touching * beyond_touching);
    rules.repulsion_range = steering.repulsion_range * metre;
    rules.look_ahead = steering.look_ahead * metre;
}

void set_behaviour(glsl::CrowdConstants& rules, const BehaviourTuning& behaviour) {
    constexpr float fuel_a_second = float{ticks_per_second} / glsl::ticks_per_fuel;
    rules.sight = behaviour.sight * metre;
    rules.reach = behaviour.reach * metre;
    rules.wander_speed = behaviour.wander_speed;
    rules.alarm_range = static_cast<int>(behaviour.alarm_range * metre);
    rules.bite_ticks = std::max(to_ticks(behaviour.bite_seconds), 1U);
    rules.stagger_ticks = to_ticks(behaviour.stagger_seconds);
    rules.frozen_ticks = to_ticks(behaviour.frozen_seconds);
    rules.full_fuel = std::min(to_ticks(behaviour.burning_seconds) / glsl::ticks_per_fuel, 255U);
    rules.burn_damage = static_cast<std::uint32_t>(std::lround(behaviour.burn_damage / fuel_a_second));
    rules.catch_chance = 65536 / std::max(to_ticks(behaviour.catch_seconds), 1U);
}

/// After the rest, from which these follow.
void set_ranges(glsl::CrowdConstants& rules, std::optional<float> full_rate_range) {
    const auto generous_square = [](float range) { return 1.01F * range * range; };
    const float lighting = 2.0F * rules.radius + glsl::fire_leap * metre;
    const float player_range = std::max({rules.sight, glsl::attackers_reach * rules.reach,
                                         glsl::pressing_range * metre, float{glsl::nearest_range}});
    rules.neighbour_range_squared =
        generous_square(std::max({rules.look_ahead, rules.repulsion_range, lighting}));
    rules.player_range_squared = generous_square(player_range);
    const float asked = std::min(full_rate_range.value_or(0.0F), 8.0F * largest_world_side) * metre;
    rules.full_rate_range_squared = std::max(asked * asked, rules.player_range_squared);
    // Coasting takes one slide, and between two looks at the others it goes less far than a body is wide.
    rules.longest_coast = std::min(static_cast<int>(rules.cell_size) / 2,
                                   static_cast<int>(1.5F * rules.radius / glsl::far_step_ticks));
}

}  // namespace

glsl::CrowdConstants rules_for(const Terrain& terrain, const CrowdDefinition& definition) {
    glsl::CrowdConstants rules{};
    set_kinds(rules, definition);
    set_ground(rules, terrain, definition.tuning.steering.radius);
    set_steering(rules, definition.tuning.steering);
    set_behaviour(rules, definition.tuning.behaviour);
    set_ranges(rules, definition.full_rate_range);
    rules.seed = Random(definition.seed).next();
    rules.exit_radius = std::min(definition.exit_radius, 2.0F * largest_world_side) * metre;
    rules.capacity = definition.capacity;
    return rules;
}

}  // namespace shamble::sim
