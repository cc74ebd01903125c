// The bat, the trigger of whatever weapon is in hand, and what attacks come to.
#include <algorithm>
#include <functional>

#include "game/rules/perks.hpp"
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
    const bool whirls = abilities.has(Perk::whirlwind);
    world.commands.cones.push_back(
        {.sector = {place.ground(), abilities.melee_range, place.facing(),
                    whirls ? -1.0F : strikes.melee_cos_half_angle, hand_of(world).z},
         .harm = {abilities.melee_damage, (whirls ? 2.0F : 1.0F) * strikes.melee_knock_back, the_horde}});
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

bool take_weapon(World& world, std::size_t number) {
    auto& weapon_state = world.own<WeaponState>();
    const auto wanted = static_cast<Weapon>(number);
    if (number >= weapon_count || wanted == weapon_state.weapon ||
        !world.own<Inventory>().ammunition[number]) {
        return false;
    }
    weapon_state.take_in_hand(wanted);
    world.emit(EventKind::weapon_change);
    return true;
}

void change_weapon(World& world) {
    const Controls& controls = world.controls;
    const auto held = static_cast<std::size_t>(world.own<WeaponState>().weapon);
    if (controls.weapon > 0) {
        take_weapon(world, controls.weapon - 1);
    } else if (controls.down(Button::next_weapon) || controls.down(Button::previous_weapon)) {
        const std::size_t stride = controls.down(Button::next_weapon) ? 1 : weapon_count - 1;
        for (std::size_t step = 1;
             step < weapon_count && !take_weapon(world, (held + step * stride) % weapon_count); ++step) {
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
    const auto point_at = [&attack](float distance) {
        return glm::vec3(attack.origin + distance * attack.direction,
                         attack.height + distance * attack.slope);
    };
    const auto emit_at = [&](EventKind kind, float distance, glm::vec2 direction) {
        const bool shatters =
            kind != EventKind::ricochet && events.kills > 0 && is_on_ice(world, point_at(distance));
        if (attack.by == PendingAttack::By::player) {
            world.game_events.push_back(
                {shatters ? EventKind::shatter : kind, point_at(distance), direction});
        }
    };
    if (!attack.is_shot) {
        if (events.hits > events.ray_hits.size()) {
            emit_at(EventKind::melee_hit, 0.6F * attack.reach, attack.direction);
        }
        return;
    }
    const auto hit = std::ranges::find(events.ray_hits, attack.ray, &sim::RayHit::ray);
    const bool has_hit = hit != events.ray_hits.end();
    if (has_hit) {
        emit_at(EventKind::bullet_hit, hit->distance, attack.direction);
        after_hit(world, attack, point_at(hit->distance));
    }
    if (attack.burst > 0.0F && (has_hit || attack.is_stopped)) {
        constexpr float short_of_the_wall = 0.2F;
        burst(world, point_at(has_hit ? hit->distance : attack.reach - short_of_the_wall), attack.burst);
    }
    if ((!has_hit || world.own<Abilities>().piercing) && attack.is_stopped) {
        emit_at(EventKind::ricochet, attack.reach, -attack.direction);
        if (attack.barrel && world.entities.has<Place>(*attack.barrel)) {
            world.entities.add(*attack.barrel, Fuse{});
        }
    }
}

}  // namespace

std::uint32_t zombies_killed(const sim::Events& events) {
    // The list of a very large blast is only a sample.
    const std::size_t others = std::ranges::count_if(events.killed, std::not_fn(is_zombie), &sim::Kill::kind);
    return events.kills - (others == 0 ? 0 : others * events.kills / events.killed.size());
}

void note_ice(World& world, glm::vec2 centre, float radius) {
    constexpr std::size_t most_patches = 64;
    constexpr float ice_seconds = 6.0F;  // as long as the crowd keeps a zombie frozen
    if (world.ice.size() == most_patches) {
        world.ice.pop_front();
    }
    world.ice.push_back({centre, radius, world.tick + ticks_in(ice_seconds)});
}

bool is_on_ice(const World& world, glm::vec2 point) {
    return std::ranges::any_of(world.ice, [&](const IcePatch& patch) {
        return world.tick < patch.thaw_tick && glm::distance(patch.centre, point) < patch.radius;
    });
}

void flash(World& world, glm::vec3 position, const Glow& glow, float seconds) {
    world.entities.create(Place{position}, glow, Lifetime{ticks_in(seconds)});
}

void use_weapons(World& world) {
    change_weapon(world);
    auto& weapon_state = world.own<WeaponState>();
    for (int* ticks : {&weapon_state.cooldown, &weapon_state.swing, &weapon_state.x_ray}) {
        *ticks = std::max(*ticks - 1, 0);
    }
    if (world.entities.has<Manning>(world.player)) {
        weapon_state.take_in_hand(weapon_state.weapon);
        return;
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
    for (;
         events.tick && !world.pending_attacks.empty() && world.pending_attacks.front().tick <= *events.tick;
         world.pending_attacks.pop_front()) {
        resolve_attack(world, world.pending_attacks.front());
    }
    if (const std::uint32_t kills = zombies_killed(events);
        kills > 0 && world.outcome == RunOutcome::playing) {
        world.stats.kills += kills;
        world.stats.most_kills_a_tick = std::max(world.stats.most_kills_a_tick, kills);
        world.emit(EventKind::kill);
    }
}

}  // namespace shamble::rules
