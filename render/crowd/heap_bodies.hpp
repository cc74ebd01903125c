#pragma once

#include "gpu/buffer.hpp"
#include "gpu/program.hpp"
#include "gpu/texture.hpp"
#include "render/frame.hpp"
#include "shaders/source.hpp"

namespace shamble::render {

/// A heap outlasts the corpses that made it, so bodies are made up for it, anew in each frame.
class HeapBodies {
public:
    /// The frame's corpses, and then those bodies. The eye's view and the ground must be bound.
    CrowdTextures with_corpses(const Frame& frame);

private:
    gpu::ComputeProgram heap_bodies_{shaders::source, "render/crowd/heap_bodies.comp"};
    gpu::Texture bodies_;
    gpu::Texture motions_;
    gpu::Buffer<std::uint32_t> counts_{"counts of heaped bodies", 2};  ///< of all, and of the true corpses
    int rows_ = 0;
};

}  // namespace shamble::render
