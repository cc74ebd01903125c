#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "game/audio/sound.hpp"
#include "game/rules/game_event.hpp"
#include "render/effect.hpp"

namespace shamble::view {

/// How an event is heard, seen and felt.
struct Feedback {
    std::optional<audio::Sound> sound;
    bool placed = false;  ///< the sound comes from the event's place
    std::array<std::optional<render::EffectKind>, 2> effects;
    float shake = 0.0F;  ///< from 0 to 1, close by
    float gain = 1.0F;
    int most_a_tick = 64;  ///< of its kind, so that many turrets cost no more than a few
};

struct NamedEffect {
    std::string_view name;
    render::EffectKind kind;
};

/// Those that a weapon's row can name. They start at the muzzle.
inline constexpr auto weapon_effects =
    std::to_array<NamedEffect>({{"muzzle_flash", render::EffectKind::muzzle_flash},
                                {"tracer", render::EffectKind::tracer},
                                {"flame", render::EffectKind::flame},
                                {"frost", render::EffectKind::frost},
                                {"sparks", render::EffectKind::sparks}});

/// By Weapon. A row that names no known sound or effect fails to compile here.
inline constexpr auto weapon_feedback = [] {
    std::array<Feedback, rules::weapon_count> all{};
    for (std::size_t index = 0; index < all.size(); ++index) {
        const rules::WeaponLook& look = rules::weapons[index].look;
        const audio::Sound sound = audio::sound_named(look.sound).value();
        all[index] = {.sound = look.sound_loops ? std::nullopt : std::optional(sound), .shake = look.shake};
        for (std::size_t slot = 0; slot < look.effects.size(); ++slot) {
            if (!look.effects[slot].empty()) {
                all[index].effects[slot] =
                    std::ranges::find(weapon_effects, look.effects[slot], &NamedEffect::name)->kind;
            }
        }
    }
    return all;
}();

inline Feedback feedback_for(const rules::GameEvent& event) {
    using audio::Sound;
    using render::EffectKind;
    using rules::EventKind;
    switch (event.kind) {
        // clang-format off
        case EventKind::footstep:      return {Sound::footstep};
        case EventKind::swing:         return {Sound::melee_swing};
        case EventKind::melee_hit:     return {Sound::melee_hit, true, {EffectKind::blood}, 0.3F};
        case EventKind::weapon_used:   return rules::row(weapon_feedback, event.weapon);
        case EventKind::bullet_hit:    return {Sound::flesh_hit, true, {EffectKind::blood}};
        case EventKind::ricochet:      return {Sound::ricochet, true, {EffectKind::sparks}};
        case EventKind::empty_weapon:  return {Sound::empty_click};
        case EventKind::explosion:     return {Sound::explosion, true, {EffectKind::explosion}, 1.0F};
        case EventKind::shatter:       return {Sound::ice_shatter, true, {EffectKind::shatter}, 0.2F};
        case EventKind::barrier_hit:   return {Sound::melee_hit, true, {EffectKind::sparks}, 0.0F, 0.7F};
        case EventKind::barrier_broken: return {Sound::explosion, true, {EffectKind::sparks}, 0.45F, 0.35F};
        case EventKind::turret_shot:   return {Sound::turret_shot, true, {EffectKind::muzzle_flash, EffectKind::tracer}, 0.0F, 1.0F, 8};
        case EventKind::heavy_shot:    return {Sound::heavy_gun, true, {EffectKind::muzzle_flash, EffectKind::tracer}, 0.16F};
        case EventKind::burst:         return {Sound::explosion, true, {EffectKind::explosion}, 0.2F, 0.4F, 1};
        case EventKind::flames:        return {.effects = {EffectKind::flame}, .most_a_tick = 3};
        case EventKind::frost:         return {.effects = {EffectKind::frost}, .most_a_tick = 3};
        case EventKind::built:         return {Sound::build, true, {EffectKind::sparks}};
        case EventKind::refused:       return {Sound::refused};
        case EventKind::jet:           return {Sound::jet, true};
        case EventKind::breach:        return {Sound::breach, true, {}, 0.6F};
        case EventKind::screams:       return {Sound::screams, true};
        case EventKind::kill:          return {.sound = Sound::zombie_death, .gain = 0.5F};
        case EventKind::bite:          return {Sound::bite, true, {EffectKind::blood}};
        case EventKind::hurt:          return {.sound = Sound::player_hurt, .shake = 0.55F};
        case EventKind::death:         return {Sound::player_death};
        case EventKind::healing:
        case EventKind::pickup:        return {Sound::pickup};
        case EventKind::weapon_change: return {Sound::weapon_switch};
        case EventKind::torch:         return {Sound::torch_click};
        case EventKind::goggles:       return {Sound::night_vision};
        case EventKind::upgrade:       return {Sound::upgrade};
        case EventKind::wave:          return {Sound::wave_horn};
        case EventKind::news:          return {Sound::dialogue};
        case EventKind::victory:       return {Sound::victory};
        case EventKind::defeat:        return {Sound::defeat};
        case EventKind::door:          return {Sound::door, true};
        case EventKind::speech:        return {Sound::dialogue};
        case EventKind::objective:     return {Sound::upgrade};
        case EventKind::sound:         return {audio::sound_named(event.text)};
        default:                       return {};
            // clang-format on
    }
    return {};
}

/// The nearest to a point first, and no more of a kind than its Feedback allows.
std::vector<const rules::GameEvent*> noticed_events(std::span<const rules::GameEvent> events,
                                                    glm::vec3 point);

}  // namespace shamble::view
