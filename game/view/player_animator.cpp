#include "game/view/player_animator.hpp"

#include <algorithm>
#include <cmath>
#include "core/geometry.hpp"

namespace shamble::view {
namespace {

constexpr int aiming_ticks =
    rules::ticks_in(0.9F);  ///< for which the body still faces the aim after an attack
constexpr int recoil_ticks = rules::ticks_in(0.3F);
constexpr float turn_share = 0.25F;  ///< of the way to its heading that the body turns in a tick
constexpr float slowest_run = 0.4F;  ///< metres a second
constexpr float hit_phase = 0.25F;   ///< a swing lands at once, so the clip's wind-up is skipped
/// Of the stride. The game's limp is brisker than the clip's, and would scurry without longer steps.
constexpr float limp_stretch = 1.25F;

bool limps(const rules::World& world) {
    const auto& movement = world.own<rules::Movement>();
    return movement.gait != Gait::fit && !movement.sprinting;
}

}  // namespace

PlayerAnimator::PlayerAnimator(const CharacterSet& character_set)
    : survivor_(character_set.survivor),
      patient_(character_set.patient),
      character_(character_set.characters, survivor_.with_bat),
      limp_stride_(
          limp_stretch *
          AnimatedCharacter(character_set.characters, patient_.value_or(survivor_).with_bat).walk_stride) {}

void PlayerAnimator::observe(const rules::World& world) {
    const auto& place = world.own<rules::Place>();
    const auto& weapon_state = world.own<rules::WeaponState>();
    const bool starting = world.tick <= 1;
    if (starting) {
        last_use_ = aiming_until_ = 0;
        is_patient_ = world.switches.deeds_affect_player && needs_patient(world.level());
    }
    const bool using_weapon = weapon_state.cooldown > 0 || weapon_state.throw_range;
    if (using_weapon || weapon_state.swing > 0) {
        aiming_until_ = world.tick + aiming_ticks;
        holds_bat_ = weapon_state.swing > 0;
    }
    last_use_ = weapon_state.cooldown == rules::row(rules::weapons, weapon_state.weapon).cooldown_ticks
                    ? world.tick
                    : last_use_;
    const bool aiming = world.tick < aiming_until_;
    holds_bat_ = holds_bat_ && aiming;

    const glm::vec2 move = place.position - place.previous;
    const glm::vec2 wish = world.own<rules::Movement>().velocity;
    const float wanted =
        aiming || glm::length(wish) < slowest_run ? rules::radians_of(place.heading) : angle_of(wish);
    heading_ = starting ? wanted : heading_;
    turn_ = turn_share * std::remainder(wanted - heading_, 2.0F * pi);
    heading_ = std::remainder(heading_ + turn_, 2.0F * pi);
    const bool backwards = aiming && glm::dot(move, place.facing()) < -0.3F * glm::length(move);
    stride_step_ = (backwards ? -1.0F : 1.0F) * glm::length(move) /
                   (limps(world) ? limp_stride_ : character_.run_stride);
    stride_phase_ = glm::fract(stride_phase_ + stride_step_);
}

render::Actor PlayerAnimator::actor(const rules::World& world, float tick_blend) const {
    const auto& weapon_state = world.own<rules::WeaponState>();
    const float early = 1.0F - tick_blend;
    const auto ticks_since = [&](std::uint64_t tick) {
        return std::max(static_cast<float>(world.tick - tick) - early, 0.0F);
    };

    const auto& inventory = world.own<rules::Inventory>();
    const bool has_weapon = rules::row(inventory.ammunition, weapon_state.weapon).has_value();
    const bool shows_bat = holds_bat_ || (inventory.bat && !has_weapon);
    const PlayerCharacters& characters = is_patient_ && patient_ ? *patient_ : survivor_;
    render::Actor actor{.position = world.own<rules::Place>().between_ticks(tick_blend),
                        .heading = heading_ - early * turn_,
                        .character = shows_bat    ? characters.with_bat
                                     : has_weapon ? rules::row(characters.with_weapon, weapon_state.weapon)
                                                  : characters.empty_handed,
                        .phase = glm::fract(ticks_since(0) * rules::tick_seconds / character_.idle_seconds)};
    const auto play = [&actor](Role role, float phase) {
        actor.role = role;
        actor.phase = std::clamp(phase, 0.0F, 0.999F);
    };
    if (world.own<rules::Health>().points <= 0.0F) {
        play(Role::die, ticks_since(world.stats.ticks_played) * rules::tick_seconds);
    } else if (weapon_state.swing > 0) {
        play(Role::attack,
             glm::mix(1.0F, hit_phase,
                      (static_cast<float>(weapon_state.swing) + early) / rules::strikes.melee_ticks));
    } else if (glm::length(world.own<rules::Movement>().velocity) > slowest_run) {
        play(limps(world) ? Role::walk : Role::run, glm::fract(stride_phase_ - early * stride_step_));
    } else if (last_use_ > 0 && world.tick < last_use_ + recoil_ticks &&
               !rules::row(rules::weapons, weapon_state.weapon).look.held.empty()) {
        play(Role::attack, glm::mix(hit_phase, 1.0F, ticks_since(last_use_) / recoil_ticks));
    }
    return actor;
}

}  // namespace shamble::view
