#pragma once

#include "content/level.hpp"
#include "render/light/shadow_map.hpp"
#include "render/prefixed_list.hpp"
#include "render/targets.hpp"
#include "render/world/level_program.hpp"

namespace shamble::render {

/// Lights the G-buffer with the moon, the sky, the torch and any number of lamps, through fog.
class Lighting {
public:
    explicit Lighting(gpu::PassTimer& timer);

    /// Its walls and ceilings cast shadows from every light.
    void set_level(const Level& level);
    void set_lamps(std::span<const Light> lamps);

    /// Draws the characters as the moon, the torch and a ceiling see them. It leaves another view bound.
    void draw_shadows(const Frame& frame, CrowdRenderer& crowd);

    /// Writes the radiance of the bound view, and leaves the atmosphere bound for transparent things.
    void light(const Frame& frame, const Targets& targets);

private:
    void cull_lights(const Frame& frame);
    void bind_shadows(const Frame& frame);

    gpu::PassTimer& timer_;
    gpu::ComputeProgram light_cull_{shaders::source, "render/light/light_cull.comp"};
    LevelProgram lighting_{"render/light/lighting.comp"};
    PrefixedList<glsl::Light> lights_{"lights"};
    gpu::Buffer<glsl::Light> lights_in_view_;
    gpu::Buffer<glsl::Atmosphere> atmosphere_{"atmosphere", 1};
    gpu::Buffer<glsl::Shadows> shadows_buffer_{"shadows", 1};
    glsl::Shadows shadows_{.cell_size = 1.0F, .height_step = wall_height_step};
    gpu::Texture wall_heights_;
    std::optional<gpu::Texture> floor_map_;
    ShadowMap moon_;
    ShadowMap torch_;
    ShadowMap overhead_;
};

}  // namespace shamble::render
