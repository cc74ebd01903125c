#pragma once

#include <cstdint>

#include "core/geometry.hpp"
#include "gpu/pass_timer.hpp"
#include "gpu/program.hpp"
#include "gpu/texture.hpp"
#include "shaders/shared/crowd_textures.hpp"
#include "shaders/shared/sim_rules.h"
#include "sim/archive.hpp"

namespace shamble::sim {

/// The ground that corpses make: see shaders/sim/heaps.glsl.
class Heaps {
public:
    explicit Heaps(const glsl::CrowdConstants& rules);

    /// Tells of deaths somewhere in an area, whose corpses will soon lie down.
    void expect(const Rectangle& area, std::uint64_t tick);
    /// Now and then makes ground of those that have. It takes the corpses' image unit.
    void settle(std::uint64_t tick, gpu::PassTimer& timer);
    void bind() const;

    HeapTexture texture() const { return {heaps_.name(), cell_size_}; }
    void transfer(Archive& archive);

private:
    float cell_size_;
    gpu::Texture fallen_;
    gpu::Texture heaps_;
    gpu::ComputeProgram settle_;
    Rectangle area_{{0.0F, 0.0F}, {0.0F, 0.0F}};  ///< not empty, so that the shader is rehearsed
    std::uint64_t last_death_ = 0;
};

}  // namespace shamble::sim
