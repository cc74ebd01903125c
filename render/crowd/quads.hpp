#pragma once

#include "gpu/framebuffer.hpp"
#include "render/crowd/tier_lists.hpp"

namespace shamble::render {

/// The middle tier. Compute passes trace as many quads as the lists have room for, and the rest are
/// rasterised.
class Quads {
public:
    void rasterise(const TierLists& lists) const;
    /// Sorts the others by depth and by tile, and leaves them bound for the resolve.
    void bin(const TierLists& lists, glm::ivec2 picture_size);

private:
    gpu::RasterProgram raster_{shaders::source, "render/crowd/quad"};
    gpu::VertexArray no_vertices_{"quads"};
    gpu::ComputeProgram rank_{shaders::source, "render/crowd/rank.comp"};
    gpu::ComputeProgram bin_{shaders::source, "render/crowd/bin.comp"};
    gpu::Buffer<std::array<std::byte, glsl::traced_quad_bytes>> traced_{"traced quads",
                                                                        TierLists::most_traced_quads};
    gpu::Buffer<std::uint32_t> strips_;
};

}  // namespace shamble::render
