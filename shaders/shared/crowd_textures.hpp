#pragma once

#include <cstdint>

namespace shamble {

/// A crowd on the GPU, as the simulation hands it to the renderer: OpenGL names, valid until the next
/// tick. zombie.h has the layout. The reader issues its own memory barrier.
struct CrowdTextures {
    std::uint32_t body = 0;
    std::uint32_t motion = 0;
    std::uint32_t count_buffer = 0;  ///< its first 32-bit word is the number of texels in use
    std::uint32_t most = 0;          ///< a bound on that number that the CPU knows without asking
};

/// The heaps of corpses that are walked on. A texel of R32UI is a square cell from the world's origin, with a
/// byte for each corner: its height in glsl::height_units, for the south-west, south-east, north-west and
/// north-east, from the lowest byte up.
struct HeapTexture {
    std::uint32_t corners = 0;  ///< an OpenGL name, or 0 in a flat crowd
    float cell_size = 1.0F;     ///< metres
};

}  // namespace shamble
