#pragma once

#include <cstddef>
#include <cstdint>
#include <glm/glm.hpp>

namespace shamble::render {

enum class EffectKind : std::uint8_t {
    camp_fire,  ///< flames, sparks and smoke, for as long as it is given
    flame,      ///< one puff of a flamethrower's jet
    frost,      ///< one puff of freezing spray
    explosion,
    blood,
    muzzle_flash,
    tracer,  ///< a bullet's streak
    sparks,
    shatter,  ///< ice
};
inline constexpr std::size_t effect_kind_count = static_cast<std::size_t>(EffectKind::shatter) + 1;

/// The particles of an effect are a function of these numbers alone, so a picture needs no earlier frame.
/// Give it in every frame until its age passes effect_seconds.
struct Effect {
    EffectKind kind = EffectKind::blood;
    glm::vec3 position{0.0F};
    glm::vec3 direction{0.0F, 0.0F, 1.0F};  ///< of unit length
    float reach = 1.0F;                     ///< metres: a radius, or the length of a jet or a streak
    float age = 0.0F;                       ///< seconds
    std::uint32_t seed = 0;
};

constexpr float effect_seconds(EffectKind kind) {
    switch (kind) {
        case EffectKind::camp_fire:
            return 1e9F;
        case EffectKind::explosion:
            return 5.0F;
        case EffectKind::flame:
            return 1.8F;
        case EffectKind::muzzle_flash:
        case EffectKind::tracer:
            return 0.1F;
        default:
            return 0.9F;
    }
}

/// A transparent disc on the ground with a bright rim, such as a bomb's blast or an objective.
struct Marker {
    glm::vec2 centre{0.0F};
    float radius = 1.0F;
    glm::vec4 colour{1.0F, 0.1F, 0.05F, 0.3F};  ///< linear, and its opacity
};

}  // namespace shamble::render
