// The horde's part of a siege: when each assault comes, and how far it has got.
#include <fmt/format.h>

#include <algorithm>

#include "game/rules/siege/systems.hpp"
#include "game/rules/systems.hpp"

namespace shamble::rules {
namespace {

constexpr int counting_period = 30;  ///< ticks
constexpr float wall_margin = 4.0F;  ///< metres from a line's outer face to the ground behind it
constexpr Glow crate_glow{.colour = {0.8F, 3.6F, 1.3F}, .range = 5.0F, .flicker = 0.2F, .height = 1.5F};

/// Where the player started, unless the last is still there.
void leave_ammunition(World& world) {
    const glm::vec2 start = world.level().player_start;
    const glm::vec3 spot = world.collider.standing_at(
        world.collider.slide(start, 2.5F * unit(landing_place(world) - start), body.radius));
    for (const auto& [entity, pickup] : world.entities.all<Pickup>()) {
        if (world.entities.get<Place>(entity).position == spot) {
            return;
        }
    }
    Pickup supplies{.medkits = 1};
    for (const WeaponRow& weapon : world.available_weapons) {
        row(supplies.ammunition, weapon_of(weapon)) = weapon.ammunition.in_a_drop;
    }
    put_crate(world, spot, supplies);
}

void follow_plan(World& world, SiegeState& siege) {
    const auto tick = static_cast<int>(world.tick);
    constexpr int halt = ticks_in(siege_tuning.advance_seconds);
    siege.threat.reset();
    siege.ticks_to_assault.reset();
    std::uint32_t first_id = 0;
    for (const Assault& assault : siege.plan) {
        if (assault.release_tick > halt && (tick == halt || tick == assault.release_tick) &&
            assault.end_id > first_id) {
            world.commands.orders.push_back(
                {tick == halt ? waiting : attacking, first_id, assault.end_id - 1, the_horde});
        }
        first_id = assault.end_id;
        if (tick == assault.arrival_tick) {
            ++world.stats.wave;
            world.emit(EventKind::wave, world.stats.wave == siege.assaults
                                            ? "The last assault"
                                            : fmt::format("Assault {}", world.stats.wave));
        } else if (tick == assault.arrival_tick + ticks_in(siege_tuning.assault_seconds)) {
            ++world.offers_owed;
            leave_ammunition(world);
        } else if (tick < assault.arrival_tick && !siege.threat) {
            siege.threat = assault.from;
            siege.ticks_to_assault = assault.arrival_tick - tick;
        }
    }
}

void watch_lines(World& world, SiegeState& siege) {
    const glm::vec2 pad = landing_place(world);
    const Quarter quarter = quarter_of(world);
    if (world.tick % counting_period == 0) {
        world.commands.counts = {{grown(quarter.outer, -wall_margin), the_horde},
                                 {grown(quarter.inner, 1.0F - wall_margin), the_horde},
                                 {grown({pad, pad}, siege_tuning.pad_reach), the_horde}};
    }
    const std::vector<std::uint32_t>& counts = world.events.counts;
    if (counts.size() != 3) {
        return;
    }
    const float scale = world.toolbox.growth * world.toolbox.growth;
    const auto has_just_fallen = [scale](bool& breached, std::uint32_t within) {
        const bool was = breached;
        breached = static_cast<float>(within) >= (was ? 1.0F : siege_tuning.breach) * scale;
        return breached && !was;
    };
    siege.inside = counts[0];
    if (has_just_fallen(siege.outer_breached, counts[0])) {
        note_breach(world, quarter.outer.nearest_to(siege.plan[std::max(world.stats.wave - 1, 0)].from),
                    "They are inside the walls");
    }
    if (has_just_fallen(siege.inner_breached, counts[1])) {
        note_breach(world, pad, "They are past the inner line");
    }
    constexpr float seconds = counting_period * tick_seconds;
    const bool overrun = static_cast<float>(counts[2]) >= siege_tuning.overrunning * scale;
    siege.overrun = std::clamp(
        siege.overrun + seconds / (overrun ? siege_tuning.overrun_seconds : -siege_tuning.recovery_seconds),
        0.0F, 1.0F);
}

void measure_piles(const World& world, SiegeState& siege) {
    const Terrain& terrain = world.terrain();
    for (const std::optional<sim::Zombie>& zombie : world.events.nearest) {
        if (zombie && zombie->state != sim::State::falling &&
            terrain.at(terrain.cell_at(zombie->position)).top() == 0) {
            siege.highest_pile = std::max(siege.highest_pile, zombie->height);
        }
    }
}

}  // namespace

void put_crate(World& world, glm::vec3 position, const Pickup& pickup) {
    world.entities.create(Place{position}, pickup, PropModel{"crate", 0.7F}, crate_glow);
}

void note_breach(World& world, glm::vec2 place, std::string news) {
    if (world.siege && world.outcome == RunOutcome::playing) {
        world.siege->breaches.push_back(static_cast<int>(world.tick / sim::ticks_per_second));
        world.game_events.push_back({.kind = EventKind::breach,
                                     .position = world.collider.standing_at(place),
                                     .text = std::move(news)});
    }
}

void run_assaults(World& world, SiegeState& siege) {
    world.commands.goals.push_back(landing_place(world));
    follow_plan(world, siege);
    watch_lines(world, siege);
    measure_piles(world, siege);
    constexpr int scream_period = ticks_in(4.0F);
    if (siege.outer_breached && world.tick % scream_period == 0 && world.toolbox.heads.civilians > 0) {
        world.game_events.push_back({EventKind::screams, {quarter_of(world).outer.centre(), 1.5F}});
    }
}

}  // namespace shamble::rules
