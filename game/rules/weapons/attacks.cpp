// The bat, the trigger of whatever weapon is in hand, and what attacks come to.
#include <algorithm>

#include "game/rules/systems.hpp"

namespace shamble::rules {
namespace {

void swing_bat(World& world) {
    const auto& place = world.own<Place>();
    const auto& abilities = world.own<Abilities>();
    auto& movement = world.own<Movement>();
    movement.stamina = std::max(movement.stamina - strikes.melee_stamina, 0.0F);
    movement.winded = movement.winded || movement.stamina == 0.0F;
    world.own<WeaponState>().swing = movement.winded ? strikes.winded_melee_ticks : strikes.melee_ticks;
    world.commands.cones.push_back({.sector = {place.ground(), abilities.melee_range, place.facing(),
                                               strikes.melee_cos_half_angle, hand_of(world).z},
                                    .harm = {abilities.melee_damage, strikes.melee_knock_back}});
    world.pending_attacks.push_back({.tick = world.tick,
                                     .origin = place.ground(),
                                     .direction = place.facing(),
                                     .reach = abilities.melee_range,
                                     .height = hand_of(world).z});
    world.emit(EventKind::swing);
}

/// Out to the longest throw and back, at a steady speed.
float swinging_range(int ticks_held) {
    constexpr int period = ticks_in(strikes.throw_swing_seconds);
    const int phase = ticks_held % period;
    return strikes.longest_throw * static_cast<float>(2 * std::min(phase, period - phase)) / period;
}

void take_next_weapon(World& world) {
    auto& weapon_state = world.own<WeaponState>();
    for (std::size_t step = 1; step < weapon_count; ++step) {
        const auto next =
            static_cast<Weapon>((static_cast<std::size_t>(weapon_state.weapon) + step) % weapon_count);
        if (row(world.own<Inventory>().ammunition, next)) {
            weapon_state.take_in_hand(next);
            world.emit(EventKind::weapon_change);
            return;
        }
    }
}

/// Returns how far the weapon reached, if it was used.
std::optional<float> pull_trigger(World& world, WeaponState& weapon_state) {
    const WeaponRow& weapon = row(weapons, weapon_state.weapon);
    const bool down = weapon_state.held > 0;
    if (weapon.trigger == WeaponTrigger::held) {
        return down ? weapon.fire(world) : std::nullopt;
    }
    const bool released = !down && weapon_state.throw_range && world.outcome == RunOutcome::playing;
    const std::optional<float> reach = released ? weapon.fire(world) : std::nullopt;
    weapon_state.throw_range = down ? std::optional(swinging_range(weapon_state.held - 1)) : std::nullopt;
    return reach;
}

void resolve_attack(World& world, const PendingAttack& attack) {
    const sim::Events& events = world.events;
    const auto emit_at = [&](EventKind kind, float distance, glm::vec2 direction) {
        const glm::vec2 point = attack.origin + distance * attack.direction;
        const bool on_ice = kind != EventKind::ricochet && events.kills > 0 && world.ice &&
                            glm::distance(*world.ice, point) < 0.7F * world.own<Abilities>().spray_range;
        world.game_events.push_back({on_ice ? EventKind::shatter : kind,
                                     {point, attack.height + distance * attack.slope},
                                     direction});
    };
    if (!attack.is_shot) {
        if (events.hits > events.ray_hits.size()) {
            emit_at(EventKind::melee_hit, 0.6F * attack.reach, attack.direction);
        }
        return;
    }
    for (const sim::RayHit& hit : events.ray_hits) {
        emit_at(EventKind::bullet_hit, hit.distance, attack.direction);
    }
    if ((events.ray_hits.empty() || world.own<Abilities>().piercing) && attack.is_stopped) {
        emit_at(EventKind::ricochet, attack.reach, -attack.direction);
        if (attack.barrel && world.entities.has<Explosive>(*attack.barrel)) {
            world.entities.add(*attack.barrel, Fuse{});
        }
    }
}

}  // namespace

void flash(World& world, glm::vec3 position, const Glow& glow, float seconds) {
    world.entities.create(Place{position}, glow, Lifetime{ticks_in(seconds)});
}

void use_weapons(World& world) {
    if (world.controls.down(Button::next_weapon)) {
        take_next_weapon(world);
    }
    auto& weapon_state = world.own<WeaponState>();
    for (int* ticks : {&weapon_state.cooldown, &weapon_state.swing, &weapon_state.x_ray}) {
        *ticks = std::max(*ticks - 1, 0);
    }
    if (world.controls.down(Button::melee) && weapon_state.swing == 0 && world.own<Inventory>().bat) {
        swing_bat(world);
    }
    if (weapon_state.cooldown > 0) {
        return;
    }

    weapon_state.held = world.controls.down(Button::use_weapon) ? weapon_state.held + 1 : 0;
    auto& inventory = world.own<Inventory>();
    std::optional<int>& ammunition = row(inventory.ammunition, weapon_state.weapon);
    if (!ammunition || *ammunition == 0) {
        if (weapon_state.held == 1) {
            world.emit(EventKind::empty_weapon);
        }
    } else if (const std::optional<float> reach = pull_trigger(world, weapon_state)) {
        const auto& place = world.own<Place>();
        world.game_events.push_back({.kind = EventKind::weapon_used,
                                     .position = hand_of(world),
                                     .direction = place.facing(),
                                     .reach = *reach,
                                     .weapon = weapon_state.weapon,
                                     .slope = aim_slope(world)});
        *ammunition -= inventory.endless ? 0 : 1;
        weapon_state.cooldown = row(weapons, weapon_state.weapon).cooldown_ticks;
        weapon_state.held = 0;
    }
}

void resolve_attacks(World& world) {
    const sim::Events& events = world.events;
    world.ice = world.tick < world.thaw_tick ? world.ice : std::nullopt;
    for (;
         events.tick && !world.pending_attacks.empty() && world.pending_attacks.front().tick <= *events.tick;
         world.pending_attacks.pop_front()) {
        resolve_attack(world, world.pending_attacks.front());
    }
    if (events.kills > 0 && world.outcome == RunOutcome::playing) {
        world.stats.kills += events.kills;
        world.stats.most_kills_a_tick = std::max(world.stats.most_kills_a_tick, events.kills);
        world.emit(EventKind::kill);
    }
}

}  // namespace shamble::rules
