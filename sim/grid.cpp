#include "sim/grid.hpp"

#include <algorithm>
#include <bit>

#include "shaders/shared/sim_bindings.h"
#include "shaders/source.hpp"
#include "sim/state_textures.hpp"
#include "sim/units.hpp"

namespace shamble::sim {
namespace {

constexpr int grid_margins = glsl::grid_margin_before + glsl::grid_margin_after;
/// Metres round the crowd's last known bounds: as far as it may have run since, and then room to move in.
constexpr float least_grid_margin = 2.0F;
constexpr float fresh_grid_margin = 5.0F;

std::size_t scan_groups_for(std::size_t entries) {
    return (entries + glsl::scan_cells_a_group - 1) / glsl::scan_cells_a_group;
}

/// Beyond this a table wraps. It has room for enough rows that three in turn never share entries.
std::size_t longest_table(std::uint32_t zombies, int row_length) {
    return std::max<std::size_t>(std::size_t{zombies} * 5 / 2, 8 * row_length);
}

std::size_t area_of(glm::ivec2 size) {
    return static_cast<std::size_t>(size.x) * size.y;
}

}  // namespace

std::size_t Grid::entries_for(float cell_size, glm::vec2 world, std::uint32_t capacity) {
    const glm::ivec2 size = glm::ivec2(world / cell_size) + 1 + grid_margins;
    return scan_groups_for(std::min(area_of(size), longest_table(capacity, size.x))) *
           glsl::scan_cells_a_group;
}

Grid::Grid(float cell_size, glm::vec2 world, std::uint32_t capacity)
    : cell_size_(cell_size),
      world_(world),
      layout_on_gpu_("grid layout", 1),
      count_quads_("cell counts", entries_for(cell_size, world, capacity) / 4),
      ends_("cell ends", 4 * count_quads_.size()),
      group_totals_("scan totals", scan_groups_for(ends_.size())),
      scan_group_size_(gpu::device().kernels == gpu::Kernels::gpu ? glsl::gpu_scan_group_size
                                                                  : glsl::cpu_scan_group_size),
      sum_(shaders::source, "sim/sum.comp"),
      scan_totals_(shaders::source, "sim/scan_totals.comp"),
      scan_(shaders::source, "sim/scan.comp") {
    cover({}, 0);
}

glsl::GridLayout Grid::layout_for(const Rectangle& area, float margin, std::uint32_t most) const {
    const auto cell_at = [this](glm::vec2 point) {
        return glm::ivec2(glm::clamp(point, glm::vec2(0.0F), world_) / cell_size_);
    };
    const glm::ivec2 low = area.empty() ? glm::ivec2(0) : cell_at(area.low - margin);
    const glm::ivec2 high = area.empty() ? low : cell_at(area.high + margin);
    glsl::GridLayout layout{.corner = low - glsl::grid_margin_before,
                            .size = high - low + 1 + grid_margins,
                            .row_mask = ~0U,
                            .inverse_cell_size = inverse_size(cell_size_)};
    std::size_t entries = area_of(layout.size);
    const std::size_t longest =
        scan_groups_for(longest_table(most, layout.size.x)) * glsl::scan_cells_a_group;
    if (entries > longest) {
        layout.row_mask = std::bit_floor(longest - layout.size.x) - 1;
        entries = layout.row_mask + layout.size.x;
    }
    layout.groups = scan_groups_for(entries);
    return layout;
}

bool Grid::cover(const Rectangle& area, std::uint32_t most) {
    const glsl::GridLayout needed = layout_for(area, least_grid_margin, most);
    const glsl::GridLayout fresh = layout_for(area, fresh_grid_margin, most);
    const bool holds =
        glm::all(glm::lessThanEqual(layout_.corner, needed.corner)) &&
        glm::all(glm::greaterThanEqual(layout_.corner + layout_.size, needed.corner + needed.size));
    const bool too_long = layout_.groups > fresh.groups + fresh.groups / 4;
    const bool too_short = layout_.row_mask < fresh.row_mask;
    if (holds && !too_long && !too_short) {
        return false;
    }
    layout_ = fresh;
    layout_on_gpu_.write(layout_);
    return true;
}

void Grid::transfer(Archive& archive) {
    archive.values(layout_);
    archive.require(layout_.groups <= group_totals_.size());
    layout_on_gpu_.write(layout_);
}

void Grid::clear() const {
    glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
    count_quads_.fill(0, 0, sizeof(GLuint) * layout_.groups * glsl::scan_cells_a_group);
}

void Grid::bind() const {
    layout_on_gpu_.bind_uniform(glsl::sim_grid_block);
    count_quads_.bind_storage(glsl::sim_cell_counts_block);
    ends_.bind_texels(glsl::sim_cell_ends_unit);
}

void Grid::scan() const {
    const std::size_t threads = layout_.groups * scan_group_size_;
    group_totals_.bind_storage(glsl::sim_own_block);
    count_quads_.bind_texels(glsl::sim_own_unit);
    ends_.bind_storage(glsl::sim_second_own_block);
    await_passes();
    sum_.dispatch_area({threads, 1});
    glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);
    glProgramUniform1ui(scan_totals_.name(), 0, layout_.groups);
    scan_totals_.dispatch_threads(1);
    glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);
    scan_.dispatch_area({threads, 1});
}

}  // namespace shamble::sim
