#include "sim/marks.hpp"

#include "core/error.hpp"
#include "shaders/shared/sim_bindings.h"
#include "shaders/source.hpp"
#include "sim/state_textures.hpp"
#include "sim/units.hpp"

namespace shamble::sim {
namespace {

std::size_t mark_words(const glsl::CrowdConstants& rules) {
    const std::size_t columns = rules.alarm_cells.x;
    return (2 * columns + rules.sides * (3 * columns + columns / 32 + 2)) * rules.alarm_cells.y;
}

}  // namespace

std::size_t Marks::bytes_for(const glsl::CrowdConstants& rules) {
    return sizeof(GLuint) * mark_words(rules) +
           sizeof(glm::uvec2) * rules.sides * CellGrid{rules.alarm_cells}.cell_count();
}

Marks::Marks(const glsl::CrowdConstants& rules, const Features& features)
    : squares_(rules.alarm_cells), sides_(static_cast<int>(rules.sides)) {
    if (sizeof(GLuint) * mark_words(rules) > gpu::device().largest_storage_block) {
        throw DeviceError("a level of this size is too large for {} sides on this GPU", sides_);
    }
    marks_ = {"marks", mark_words(rules)};
    if (sides_ > 0) {
        threats_ = {"threats", {.format = GL_RG32UI, .size = squares_, .layers = sides_}};
        threats_.clear();
        sense_.emplace(shaders::source, "sim/sense.comp", features.defines());
    }
}

void Marks::sense(std::uint64_t tick, const Rectangle& area, gpu::PassTimer& timer) const {
    if (!sense_ || tick % glsl::sighting_ticks != 0) {
        return;
    }
    const gpu::Pass pass(timer, "sense");
    const glm::ivec4 box = cells_round(area, (1 << glsl::alarm_cell_bits) / metre, squares_);
    glProgramUniform4i(sense_->name(), 0, box.x, box.y, box.z, box.w);
    marks_.bind_storage(glsl::sim_second_own_block);
    threats_.bind_image(glsl::sim_own_unit, GL_READ_WRITE);
    await_passes();
    sense_->dispatch_area({box.z, box.w * sides_});
    const std::size_t alarm_bytes = sizeof(glm::uvec2) * CellGrid{squares_}.cell_count();
    glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
    marks_.fill(0, alarm_bytes, sizeof(GLuint) * marks_.size() - alarm_bytes);
}

void Marks::bind() const {
    marks_.bind_storage(glsl::sim_second_own_block);
    if (sense_) {
        threats_.bind_sampler(glsl::sim_threats_unit);
    }
}

void Marks::transfer(Archive& archive) const {
    archive.buffer(marks_);
    for (int side = 0; side < sides_; ++side) {
        archive.texture<glm::uvec2>(threats_, {.size = squares_, .layer = side});
    }
}

}  // namespace shamble::sim
