#include <algorithm>

#include "game/rules/systems.hpp"

namespace shamble::rules {
namespace {

constexpr Glow muzzle_glow{.colour = {5.0F, 3.2F, 1.3F}, .range = 10.0F};
constexpr Glow flame_glow{.colour = {18.0F, 7.0F, 1.6F}, .range = 12.0F, .flicker = 0.4F};
constexpr Glow frost_glow{.colour = {2.0F, 5.0F, 9.0F}, .range = 9.0F};
constexpr float ice_seconds = 6.0F;  ///< as long as the crowd keeps a zombie frozen

glm::vec3 at_hand_height(glm::vec2 point) {
    return {point, strikes.hand_height};
}

float free_reach(const World& world, float range) {
    const auto& place = world.own<Place>();
    return world.collider.wall_distance({place.ground(), 0.0F}, {place.facing(), 0.0F}, range);
}

void swing_bat(World& world) {
    const auto& place = world.own<Place>();
    const auto& abilities = world.own<Abilities>();
    auto& movement = world.own<Movement>();
    movement.stamina = std::max(movement.stamina - strikes.melee_stamina, 0.0F);
    movement.winded = movement.winded || movement.stamina == 0.0F;
    world.own<WeaponState>().swing = movement.winded ? strikes.winded_melee_ticks : strikes.melee_ticks;
    world.commands.cones.push_back(
        {.sector = {place.ground(), abilities.melee_range, place.facing(), strikes.melee_cos_half_angle},
         .harm = {abilities.melee_damage, strikes.melee_knock_back}});
    world.pending_attacks.push_back(
        {world.tick, false, place.ground(), place.facing(), abilities.melee_range});
    world.emit(EventKind::swing);
}

void shoot(World& world) {
    const auto& place = world.own<Place>();
    PendingAttack shot{world.tick, true, place.ground(), place.facing(),
                       free_reach(world, strikes.gun_range)};
    for (const auto& [barrel, explosive] : world.entities.all<Explosive>()) {
        const glm::vec2 offset = world.entities.get<Place>(barrel).ground() - shot.origin;
        const float along = glm::dot(offset, shot.direction);
        if (along > 0.0F && along < shot.reach &&
            std::abs(glm::dot(offset, left_of(shot.direction))) < strikes.barrel_target) {
            shot.reach = along;
            shot.barrel = barrel;
        }
    }
    world.commands.rays.push_back(
        {shot.origin, shot.direction, shot.reach, strikes.bullet, world.own<Abilities>().piercing});
    world.commands.noises.push_back({shot.origin, strikes.gun_noise});
    world.pending_attacks.push_back(shot);
    world.game_events.push_back({EventKind::shot, at_hand_height(shot.origin), shot.direction, shot.reach});
    flash(world, at_hand_height(shot.origin + std::min(1.0F, 0.5F * shot.reach) * shot.direction),
          muzzle_glow, 0.07F);
}

void spray(World& world, Weapon weapon) {
    const auto& place = world.own<Place>();
    const sim::Sector jet{place.ground(), world.own<Abilities>().spray_range, place.facing(),
                          strikes.spray_cos_half_angle};
    const float reach = free_reach(world, jet.range);
    const glm::vec2 middle = jet.apex + 0.5F * reach * jet.direction;
    const bool hot = weapon == Weapon::flamethrower;
    if (hot) {
        world.commands.fires.push_back({jet});
        ignite_explosives(world, jet, ticks_in(strikes.cooking_seconds));
    } else {
        world.commands.freezes.push_back({jet});
        world.ice = middle;
        world.thaw_tick = world.tick + ticks_in(ice_seconds);
    }
    world.own<WeaponState>().spraying = true;
    world.game_events.push_back(
        {hot ? EventKind::flame : EventKind::frost, at_hand_height(jet.apex), jet.direction, reach});
    flash(world, at_hand_height(middle), hot ? flame_glow : frost_glow, 0.25F);
}

void throw_bomb(World& world, float range) {
    const auto [place, projectile] = bomb_thrown(world, range);
    world.entities.create(place, projectile, PropModel{"bomb"},
                          Glow{.colour = {3.0F, 0.6F, 0.2F}, .range = 4.0F});
    world.emit(EventKind::bomb_thrown);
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
            weapon_state = {.weapon = next, .swing = weapon_state.swing, .x_ray = weapon_state.x_ray};
            world.emit(EventKind::weapon_change);
            return;
        }
    }
}

/// Whether the weapon was used.
bool pull_trigger(World& world, WeaponState& weapon_state) {
    const bool down = weapon_state.held > 0;
    if (weapon_state.weapon == Weapon::bomb) {
        const std::optional<float> aimed = weapon_state.throw_range;
        weapon_state.throw_range = down ? std::optional(swinging_range(weapon_state.held - 1)) : std::nullopt;
        if (down || !aimed || world.outcome != RunOutcome::playing) {
            return false;
        }
        throw_bomb(world, *aimed);
    } else if (!down || (weapon_state.weapon == Weapon::x_ray && weapon_state.x_ray > 0)) {
        return false;
    } else if (weapon_state.weapon == Weapon::x_ray) {
        weapon_state.x_ray = ticks_in(strikes.x_ray_seconds);
        world.emit(EventKind::x_ray);
    } else if (weapon_state.weapon == Weapon::gun) {
        shoot(world);
    } else {
        spray(world, weapon_state.weapon);
    }
    return true;
}

void resolve_attack(World& world, const PendingAttack& attack) {
    const sim::Events& events = world.events;
    const auto emit_at = [&](EventKind kind, float distance, glm::vec2 direction) {
        const glm::vec2 point = attack.origin + distance * attack.direction;
        const bool on_ice = kind != EventKind::ricochet && events.kills > 0 && world.ice &&
                            glm::distance(*world.ice, point) < 0.7F * world.own<Abilities>().spray_range;
        world.game_events.push_back({on_ice ? EventKind::shatter : kind, at_hand_height(point), direction});
    };
    if (!attack.by_gun) {
        if (events.hits > events.ray_hits.size()) {
            emit_at(EventKind::melee_hit, 0.6F * attack.reach, attack.direction);
        }
        return;
    }
    for (const sim::RayHit& hit : events.ray_hits) {
        emit_at(EventKind::bullet_hit, hit.distance, attack.direction);
    }
    if ((events.ray_hits.empty() || world.own<Abilities>().piercing) && attack.reach < strikes.gun_range) {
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
    weapon_state.spraying = false;
    weapon_state.held = world.controls.down(Button::use_weapon) ? weapon_state.held + 1 : 0;
    auto& inventory = world.own<Inventory>();
    std::optional<int>& ammunition = row(inventory.ammunition, weapon_state.weapon);
    if (!ammunition || *ammunition == 0) {
        if (weapon_state.held == 1) {
            world.emit(EventKind::empty_weapon);
        }
    } else if (pull_trigger(world, weapon_state)) {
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
