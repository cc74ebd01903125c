#pragma once

#include "gpu/framebuffer.hpp"
#include "render/crowd/tier_lists.hpp"
#include "render/g_buffer.hpp"

namespace shamble::render {

/// The middle tier, which compute passes trace.
class Quads {
public:
    /// The most that are traced in a picture. Further ones are splats.
    static std::uint32_t room_in(glm::ivec2 picture_size);

    /// Draws the small ones into the bound framebuffer, when all are to be quads.
    void rasterise(const TierLists& lists);
    /// Sorts the others by depth and by tile. `shading` defines PLAIN.
    void bin(const TierLists& lists, glm::ivec2 picture_size, const gpu::Defines& shading);
    /// Finds the nearest at each pixel, in front of what was rasterised.
    void trace(const GBuffer& g_buffer, const gpu::Defines& shading);

    /// For a pass that reads the notes.
    void bind() const { traced_.bind_storage(glsl::traced_quads_binding); }

private:
    std::optional<gpu::RasterProgram> raster_;
    gpu::VertexArray no_vertices_{"quads"};
    ProgramVariants rank_{"render/crowd/rank.comp"};
    ProgramVariants bin_{"render/crowd/bin.comp"};
    ProgramVariants trace_{"render/crowd/trace.comp"};
    gpu::Buffer<std::byte> traced_;
    Strips strips_;
};

}  // namespace shamble::render
