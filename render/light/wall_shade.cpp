#include "render/light/wall_shade.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "shaders/shared/view.h"

namespace shamble::render {
namespace {

/// Narrower bands leave fewer pixels in doubt, where there is memory for them.
int bands_a_cell_of(glm::ivec2 cells) {
    constexpr int most_narrow_bands = 1 << 22;
    return std::clamp(most_narrow_bands / (cells.x * cells.y), 1,
                      std::clamp(most_level_cells_a_side / std::max(cells.x, cells.y), 1, 4));
}

/// A bake for a moon that rises or sinks holds for slopes within this share of its own. The wider, the more
/// pixels are left in doubt.
constexpr float rise_margin = 0.02F;

bool share_a_bearing(const glsl::Walls& one, const glsl::Walls& other) {
    return one.column_axis == other.column_axis && std::abs(one.band_slope - other.band_slope) < 1e-5F;
}

std::shared_ptr<gpu::Texture> bounds_for(const glsl::Walls& walls) {
    return std::make_shared<gpu::Texture>(
        "moon's shade", gpu::TextureDefinition{.format = GL_R16UI, .size = {walls.bands, walls.columns + 1}});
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

glsl::Walls WallShade::walls_under(glm::vec3 to_moon) const {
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
    walls.baked_rises = glm::vec2(walls.rise);
    return walls;
}

std::optional<WallShade::Bake> WallShade::next_bake(const glsl::Walls& wanted) const {
    const glm::vec2 held = shown_->walls.baked_rises;
    const glm::vec2 around = wanted.rise * glm::vec2(1.0F - rise_margin, 1.0F + rise_margin);
    if (!share_a_bearing(wanted, shown_->walls) || around.x > held.y || around.y < held.x) {
        return Bake{wanted, bounds_for(wanted)};
    }
    // It begins before the moon leaves the old one's range.
    const bool will_do = std::abs(wanted.rise - 0.5F * (held.x + held.y)) <= 0.35F * (held.y - held.x);
    if (will_do && !shown_->is_stale) {
        return std::nullopt;
    }
    Bake renewal{shown_->walls, shown_->bounds};
    renewal.walls.baked_rises = will_do ? held : around;
    return renewal;
}

void WallShade::sweep(Bake& bake, int bands) const {
    const int end = std::min(bake.bands_done + bands, bake.walls.bands);
    walls_buffer_.write(bake.walls);
    bake.bounds->bind_image(glsl::moon_shade_image, GL_READ_WRITE);
    glProgramUniform2i(sweep_.name(), 0, bake.bands_done, end);
    sweep_.dispatch_threads(end - bake.bands_done);
    glMemoryBarrier(GL_SHADER_IMAGE_ACCESS_BARRIER_BIT);
    bake.bands_done = end;
}

void WallShade::bind(glm::vec3 to_moon) {
    heights_.bind_image(glsl::wall_heights_image, GL_READ_ONLY);
    walls_buffer_.bind_uniform(glsl::walls_binding);
    const glsl::Walls wanted = walls_under(to_moon);
    if (!shown_) {
        shown_ = {wanted, bounds_for(wanted)};
        sweep(*shown_, wanted.bands);
    } else if (!next_) {
        next_ = next_bake(wanted);
    }
    if (next_) {
        sweep(*next_, texels_a_slice / next_->walls.columns);
        if (next_->bands_done == next_->walls.bands) {
            shown_ = std::exchange(next_, std::nullopt);
        }
    }
    glsl::Walls walls = shown_->walls;
    const float rise = std::clamp(wanted.rise, walls.baked_rises.x, walls.baked_rises.y);
    walls.to_moon.z *= rise / std::exchange(walls.rise, rise);
    walls_buffer_.write(walls);
    shown_->bounds->bind_image(glsl::moon_shade_image, GL_READ_ONLY);
}

}  // namespace shamble::render
