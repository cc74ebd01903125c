#include "sim/corpses.hpp"

#include <algorithm>
#include <bit>

#include "shaders/shared/sim_bindings.h"
#include "sim/state_textures.hpp"

namespace shamble::sim {

Corpses::Corpses(std::uint32_t crowd_capacity)
    : size_(std::bit_floor(std::clamp(crowd_capacity / 16, 1U << glsl::state_row_bits, 1U << 20U))),
      bodies_(state_texture("corpse bodies", size_)),
      motions_(state_texture("corpse motions", size_)),
      counts_("corpse counts", 1) {
    counts_.write(glm::uvec3(0, 0, size_ - 1));
}

void Corpses::bind() const {
    bodies_.bind_image(glsl::sim_corpse_body_unit, GL_WRITE_ONLY);
    motions_.bind_image(glsl::sim_corpse_motion_unit, GL_WRITE_ONLY);
    counts_.bind_storage(glsl::sim_corpses_block);
}

void Corpses::transfer(Archive& archive) const {
    archive.buffer(counts_);
    const std::uint32_t laid = std::min(std::max(counts_.read()[0].x, counts_.read()[0].y), size_);
    archive.texture<glm::uvec4>(bodies_, rows_holding(laid));
    archive.texture<glm::uvec4>(motions_, rows_holding(laid));
}

CrowdTextures Corpses::textures(std::uint64_t kills) const {
    return {bodies_.name(), motions_.name(), counts_.name(),
            static_cast<std::uint32_t>(std::min<std::uint64_t>(kills, size_))};
}

}  // namespace shamble::sim
