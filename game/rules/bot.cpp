#include "game/rules/bot.hpp"

#include <algorithm>

namespace shamble::rules {
namespace {

/// Metres and seconds.
struct BotTuning {
    int turn_a_tick = quarter_turn / 10;
    int ticks_a_thought = 6;  ///< between looks at the route, and between changes of weapon
    float wary_range = 4.0F;
    float fear = 1.3F;
    float errand_range = 12.0F;  ///< how far it goes for a drop
    float tether = 9.0F;         ///< how far it strays from its place
    float gun_range = 5.0F;
    float throw_range = 11.0F;
    float crowded = 0.25F;  ///< zombies a square metre that are worth a bomb or fuel
    float bomb_gap = 4.0F;
    float spray_gap = 2.0F;
    float burst = 0.4F;
};
constexpr BotTuning bot_tuning;

float density_at(const World& world, glm::vec2 point) {
    const sim::DensityMap* map = world.events.density.get();
    if (map == nullptr || map->zombies.empty()) {
        return 0.0F;
    }
    const glm::ivec2 cell = glm::clamp(glm::ivec2(point / map->cell_size), glm::ivec2(0), map->cells - 1);
    return static_cast<float>(map->zombies[cell.y * map->cells.x + cell.x]) /
           (map->cell_size * map->cell_size);
}

struct Threat {
    glm::vec2 direction{0.0F};
    float distance = 1e9F;
};

Threat nearest_threat(const sim::Press& press) {
    Threat threat;
    for (std::size_t octant = 0; octant < sim::Press::octants; ++octant) {
        if (const float distance = press.nearest[octant].value_or(threat.distance);
            distance < threat.distance) {
            threat = {octant_direction(octant), distance};
        }
    }
    return threat;
}

/// The best of sixteen ways to step, or none: along `wish`, clear of walls and away from teeth.
glm::vec2 safest_step(const World& world, glm::vec2 wish) {
    const glm::vec2 here = world.own<Place>().ground();
    const sim::Press& press = world.events.press;
    glm::vec2 shove = wish;
    for (std::size_t octant = 0; octant < sim::Press::octants; ++octant) {
        const float nearness =
            1.0F - press.nearest[octant].value_or(bot_tuning.wary_range) / bot_tuning.wary_range;
        shove -= octant_direction(octant) * bot_tuning.fear *
                 (std::max(nearness, 0.0F) + 0.3F * press.mass[octant]);
    }
    glm::vec2 best(0.0F);
    float best_gain = 0.15F;
    for (int way = 0; way < 16 && shove != glm::vec2(0.0F); ++way) {
        const glm::vec2 step = direction_of(static_cast<Heading>(way * quarter_turn / 4));
        const float gain = glm::dot(world.terrain.slide(here, step, body.radius) - here, shove);
        if (gain > best_gain) {
            best_gain = gain;
            best = step;
        }
    }
    return best;
}

}  // namespace

Controls Bot::play(const World& world) {
    const glm::vec2 wish = where_to_go(world);
    const glm::vec2 step = safest_step(world, wish);
    Controls controls;
    const glm::vec2 look = fight(world, controls).value_or(wish);
    if (look != glm::vec2(0.0F)) {
        heading_ += std::clamp(turn_between(heading_, heading_of(look)), -bot_tuning.turn_a_tick,
                               bot_tuning.turn_a_tick);
    }
    const glm::vec2 facing = direction_of(heading_);
    controls.heading = heading_;
    controls.set_stick({glm::dot(step, facing), glm::dot(step, left_of(facing))});
    controls.set(Button::sprint, nearest_threat(world.events.press).distance < 1.3F);
    controls.set(Button::heal,
                 world.own<Health>().points <= world.own<Abilities>().most_health - body.medkit_health);
    controls.set(Button::first_choice, !world.offer.empty() && world.tick % ticks_in(2.0F) == 0);
    return controls;
}

glm::vec2 Bot::where_to_go(const World& world) {
    const glm::vec2 here = world.own<Place>().ground();
    const Objective& objective = world.objective;
    camp_ = objective.place ? objective.place : camp_;
    const bool boarding = objective.progress > 0.0F;
    for (const auto& [entity, pickup] : world.entities.all<Pickup>()) {
        const glm::vec2 at = world.entities.get<Place>(entity).ground();
        if (!boarding && glm::distance(at, here) < bot_tuning.errand_range &&
            glm::distance(world.terrain.slide(here, at - here, body.radius), at) < body.radius) {
            return unit(at - here);
        }
    }
    if (objective.place && world.route) {
        if (world.tick % bot_tuning.ticks_a_thought == 0) {
            waypoint_ = world.route->next_turn(world.terrain, here);
        }
        const bool there = glm::distance(*objective.place, here) < 0.5F * objective.radius;
        return there ? glm::vec2(0.0F) : unit(waypoint_ - here);
    }
    const bool strayed = camp_ && glm::distance(*camp_, here) > bot_tuning.tether;
    return strayed ? 0.6F * unit(*camp_ - here) : glm::vec2(0.0F);
}

std::optional<glm::vec2> Bot::fight(const World& world, Controls& controls) {
    const glm::vec2 here = world.own<Place>().ground();
    const auto& arms = world.own<Arms>();
    const Threat threat = nearest_threat(world.events.press);
    const bool facing_it = glm::dot(threat.direction, direction_of(heading_)) > 0.8F;
    const bool in_reach = threat.distance < world.own<Abilities>().melee_range;
    controls.set(Button::melee, in_reach && facing_it);
    const auto has = [&](Weapon weapon) {
        return row(world.own<Inventory>().ammunition, weapon).value_or(0) > 0;
    };
    const auto wield = [&](Weapon weapon) {
        controls.set(Button::next_weapon,
                     arms.weapon != weapon && world.tick % bot_tuning.ticks_a_thought == 0);
        return arms.weapon == weapon;
    };

    const glm::vec2 beyond = here + bot_tuning.throw_range * threat.direction;
    if (!bomb_target_ && has(Weapon::bomb) && world.tick >= next_bomb_tick_ && threat.distance > 3.0F &&
        threat.distance < bot_tuning.throw_range && density_at(world, beyond) > bot_tuning.crowded &&
        world.terrain.clear_between(here, beyond)) {
        bomb_target_ = threat.direction;
    }
    if (bomb_target_) {
        const glm::vec2 aim = *bomb_target_;
        const bool release = arms.throw_range.value_or(0.0F) >= bot_tuning.throw_range;
        controls.set(Button::use_weapon, wield(Weapon::bomb) && !release);
        if (release) {
            bomb_target_.reset();
            next_bomb_tick_ = world.tick + ticks_in(bot_tuning.bomb_gap);
        }
        return aim;
    }
    if (threat.distance > world.own<Abilities>().spray_range) {
        return std::nullopt;
    }
    const bool thick =
        density_at(world, here + (threat.distance + 2.0F) * threat.direction) > bot_tuning.crowded;
    if (thick && (has(Weapon::flamethrower) || has(Weapon::freeze)) && world.tick >= next_spray_tick_) {
        controls.set(Button::use_weapon,
                     wield(has(Weapon::flamethrower) ? Weapon::flamethrower : Weapon::freeze) && facing_it);
        if (arms.spraying && world.tick % ticks_in(bot_tuning.burst) == 0) {
            next_spray_tick_ = world.tick + ticks_in(bot_tuning.spray_gap);
        }
    } else if (!thick && has(Weapon::gun) && threat.distance < bot_tuning.gun_range) {
        controls.set(Button::use_weapon, wield(Weapon::gun) && facing_it);
    }
    // It knows a zombie's direction only to the octant, so it sweeps that.
    const float sweep = static_cast<float>(std::abs(static_cast<int>(world.tick % 60) - 30) - 15) / 45.0F;
    return threat.direction + sweep * left_of(threat.direction);
}

}  // namespace shamble::rules
