#include "render/light/wall_shade.hpp"

#include <algorithm>
#include <cmath>

#include "shaders/shared/view.h"

namespace shamble::render {
namespace {

/// Narrower bands leave fewer pixels in doubt, where there is memory for them.
int bands_a_cell_of(glm::ivec2 cells) {
    constexpr int most_narrow_bands = 1 << 22;
    return std::clamp(most_narrow_bands / (cells.x * cells.y), 1,
                      std::clamp(most_level_cells_a_side / std::max(cells.x, cells.y), 1, 4));
}

}  // namespace

std::size_t WallShade::bytes_for(glm::ivec2 cells) {
    return sizeof(std::uint16_t) * bands_a_cell_of(cells) * (cells.x + 3) * (cells.y + 3);
}

WallShade::WallShade() {
    set_level({CellGrid{{1, 1}}, {Cell()}});
}

void WallShade::set_level(const Terrain& terrain) {
    std::vector<std::uint8_t> heights(terrain.cell_count());
    std::ranges::transform(terrain.values, heights.begin(), &Cell::drawn_top);
    heights_ = gpu::Texture("wall heights", {.format = GL_R8UI, .size = terrain.cells});
    heights_.write(heights);
    level_ = {.cells = terrain.cells,
              .cell_size = terrain.cell_size,
              .tallest = wall_height_step * static_cast<float>(std::ranges::max(heights)),
              .height_step = wall_height_step};
    walls_buffer_.write(level_);
    shown_.reset();
    next_.reset();
}

void WallShade::lower(const Terrain& terrain, std::span<const CellChange> changes) {
    glMemoryBarrier(GL_TEXTURE_UPDATE_BARRIER_BIT);
    for (const CellChange& change : changes) {
        const CellChange inside = change.within(terrain.cells);
        if (inside.cells.x > 0 && inside.cells.y > 0) {
            heights_.write(std::vector(static_cast<std::size_t>(inside.cells.x) * inside.cells.y,
                                       inside.value.drawn_top()),
                           {.size = inside.cells, .corner = inside.first_cell});
        }
    }
    for (std::optional<Bake>* const bake : {&shown_, &next_}) {
        if (*bake) {
            (*bake)->is_stale = true;
        }
    }
}

void WallShade::bind_heights() const {
    heights_.bind_sampler(glsl::drawn_tops_unit);
    walls_buffer_.bind_uniform(glsl::walls_binding);
}

WallShade::Bake WallShade::begin_bake(glm::vec3 to_moon) const {
    // A moon on the horizon or below it casts shadows without end, and one overhead casts none.
    constexpr float least = 1e-3F;
    glsl::Walls walls = level_;
    const int along = std::abs(to_moon.x) >= std::abs(to_moon.y) ? 0 : 1;
    walls.to_moon = {to_moon.x, to_moon.y, std::max(to_moon.z, least)};
    walls.to_moon[along] = std::copysign(std::max(std::abs(to_moon[along]), least), to_moon[along]);
    const float run = std::abs(walls.to_moon[along]);
    walls.rise = walls.cell_size * walls.to_moon.z / run;
    walls.column_axis[along] = -walls.to_moon[along] / run;
    walls.columns = walls.cells[along];
    walls.column_offset = walls.to_moon[along] > 0.0F ? static_cast<float>(walls.columns) : 0.0F;
    walls.band_slope = -walls.to_moon[1 - along] / run;
    const int bands_a_cell = bands_a_cell_of(walls.cells);
    walls.bands_a_cell = static_cast<float>(bands_a_cell);
    walls.bands = bands_a_cell * (walls.cells[1 - along] + 3);
    return {walls, to_moon, {"moon's shade", {.format = GL_R16UI, .size = {walls.bands, walls.columns + 1}}}};
}

void WallShade::sweep(Bake& bake, int bands) const {
    const int end = std::min(bake.bands_done + bands, bake.walls.bands);
    walls_buffer_.write(bake.walls);
    bake.bounds.bind_image(glsl::moon_shade_image, GL_READ_WRITE);
    glProgramUniform2i(sweep_.name(), 0, bake.bands_done, end);
    sweep_.dispatch_threads(end - bake.bands_done);
    glMemoryBarrier(GL_SHADER_IMAGE_ACCESS_BARRIER_BIT);
    bake.bands_done = end;
}

void WallShade::bind(glm::vec3 to_moon) {
    heights_.bind_image(glsl::wall_heights_image, GL_READ_ONLY);
    walls_buffer_.bind_uniform(glsl::walls_binding);
    if (!shown_) {
        shown_ = begin_bake(to_moon);
        sweep(*shown_, shown_->walls.bands);
    } else if (next_ || shown_->is_stale || shown_->asked_for != to_moon) {
        if (!next_) {
            next_ = begin_bake(to_moon);
        }
        sweep(*next_, texels_a_slice / next_->walls.columns);
        if (next_->bands_done == next_->walls.bands) {
            shown_ = std::exchange(next_, std::nullopt);
        }
        walls_buffer_.write(shown_->walls);
    }
    shown_->bounds.bind_image(glsl::moon_shade_image, GL_READ_ONLY);
}

}  // namespace shamble::render
