#pragma once

#include "gpu/pass_timer.hpp"
#include "render/crowd/cast.hpp"
#include "render/crowd/occluders.hpp"
#include "render/crowd/quads.hpp"
#include "render/crowd/resolve.hpp"
#include "render/crowd/splat.hpp"
#include "render/crowd/tier_lists.hpp"
#include "render/g_buffer.hpp"

namespace shamble::render {

/// Draws every character of a frame into the G-buffer, each by the tier that suits it.
class CrowdRenderer {
public:
    CrowdRenderer(std::span<const Character> characters, const Wardrobe& wardrobe, gpu::PassTimer& timer);

    /// Binds the characters and the frame's crowd, for the calls below and for other passes that read them.
    void bind(const Frame& frame);

    /// Adds to what has been rasterised through the bound view, and fills in the G-buffer's depth.
    void draw(const Frame& frame, const GBuffer& g_buffer, bool behind_walls);

    /// Replaces `depths` with those of the characters in the bound view, for a shadow map.
    void draw_depths(const Frame& frame, const gpu::RawBuffer& depths);

    TierLists& lists() { return lists_; }

private:
    void draw_meshes() const;
    void draw_splats(glm::ivec2 size);

    gpu::PassTimer& timer_;
    Cast cast_;
    TierLists lists_;
    Occluders occluders_;
    Splat splat_ = Splat::with_references();
    Splat depth_splat_{Splat::Output::depth};
    gpu::RasterProgram mesh_{shaders::source, "render/crowd/mesh"};
    Quads quads_;
    Resolve resolve_;
    gpu::Buffer<glm::uvec2> splats_;
};

}  // namespace shamble::render
