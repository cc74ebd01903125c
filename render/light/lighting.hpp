#pragma once

#include "content/terrain.hpp"
#include "render/light/shadow_map.hpp"
#include "render/light/wall_shade.hpp"
#include "render/prefixed_list.hpp"
#include "render/targets.hpp"

namespace shamble::render {

/// Lights the G-buffer with the moon or the sun, the sky, the torch and any number of lamps, through fog.
class Lighting {
public:
    explicit Lighting(gpu::PassTimer& timer) : timer_(timer) {}

    /// Its walls and ceilings cast shadows from every light.
    void set_level(const Terrain& terrain);
    WallShade& walls() { return wall_shade_; }
    void set_lamps(std::span<const Light> lamps);

    /// For all of a frame's passes.
    void bind_atmosphere(const Atmosphere& air);

    /// Draws the characters as the moon, the torch and a ceiling see them, after the eye's occluders are
    /// built. It leaves another view bound.
    void draw_shadows(const Frame& frame, CrowdRenderer& crowd);

    /// Writes the radiance of the bound view. `made_on_gpu` are further lights, and may be null.
    void light(const Frame& frame, const Targets& targets, const gpu::Buffer<glsl::Light>* made_on_gpu);

private:
    void cull_lights(const Frame& frame, const gpu::Buffer<glsl::Light>* made_on_gpu);
    void bind_shadows();
    void bind_doors(const Frame& frame);

    gpu::PassTimer& timer_;
    ProgramVariants light_cull_{"render/light/light_cull.comp"};
    gpu::ComputeProgram cast_wedges_{shaders::source, "render/light/cast_wedges.comp"};
    ProgramVariants lighting_{"render/light/lighting.comp"};
    ProgramVariants sky_{"render/light/sky.comp"};
    PrefixedList<glsl::Light> lights_{"lights"};
    std::uint32_t lamp_count_ = 0;  ///< the scenery's, which come first
    gpu::Buffer<glsl::Door> doors_{"doors", glsl::most_doors};
    gpu::Buffer<glsl::LightInView> lights_in_view_;
    BufferTexture light_texels_{GL_RGBA32UI, sizeof(glm::uvec4)};
    gpu::Buffer<glm::vec4> wedges_{"wedges", glsl::wedge_room};
    BufferTexture wedge_texels_{GL_RGBA32F, sizeof(glm::vec4)};
    gpu::Buffer<glsl::Atmosphere> atmosphere_{"atmosphere", 1};
    gpu::Buffer<glsl::Shadows> shadows_buffer_{"shadows", 1};
    glsl::Shadows shadows_{};
    WallShade wall_shade_;
    std::optional<gpu::Texture> floor_map_;
    ShadowMap moon_{CullView::moon};
    ShadowMap torch_{CullView::torch};
    ShadowMap overhead_{CullView::overhead};
};

}  // namespace shamble::render
