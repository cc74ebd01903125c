#pragma once

#include <glm/glm.hpp>

namespace shamble::render {

inline constexpr float hours_a_day = 24.0F;

/// The light that is everywhere. Colours are linear; the defaults are the game's foggy night.
struct Atmosphere {
    /// The "moon" is whatever casts shadows, so by day these two are of the sun's light.
    glm::vec3 to_moon{-0.60F, -0.45F, 0.661F};
    glm::vec3 moonlight{0.27F, 0.39F, 0.66F};
    glm::vec3 sky_light{0.095F, 0.145F, 0.27F};    ///< on what faces up
    glm::vec3 ground_light{0.065F, 0.07F, 0.10F};  ///< on what faces down
    glm::vec3 fog_colour{0.016F, 0.030F, 0.062F};
    float fog_density = 0.008F;  ///< a metre, at ground level
    float fog_height = 30.0F;    ///< metres in which the density falls to 1/e
    float glow = 5.0F;           ///< the brightness of what emits
    float exposure = 1.0F;
    bool sky = true;  ///< otherwise the background is transparent

    glm::vec3 to_sun{0.0F, 0.0F, -1.0F};  ///< its disc
    glm::vec3 sun_glow{0.0F};             ///< of the haze round it; its disc has that hue too
    glm::vec3 zenith{0.0F};               ///< what the sky gains towards its top
    float night = 1.0F;                   ///< from 0 to 1: how much the stars and the moon's disc show
    /// From 0 to 1: the share of the scenery's outdoor lamps that are on. At 0 other lights out of doors look
    /// dim, and so does what glows there.
    float lamps = 1.0F;
    /// So that a far crowd stands out, its light is multiplied by the tint, and its heads shine with the
    /// sheen times the sky's brightness.
    glm::vec3 horde_tint{1.0F};
    glm::vec3 horde_sheen{1.0F, 1.15F, 0.7F};
    float hour = 0.0F;  ///< that at_hour was given; drawing ignores it

    /// Clear weather, continuous round the clock. The sun rises at 5.5 and sets at 19, and hours beyond a day
    /// wrap round. Throws InputError for one that is not finite.
    static Atmosphere at_hour(float hour);

    /// Even white light from over the viewer's shoulder, and no background: for judging a character.
    static Atmosphere studio(glm::vec3 to_viewer) {
        return {
            .to_moon = glm::normalize(to_viewer + glm::vec3(-0.5F * to_viewer.y, 0.5F * to_viewer.x, 0.6F)),
            .moonlight = glm::vec3(0.8F),
            .sky_light = glm::vec3(0.45F),
            .ground_light = glm::vec3(0.25F),
            .fog_density = 0.0F,
            .glow = 1.0F,
            .sky = false};
    }
};

}  // namespace shamble::render
