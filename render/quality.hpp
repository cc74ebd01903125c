#pragma once

#include <cstdint>

namespace shamble::render {

enum class CrowdDraw : std::uint8_t { automatic, mesh, quad, splat };

/// How characters are shared among the tiers, by their height on screen.
struct CrowdSettings {
    CrowdDraw draw = CrowdDraw::automatic;
    float mesh_pixels = 100.0F;
    float quad_pixels = 32.0F;  ///< smaller ones are splats
    int triangle_budget = 1'200'000;
    bool occlusion_culling = true;
};

enum class QualityLevel : std::uint8_t { automatic, low, medium, high };

/// What a picture may cost. It changes the picture alone, never the game. The defaults are high.
struct Quality {
    CrowdSettings crowd;
    float resolution = 1.0F;  ///< the share of the asked-for width and height that is drawn
    /// Of the moon's map of characters' shadows, and a quarter of that for the torch's. With 0 only walls
    /// cast any.
    int shadow_pixels = 2048;

    /// `automatic` starts from medium.
    static constexpr Quality of(QualityLevel level) {
        if (level == QualityLevel::high) {
            return {};
        }
        if (level == QualityLevel::low) {
            return {.crowd = {.mesh_pixels = 240.0F, .quad_pixels = 80.0F, .triangle_budget = 100'000},
                    .shadow_pixels = 0};
        }
        return {.crowd = {.mesh_pixels = 140.0F, .quad_pixels = 48.0F, .triangle_budget = 500'000},
                .shadow_pixels = 1024};
    }
};

}  // namespace shamble::render
