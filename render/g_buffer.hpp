#pragma once

#include "gpu/framebuffer.hpp"
#include "render/tiles.hpp"

namespace shamble::render {

/// What each pixel shows, before lighting. Row 0 is the bottom of the picture.
struct GBuffer {
    /// Throws DeviceError for a size whose splats the device can't address.
    explicit GBuffer(glm::ivec2 size);

    /// Empties it and directs opaque drawing to it, from the state of a gpu::PlainRaster.
    void begin() const;
    /// Binds it for compute passes.
    void bind_images() const;

    gpu::Buffer<glm::uvec2> splats;  ///< a reference and a depth; the resolve empties it
    gpu::Texture surfaces;           ///< shaders/render/surface.glsl
    gpu::Texture raster_depth;       ///< reversed, and of what was rasterised alone
    gpu::Texture depth;              ///< metres, of everything
    gpu::Framebuffer framebuffer;
    TileLists tiles;
};

}  // namespace shamble::render
