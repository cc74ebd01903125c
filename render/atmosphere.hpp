#pragma once

#include <glm/glm.hpp>

namespace shamble::render {

/// The light that is everywhere. Colours are linear; the defaults are the game's night.
struct Atmosphere {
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
