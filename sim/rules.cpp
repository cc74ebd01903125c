#include "sim/rules.hpp"

#include <algorithm>

#include "core/random.hpp"
#include "shaders/shared/sim_messages.h"
#include "sim/census.hpp"
#include "sim/nodes.hpp"
#include "sim/units.hpp"

namespace shamble::sim {
namespace {

static_assert(ticks_per_second == glsl::ticks_per_second && most_goals == glsl::goal_limit);
static_assert(static_cast<unsigned>(Kind::brute) == glsl::kind_brute);
static_assert(static_cast<unsigned>(State::turning) == glsl::state_turning);
static_assert(static_cast<unsigned>(Behaviour::hold) == glsl::behaviour_hold);
static_assert(static_cast<unsigned>(Cause::crush) == glsl::cause_crush && cause_count == glsl::cause_count);
static_assert(most_kinds == glsl::kind_limit && most_sides == glsl::side_limit &&
              no_group == glsl::group_without_goals);

void set_byte(glm::uvec4& table, std::size_t kind, float value) {
    table[kind / 4] |= static_cast<std::uint32_t>(std::clamp(std::lround(value), 0L, 255L))
                       << (8 * (kind % 4));
}

glsl::Traits traits_of(const KindTuning& kind, const CrowdDefinition& definition) {
    glsl::Traits traits{
        .side = static_cast<std::uint32_t>(kind.side),
        .behaviour = static_cast<std::uint32_t>(kind.behaviour),
        .hunts_player = kind.behaviour == Behaviour::hunt && kind.side != definition.player_side,
        .climbs = kind.climbs,
        .bites = kind.bite > 0,
        .turns_into = kind.turns_into ? static_cast<std::uint32_t>(*kind.turns_into) : glsl::kind_limit};
    for (std::size_t number = 0; number < definition.tuning.kind_count(); ++number) {
        traits.enemy_kinds |= definition.tuning.kind(number).side != kind.side ? 1U << number : 0U;
    }
    return traits;
}

glsl::KindRules rules_of_kind(const KindTuning& kind, const CrowdDefinition& definition, float cell_size) {
    const Tuning& tuning = definition.tuning;
    const glm::vec3 masses(tuning.kinds[0].mass, tuning.kinds[1].mass, tuning.kinds[2].mass);
    const float radius = std::round(256.0F * kind.radius.value_or(tuning.steering.radius)) / 256.0F;
    const auto rounds = std::lround(kind.gun.seconds * ticks_per_second / glsl::sighting_ticks);
    glsl::KindRules rules{
        .gives_way = glm::vec4(masses / (masses + kind.mass), 1.0F),
        .slowest = definition.free_speed.value_or(kind.speed - kind.speed_spread) * metre_a_second,
        .speed_range = definition.free_speed ? 0.0F : 2.0F * kind.speed_spread * metre_a_second,
        .inverse_mass = 1.0F / kind.mass,
        .mass = static_cast<std::uint32_t>(kind.mass * glsl::mass_units),
        .health = static_cast<std::uint32_t>(kind.health),
        .radius = radius * metre,
        .wall_clearance = Nodes(cell_size, tuning.steering.radius).clearance_of(radius) * metre,
        .inverse_time_gap = 1.0F / (kind.time_gap.value_or(tuning.steering.time_gap) * ticks_per_second),
        .traits = glsl::pack_traits(traits_of(kind, definition)),
        .claws = static_cast<std::uint32_t>(std::ceil(kind.claws * glsl::claw_units)),
        .shot_range = kind.gun.range * metre,
        .shot_damage = static_cast<std::uint32_t>(kind.gun.damage),
        .shot_rounds = static_cast<std::uint32_t>(std::max(rounds, 1L))};
    for (std::size_t number = 0; number < tuning.kind_count(); ++number) {
        const KindTuning& other = tuning.kind(number);
        set_byte(rules.gives_way_bytes, number, 256.0F * other.mass / (other.mass + kind.mass));
    }
    return rules;
}

void set_kinds(glsl::CrowdConstants& rules, const CrowdDefinition& definition, float cell_size) {
    const Tuning& tuning = definition.tuning;
    float all_shares = 0.0F;
    for (std::size_t number = 0; number < tuning.kind_count(); ++number) {
        all_shares += tuning.kind(number).share;
    }
    float shares = 0.0F;
    for (std::size_t number = 0; number < tuning.kind_count(); ++number) {
        const KindTuning& kind = tuning.kind(number);
        shares += kind.share;
        glsl::KindRules& row = rules.kinds[number] = rules_of_kind(kind, definition, cell_size);
        row.mix_below =
            static_cast<std::uint32_t>(65536.0F * (shares < all_shares ? shares / all_shares : 1.0F));
        set_byte(rules.radius_bytes, number, row.radius / 256.0F);
        set_byte(rules.bite_bytes, number, static_cast<float>(kind.bite));
        rules.infectious_kinds |= kind.infects ? 1U << number : 0U;
        rules.threat_range = std::max({rules.threat_range, row.shot_range, tuning.behaviour.sight * metre});
    }
}

void set_heaps(glsl::CrowdConstants& rules, glm::vec2 world, float corpse_volume) {
    constexpr int most_cells_a_side = 2048;
    const glm::ivec2 last = to_units(world) - 1;
    for (rules.heap_cell_bits = 16; std::max(last.x, last.y) >> rules.heap_cell_bits >= most_cells_a_side;
         ++rules.heap_cell_bits) {
    }
    rules.heap_cells = corpse_volume > 0.0F ? (last >> rules.heap_cell_bits) + 1 : glm::ivec2(1);
    rules.corpse_rise =
        static_cast<std::uint32_t>(corpse_volume * glsl::heap_units) >> (2 * (rules.heap_cell_bits - 16));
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
    rules.neighbour_range_squared = generous_square(std::max(rules.neighbour_range, lighting));
    rules.player_range_squared = generous_square(player_range);
    const float asked = std::min(full_rate_range.value_or(0.0F), 8.0F * largest_world_side) * metre;
    rules.full_rate_range_squared = std::max(asked * asked, rules.player_range_squared);
    // Coasting takes one slide, and between two looks at the others it goes less far than a body is wide.
    rules.longest_coast = std::min(static_cast<int>(rules.cell_size) / 2,
                                   static_cast<int>(1.5F * rules.radius / glsl::far_step_ticks));
}

}  // namespace

float neighbour_range_of(const Tuning& tuning) {
    float range = std::max(tuning.steering.look_ahead, tuning.steering.repulsion_range);
    for (std::size_t number = 0; number < tuning.kind_count(); ++number) {
        range = std::max(range, 2.0F * tuning.kind(number).radius.value_or(0.0F));
    }
    return range;
}

glsl::CrowdConstants rules_for(const Terrain& terrain, const CrowdDefinition& definition,
                               const Features& features) {
    glsl::CrowdConstants rules{};
    rules.neighbour_range = neighbour_range_of(definition.tuning) * metre;
    set_kinds(rules, definition, terrain.cell_size);
    set_heaps(rules, terrain.size(), definition.tuning.behaviour.corpse_volume);
    set_ground(rules, terrain, definition.tuning.steering.radius);
    set_steering(rules, definition.tuning.steering);
    set_behaviour(rules, definition.tuning.behaviour);
    set_ranges(rules, definition.full_rate_range);
    rules.seed = Random(definition.seed).next();
    rules.exit_radius = std::min(definition.exit_radius, 2.0F * largest_world_side) * metre;
    rules.capacity = definition.capacity;
    rules.settles = definition.settles ? 1 : 0;
    rules.checks_walls = definition.checks_walls ? 1 : 0;
    rules.lists_kills = definition.lists_kills ? 1 : 0;
    rules.sides = features.sides;
    rules.first_side_layer = 1 + definition.groups.size();
    rules.relief_layer = rules.first_side_layer + rules.sides;
    return rules;
}

}  // namespace shamble::sim
