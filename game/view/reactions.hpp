#pragma once

#include <optional>

#include "game/audio/sound.hpp"
#include "game/rules/happening.hpp"
#include "render/effect.hpp"

namespace shamble::view {

/// How a happening is heard, seen and felt.
struct Reaction {
    std::optional<audio::Sound> sound;
    bool placed = false;  ///< the sound comes from the happening's place
    std::optional<render::EffectKind> effect;
    float shake = 0.0F;  ///< from 0 to 1, close by
};

constexpr Reaction reaction_to(rules::Cause cause) {
    using audio::Sound;
    using render::EffectKind;
    using rules::Cause;
    switch (cause) {
        // clang-format off
        case Cause::footstep:      return {Sound::footstep};
        case Cause::swing:         return {Sound::melee_swing};
        case Cause::melee_hit:     return {Sound::melee_hit, true, EffectKind::blood, 0.3F};
        case Cause::shot:          return {Sound::gunshot, false, EffectKind::muzzle_flash, 0.12F};
        case Cause::bullet_hit:    return {Sound::flesh_hit, true, EffectKind::blood};
        case Cause::ricochet:      return {Sound::ricochet, true, EffectKind::sparks};
        case Cause::empty_weapon:  return {Sound::empty_click};
        case Cause::bomb_thrown:   return {Sound::bomb_throw};
        case Cause::explosion:     return {Sound::explosion, true, EffectKind::explosion, 1.0F};
        case Cause::flame:         return {.effect = EffectKind::flame};
        case Cause::frost:         return {.effect = EffectKind::frost};
        case Cause::shatter:       return {Sound::ice_shatter, true, EffectKind::shatter, 0.2F};
        case Cause::x_ray:         return {Sound::x_ray};
        case Cause::kill:          return {Sound::zombie_death};
        case Cause::bite:          return {Sound::bite, true, EffectKind::blood};
        case Cause::hurt:          return {.sound = Sound::player_hurt, .shake = 0.55F};
        case Cause::death:         return {Sound::player_death};
        case Cause::healing:
        case Cause::pickup:        return {Sound::pickup};
        case Cause::weapon_change: return {Sound::weapon_switch};
        case Cause::torch:         return {Sound::torch_click};
        case Cause::goggles:       return {Sound::night_vision};
        case Cause::upgrade:       return {Sound::upgrade};
        case Cause::wave:          return {Sound::wave_horn};
        case Cause::news:          return {Sound::dialogue};
        case Cause::victory:       return {Sound::victory};
        case Cause::defeat:        return {Sound::defeat};
        case Cause::door:          return {Sound::door, true};
        case Cause::speech:        return {Sound::dialogue};
        case Cause::objective:     return {Sound::upgrade};
        case Cause::checkpoint:
        case Cause::sound:         return {};
            // clang-format on
    }
    return {};
}

}  // namespace shamble::view
