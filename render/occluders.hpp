#pragma once

#include "gpu/program.hpp"
#include "gpu/texture.hpp"
#include "shaders/source.hpp"

namespace shamble::render {

/// The walls' depths at ever coarser sizes, by which culling tells that something is hidden.
class Occluders {
public:
    /// Builds the pyramid from a reversed depth buffer, and binds it.
    void build(const gpu::Texture& raster_depth);

private:
    gpu::ComputeProgram finest_{shaders::source, "render/occluders.comp", {{"FINEST", 1}}};
    gpu::ComputeProgram coarser_{shaders::source, "render/occluders.comp", {{"FINEST", 0}}};
    gpu::Texture pyramid_;
    glm::ivec2 in_use_{0};  ///< texels of its finest level
};

}  // namespace shamble::render
