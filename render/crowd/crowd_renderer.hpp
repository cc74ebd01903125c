#pragma once

#include "gpu/pass_timer.hpp"
#include "render/crowd/character_store.hpp"
#include "render/crowd/meshes.hpp"
#include "render/crowd/quads.hpp"
#include "render/crowd/splats.hpp"
#include "render/g_buffer.hpp"
#include "shaders/shared/view.h"

namespace shamble::render {

/// Draws every character of a frame into the G-buffer, each by the tier that suits it.
class CrowdRenderer {
public:
    CrowdRenderer(std::span<const Character> characters, const Wardrobe& wardrobe, bool small_atlases,
                  gpu::PassTimer& timer);

    /// Binds the characters and the frame's crowd, for the calls below and for other passes that read them.
    void bind(const Frame& frame);

    /// Replaces `depths` with those of the characters in the bound view, for a shadow map.
    void draw_depths(const Frame& frame, CullView light, const gpu::RawBuffer& depths);

    /// Adds notes of the characters to what has been rasterised through the bound view.
    void draw(const Frame& frame, const glsl::View& view, const GBuffer& g_buffer);

    /// Turns the notes that won the resolve into surfaces.
    void shade(const Frame& frame, const GBuffer& g_buffer);

    /// Of the last frame that counted them. Waits for the GPU.
    Sightings sightings() const;

    TierLists& lists() { return lists_; }

private:
    glsl::Tiers tiers_for(const CrowdSettings& settings, const glsl::View& view) const;
    bool splats_in_one_pass();
    void remember_poses() const;
    void count_seen(const Frame& frame, const GBuffer& g_buffer);

    gpu::PassTimer& timer_;
    CharacterStore characters_;
    TierLists lists_;
    gpu::ComputeProgram remember_poses_{shaders::source, "render/crowd/remember_poses.comp"};
    gpu::Texture shown_poses_{"shown poses",
                              {.format = GL_RGBA32UI, .size = glm::ivec2(glsl::shown_poses_side)}};
    Meshes meshes_;
    Quads quads_;
    Splats splats_;
    Splats::Output splat_output_ = Splats::Output::two_passes;
    ProgramVariants shade_meshes_{"render/crowd/shade_meshes.comp"};
    ProgramVariants shade_quads_{"render/crowd/shade_quads.comp"};
    gpu::ComputeProgram shade_splats_{shaders::source, "render/crowd/shade_splats.comp"};
    ProgramVariants count_seen_{"render/crowd/count_seen.comp"};
    gpu::Buffer<std::uint32_t> seen_{"zombies seen", 2};
};

}  // namespace shamble::render
