#include "game/rules/bot.hpp"

#include "game/rules/bot_senses.hpp"

namespace shamble::rules {
namespace {

/// Metres and seconds.
struct BotTuning {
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

}  // namespace

Controls Bot::play(const World& world) {
    const glm::vec2 wish = where_to_go(world);
    const glm::vec2 step = safest_step(world, world.events.press, wish);
    Controls controls;
    const glm::vec2 look = fight(world, controls).value_or(wish);
    steer(world, look, step, controls);
    controls.set(Button::interact, world.story_state.prompt && world.tick % ticks_a_thought == 0);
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
            glm::distance(world.collider.slide(here, at - here, body.radius), at) < body.radius) {
            return unit(at - here);
        }
    }
    if (objective.place && world.route) {
        if (world.tick % ticks_a_thought == 0) {
            waypoint_ = world.route->next_turn(world.collider, here);
        }
        const bool there = glm::distance(*objective.place, here) < 0.5F * objective.radius;
        return there ? glm::vec2(0.0F) : unit(waypoint_ - here);
    }
    const bool strayed = camp_ && glm::distance(*camp_, here) > bot_tuning.tether;
    return strayed ? 0.6F * unit(*camp_ - here) : glm::vec2(0.0F);
}

std::optional<glm::vec2> Bot::fight(const World& world, Controls& controls) {
    const glm::vec2 here = world.own<Place>().ground();
    const auto& weapon_state = world.own<WeaponState>();
    const Threat threat = nearest_threat(world.events.press);
    const bool facing_it = glm::dot(threat.direction, world.own<Place>().facing()) > 0.8F;
    const bool in_reach = threat.distance < world.own<Abilities>().melee_range;
    controls.set(Button::melee, in_reach && facing_it);
    const auto has = [&](Weapon weapon) { return has_ammunition(world, weapon); };

    const glm::vec2 beyond = here + bot_tuning.throw_range * threat.direction;
    if (!bomb_target_ && has(Weapon::bomb) && world.tick >= next_bomb_tick_ && threat.distance > 3.0F &&
        threat.distance < bot_tuning.throw_range && density_at(world, beyond) > bot_tuning.crowded &&
        world.collider.clear_between(here, beyond)) {
        bomb_target_ = threat.direction;
    }
    if (bomb_target_) {
        const glm::vec2 aim = *bomb_target_;
        const bool release = weapon_state.throw_range.value_or(0.0F) >= bot_tuning.throw_range;
        controls.set(Button::use_weapon, wield(world, Weapon::bomb, controls) && !release);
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
        controls.set(
            Button::use_weapon,
            wield(world, has(Weapon::flamethrower) ? Weapon::flamethrower : Weapon::freeze, controls) &&
                facing_it);
        if (weapon_state.spraying && world.tick % ticks_in(bot_tuning.burst) == 0) {
            next_spray_tick_ = world.tick + ticks_in(bot_tuning.spray_gap);
        }
    } else if (!thick && has(Weapon::gun) && threat.distance < bot_tuning.gun_range) {
        controls.set(Button::use_weapon, wield(world, Weapon::gun, controls) && facing_it);
    }
    return sweeping(world, threat.direction);
}

}  // namespace shamble::rules
