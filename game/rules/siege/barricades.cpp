// The gates and barricades that the player builds. They are cells, which the crowd breaks itself.
#include <algorithm>

#include "game/rules/siege/systems.hpp"
#include "game/rules/systems.hpp"

namespace shamble::rules {
namespace {

constexpr std::uint8_t gate_steps = 16;
constexpr int report_lag = 30;  ///< ticks for which the crowd may still tell of damage that was repaired
constexpr int live_wire_period = ticks_in(8.0F);
constexpr int ticks_a_report = 16;
constexpr float opens_for_truck = 14.0F;  ///< metres

bool is_truck_near(const World& world, const Defence& gate) {
    const glm::vec2 player = world.own<Place>().ground();
    return world.entities.has<Manning>(world.player) &&
           world.entities.get<Defence>(world.own<Manning>().defence).tool == Tool::truck &&
           glm::distance(gate.area.nearest_to(player), player) < opens_for_truck;
}

/// Its cells change only at the ends of its swing, so that a quick toggle can't shed the damage in between.
void swing_gate(World& world, const Place& place, Defence& gate) {
    const bool closed = is_closed(world, gate);
    const bool holds_player = !closed && grown(gate.area, body.radius).contains(world.own<Place>().ground());
    const bool opens = gate.open || holds_player || is_truck_near(world, gate);
    gate.swing = std::clamp(gate.swing + (opens ? tick_seconds : -tick_seconds) / defence_tuning.gate_seconds,
                            0.0F, 1.0F);
    if (gate.swing == (closed ? 1.0F : 0.0F)) {
        set_barrier_cells(world, gate, !closed);
        world.game_events.push_back({EventKind::door, place.position});
    }
}

void burn_those_at(World& world, const Place& place, const Rectangle& section) {
    if (world.own<Abilities>().has(Perk::live_wire) && world.tick % live_wire_period < ticks_a_report &&
        can_strike_again(world)) {
        const glm::vec2 before =
            section.centre() + (0.5F * world.terrain().cell_size + 0.3F) * place.facing();
        world.commands.fires.push_back({{.apex = before, .range = 1.2F}});
        world.game_events.push_back({EventKind::flames, {before, place.position.z + 1.0F}});
    }
}

}  // namespace

void set_barrier_cells(World& world, Defence& barrier, bool closed) {
    const Terrain& terrain = world.terrain();
    const float half_cell = 0.5F * terrain.cell_size;
    const glm::ivec2 first = terrain.cell_at(barrier.area.low + half_cell);
    const bool is_gate = barrier.tool == Tool::gate;
    const float strength = is_gate ? defence_tuning.gate_strength : defence_tuning.barricade_strength;
    // A wall that is hidden and lets sight through is in the crowd's way only.
    const Cell cell{.floor = terrain.at(first).floor,
                    .wall = is_gate ? gate_steps : std::uint8_t{low_wall - 1},
                    .blocks_walking = true,
                    .blocks_sight = is_gate,
                    .hidden = true,
                    .strength = strength_code(strength * barrier.health)};
    world.change_cells(
        {first, terrain.cell_at(barrier.area.high - half_cell) - first + 1, closed ? cell : cell.broken()});
    barrier.spent = 1.0F - barrier.health;
    barrier.ticks = report_lag;
    world.forget_route();
    if (barrier.health > 0.0F) {
        std::erase_if(world.barriers,
                      [&barrier](const auto& entry) { return overlap(entry.second.area, barrier.area); });
    }
}

bool is_closed(const World& world, const Defence& defence) {
    return is_barrier(defence.tool) &&
           world.terrain().at(world.terrain().cell_at(defence.area.centre())).blocks_walking;
}

bool has_just_broken(const World& world, const Defence& defence) {
    return is_barrier(defence.tool) &&
           std::ranges::any_of(world.events.broken_cells, [&](const CellChange& broken) {
               return overlap(area_of(world.terrain(), broken.first_cell, broken.cells), defence.area);
           });
}

bool run_barrier(World& world, Entity entity, Defence& barrier) {
    const auto& place = world.entities.get<Place>(entity);
    for (const sim::BarrierDamage& report : world.events.barriers) {
        if (barrier.ticks == 0 && overlap(report.area, barrier.area)) {
            constexpr float least_health = 0.01F;
            barrier.health = std::clamp((1.0F - barrier.spent) * (1.0F - report.damage),
                                        std::min(least_health, barrier.health), barrier.health);
            burn_those_at(world, place, report.area);
        }
    }
    if (barrier.health == 0.0F || has_just_broken(world, barrier)) {
        barrier.health = 0.0F;
        if (barrier.tool == Tool::gate) {
            note_breach(world, place.ground(), "A gate is down");
        }
        return false;
    }
    if (barrier.tool == Tool::gate) {
        swing_gate(world, place, barrier);
    }
    return true;
}

}  // namespace shamble::rules
