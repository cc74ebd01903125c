#pragma once

#include <optional>

#include "game/audio/sound.hpp"
#include "game/rules/game_event.hpp"
#include "render/effect.hpp"

namespace shamble::view {

/// How an event is heard, seen and felt.
struct Feedback {
    std::optional<audio::Sound> sound;
    bool placed = false;  ///< the sound comes from the event's place
    std::optional<render::EffectKind> effect;
    float shake = 0.0F;  ///< from 0 to 1, close by
};

constexpr Feedback feedback_for(rules::EventKind kind) {
    using audio::Sound;
    using render::EffectKind;
    using rules::EventKind;
    switch (kind) {
        // clang-format off
        case EventKind::footstep:      return {Sound::footstep};
        case EventKind::swing:         return {Sound::melee_swing};
        case EventKind::melee_hit:     return {Sound::melee_hit, true, EffectKind::blood, 0.3F};
        case EventKind::shot:          return {Sound::gunshot, false, EffectKind::muzzle_flash, 0.12F};
        case EventKind::bullet_hit:    return {Sound::flesh_hit, true, EffectKind::blood};
        case EventKind::ricochet:      return {Sound::ricochet, true, EffectKind::sparks};
        case EventKind::empty_weapon:  return {Sound::empty_click};
        case EventKind::bomb_thrown:   return {Sound::bomb_throw};
        case EventKind::explosion:     return {Sound::explosion, true, EffectKind::explosion, 1.0F};
        case EventKind::flame:         return {.effect = EffectKind::flame};
        case EventKind::frost:         return {.effect = EffectKind::frost};
        case EventKind::shatter:       return {Sound::ice_shatter, true, EffectKind::shatter, 0.2F};
        case EventKind::x_ray:         return {Sound::x_ray};
        case EventKind::kill:          return {Sound::zombie_death};
        case EventKind::bite:          return {Sound::bite, true, EffectKind::blood};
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
        case EventKind::checkpoint:
        case EventKind::sound:         return {};
            // clang-format on
    }
    return {};
}

}  // namespace shamble::view
