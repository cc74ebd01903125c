#pragma once

#include "gpu/program.hpp"
#include "render/g_buffer.hpp"
#include "shaders/source.hpp"

namespace shamble::render {

/// Finds what is nearest at each pixel of the bound view, fills in the G-buffer's depth, and lists its tiles
/// by what they show.
class Resolve {
public:
    /// With a level of no size there is no ground.
    void run(const GBuffer& g_buffer, glm::vec2 level_size) const;

private:
    gpu::ComputeProgram resolve_{shaders::source, "render/resolve.comp"};
};

}  // namespace shamble::render
