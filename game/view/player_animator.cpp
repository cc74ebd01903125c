#include "game/view/player_animator.hpp"

#include <algorithm>
#include <array>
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

/// A moment of the attack clip in which the weapon is before the face.
struct FirstPersonPose {
    std::string_view held;  ///< as in a weapon's look
    float phase = 0.0F;
    glm::vec3 feet{0.0F};  ///< metres ahead of the eye, to its right and above it. The head is behind it.
};
constexpr std::array<FirstPersonPose, 5> first_person_poses{{{"_bat", 0.84F, {-0.07F, 0.25F, -1.98F}},
                                                             {"_gun", 0.0F, {-0.25F, 0.04F, -1.56F}},
                                                             {"_bomb", 0.52F, {-0.41F, 0.11F, -1.67F}},
                                                             {"_flamethrower", 0.0F, {-0.3F, 0.02F, -1.27F}},
                                                             {"_freeze", 0.0F, {-0.3F, 0.02F, -1.27F}}}};
constexpr glm::vec3 swinging_feet{-0.35F, 0.05F, -1.38F};
constexpr float swing_out_of_view = 0.7F;         ///< the clip's phase
constexpr glm::vec2 weapon_middle{0.3F, -0.12F};  ///< metres ahead of the eye, and above it
constexpr float highest_carried_pitch = 0.5F;     ///< radians; any higher would bring the head into view
constexpr float bob = 0.006F;                     ///< metres
constexpr float kick = 0.035F;                    ///< likewise
constexpr std::uint64_t kick_ticks = 7;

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

std::optional<render::Actor> PlayerAnimator::first_person_actor(const rules::World& world, float tick_blend,
                                                                const render::Camera& camera) const {
    render::Actor seen = actor(world, tick_blend);
    const auto& weapon_state = world.own<rules::WeaponState>();
    const PlayerCharacters& characters = is_patient_ && patient_ ? *patient_ : survivor_;
    const std::string_view held = seen.character == characters.with_bat ? "_bat"
                                  : seen.character == characters.empty_handed
                                      ? ""
                                      : rules::row(rules::weapons, weapon_state.weapon).look.held;
    const auto* found = std::ranges::find(first_person_poses, held, &FirstPersonPose::held);
    if (found == first_person_poses.end()) {
        return std::nullopt;
    }
    FirstPersonPose pose = *found;
    if (weapon_state.swing > 0 && seen.phase < swing_out_of_view) {
        pose = {.phase = seen.phase, .feet = swinging_feet};
    } else if (const std::uint64_t ticks = world.tick - last_use_; last_use_ > 0 && ticks < kick_ticks) {
        pose.feet.x -= kick * (1.0F - static_cast<float>(ticks) / kick_ticks);
    }
    const float stride = 2.0F * pi * (stride_phase_ - (1.0F - tick_blend) * stride_step_);
    pose.feet += bob * glm::vec3(0.0F, std::sin(stride), std::sin(2.0F * stride));

    // An actor stands upright, so it is moved to keep the weapon in its place in the picture.
    const float pitch = std::min(std::asin(std::clamp(camera.forward.z, -1.0F, 1.0F)), highest_carried_pitch);
    const glm::vec2 along = direction_of_radians(pitch);
    const glm::vec2 carried = weapon_middle.x * along + weapon_middle.y * left_of(along) - weapon_middle;
    const glm::vec2 ahead = left_of(glm::vec2(camera.right()));
    seen.position = camera.eye + glm::vec3((pose.feet.x + carried.x) * ahead + pose.feet.y * right_of(ahead),
                                           pose.feet.z + carried.y);
    seen.heading = angle_of(ahead);
    seen.role = Role::attack;
    seen.phase = pose.phase;
    return seen;
}

}  // namespace shamble::view
