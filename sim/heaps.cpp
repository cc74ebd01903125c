#include "sim/heaps.hpp"

#include "shaders/shared/sim_bindings.h"
#include "shaders/source.hpp"
#include "sim/state_textures.hpp"
#include "sim/units.hpp"

namespace shamble::sim {
namespace {

constexpr std::uint64_t settling_ticks = 8;
constexpr std::uint64_t longest_death_ticks = 300;  ///< from the highest roof

}  // namespace

Heaps::Heaps(const glsl::CrowdConstants& rules)
    : cell_size_(static_cast<float>(1 << rules.heap_cell_bits) / metre),
      fallen_("fallen", {.format = GL_R32UI, .size = glm::ivec2(rules.heap_cells) + 1}),
      heaps_("heaps", {.format = GL_R32UI, .size = rules.heap_cells}),
      settle_(shaders::source, "sim/settle.comp") {
    fallen_.clear();
    heaps_.clear();
}

void Heaps::expect(const Rectangle& area, std::uint64_t tick) {
    area_.include_all(area);
    last_death_ = tick;
}

void Heaps::settle(std::uint64_t tick, gpu::PassTimer& timer) {
    if (tick % settling_ticks != 0 || area_.empty()) {
        return;
    }
    const gpu::Pass pass(timer, "settle");
    const glm::ivec4 box = cells_round(area_, cell_size_, heaps_.size());
    glProgramUniform4i(settle_.name(), 0, box.x, box.y, box.z, box.w);
    fallen_.bind_image(glsl::sim_own_unit, GL_READ_ONLY);
    heaps_.bind_image(glsl::sim_corpse_body_unit, GL_WRITE_ONLY);
    await_passes();
    settle_.dispatch_area({box.z, box.w});
    if (tick > last_death_ + longest_death_ticks) {
        area_ = {};
    }
}

void Heaps::bind() const {
    fallen_.bind_image(glsl::sim_own_unit, GL_READ_WRITE);
    heaps_.bind_sampler(glsl::sim_heaps_unit);
}

void Heaps::transfer(Archive& archive) {
    archive.values(area_, last_death_);
    archive.texture<std::uint32_t>(fallen_, {.size = fallen_.size()});
    archive.texture<std::uint32_t>(heaps_, {.size = heaps_.size()});
}

}  // namespace shamble::sim
