#pragma once

#include "gpu/program.hpp"
#include "gpu/texture.hpp"
#include "shaders/source.hpp"

namespace shamble::render {

/// The walls' depths at ever coarser sizes, by which culling tells that a character is hidden.
class Occluders {
public:
    /// Builds the pyramid from a reversed depth buffer, and binds it.
    void build(const gpu::Texture& raster_depth);

private:
    gpu::ComputeProgram reduce_{shaders::source, "render/crowd/occluders.comp"};
    gpu::Texture pyramid_;
};

}  // namespace shamble::render
