#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "core/geometry.hpp"
#include "gpu/pass_timer.hpp"
#include "gpu/program.hpp"
#include "gpu/texture.hpp"
#include "shaders/shared/sim_rules.h"
#include "sim/archive.hpp"
#include "sim/features.hpp"

namespace shamble::sim {

/// What zombies leave for each other, and the threats that come of it: see shaders/sim/marks.glsl.
class Marks {
public:
    /// What it will allocate on the GPU.
    static std::size_t bytes_for(const glsl::CrowdConstants& rules);

    /// Throws DeviceError if the level is too large for so many sides on this device.
    Marks(const glsl::CrowdConstants& rules, const Features& features);

    /// In some ticks, tells each side in an area of its enemies. The rules and the ground must be bound.
    void sense(std::uint64_t tick, const Rectangle& area, gpu::PassTimer& timer) const;
    void bind() const;
    void transfer(Archive& archive) const;

private:
    glm::ivec2 squares_;
    int sides_;
    gpu::Buffer<std::uint32_t> marks_;
    gpu::Texture threats_;
    std::optional<gpu::ComputeProgram> sense_;
};

}  // namespace shamble::sim
