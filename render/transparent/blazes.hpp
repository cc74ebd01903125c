#pragma once

#include "gpu/pass_timer.hpp"
#include "gpu/program.hpp"
#include "render/frame.hpp"
#include "shaders/shared/blazes.h"
#include "shaders/shared/lighting.h"
#include "shaders/source.hpp"

namespace shamble::render {

/// Sums what burns of the crowd by squares of the ground, on the GPU. Each square gives a light, flames and
/// smoke.
class Blazes {
public:
    explicit Blazes(gpu::PassTimer& timer) : timer_(timer) {}

    /// The view, the ground and the crowd must be bound, and no list of the crowd built since.
    void find(const Frame& frame) const;

    /// Those that are not in use are zero.
    const gpu::Buffer<glsl::Blaze>& list() const { return list_; }
    const gpu::Buffer<glsl::Light>& lights() const { return lights_; }

private:
    gpu::PassTimer& timer_;
    gpu::ComputeProgram sum_{shaders::source, "render/transparent/sum_blazes.comp"};
    gpu::ComputeProgram list_program_{shaders::source, "render/transparent/list_blazes.comp"};
    /// A list of the squares in use, then the sums of every square.
    gpu::RawBuffer map_{
        "blaze map",
        sizeof(std::uint32_t) + glsl::blaze_squares*(sizeof(std::uint32_t) + sizeof(glsl::BlazeSums)),
        GL_DYNAMIC_STORAGE_BIT};
    gpu::Buffer<glsl::Blaze> list_{"blazes", glsl::most_blazes};
    gpu::Buffer<glsl::Light> lights_{"lights of blazes", glsl::most_blazes};
};

}  // namespace shamble::render
