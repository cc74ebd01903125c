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
    float speck_pixels = 2.5F;  ///< a smaller zombie is a rectangle with its silhouette's area
};

enum class QualityLevel : std::uint8_t { automatic, low, medium, high };

/// What a picture may cost. It changes the picture alone, never the game. The defaults are high.
struct Quality {
    CrowdSettings crowd;
    float resolution = 1.0F;  ///< the share of the asked-for width and height that is drawn
    /// Of the moon's map of characters' shadows, and a quarter of that for the torch's. With 0 only walls
    /// cast any.
    int shadow_pixels = 2048;
    /// Leaves out highlights, normal maps, bloom, FXAA, the shadows of characters and the blending of quads.
    bool plain_shading = false;
    int emitting_zombies = 1024;  ///< the most that give off flames, frost or blood; never more than this
    /// Keeps the atlases' normals at a quarter of their width, and the atlases and maps that no zombie wears
    /// at half. It counts only when the renderer is made.
    bool small_atlases = false;

    /// `automatic` gives medium.
    static constexpr Quality of(QualityLevel level) {
        if (level == QualityLevel::high) {
            return {};
        }
        if (level == QualityLevel::low) {
            return {.crowd = {.mesh_pixels = 95.0F,
                              .quad_pixels = 10.0F,
                              .triangle_budget = 160'000,
                              .speck_pixels = 5.0F},
                    .resolution = 0.66F,
                    .shadow_pixels = 0,
                    .plain_shading = true,
                    .emitting_zombies = 48,
                    .small_atlases = true};
        }
        return {.crowd = {.mesh_pixels = 110.0F,
                          .quad_pixels = 40.0F,
                          .triangle_budget = 700'000,
                          .speck_pixels = 4.0F},
                .shadow_pixels = 1024,
                .emitting_zombies = 256};
    }
};

}  // namespace shamble::render
