#include "sim/ground.hpp"

#include <algorithm>

#include "shaders/shared/sim_bindings.h"
#include "shaders/shared/zombie.h"
#include "shaders/source.hpp"

namespace shamble::sim {
namespace {

std::uint32_t own_bits_of(Cell cell) {
    return (cell.blocks_walking ? glsl::closed_bit : 0) | (cell.blocks_sight ? glsl::opaque_bit : 0);
}

constexpr std::uint32_t own_bits = glsl::closed_bit | glsl::opaque_bit;

}  // namespace

Ground::Ground(const Terrain& terrain, float body_radius)
    : grid_(terrain),
      nodes_(terrain.cell_size, body_radius),
      texels_(terrain.cell_count()),
      texture_("ground", {.format = GL_R32UI, .size = terrain.cells}),
      changes_on_gpu_("route changes", most_route_changes),
      reroute_(shaders::source, "sim/reroute.comp") {
    std::ranges::transform(terrain.values, texels_.begin(), own_bits_of);
    mark_walls({0, 0}, terrain.cells);
}

void Ground::mark_walls(glm::ivec2 first, glm::ivec2 count) {
    const std::vector<std::uint8_t> blocked = nodes_.blocked(first - 1, count + 2, [this](glm::ivec2 cell) {
        return !grid_.contains(cell) || (texel(cell) & glsl::closed_bit) != 0;
    });
    const CellGrid bordered{count + 2};
    for (int y = 0; y < count.y; ++y) {
        for (int x = 0; x < count.x; ++x) {
            const std::uint32_t index = index_of(first + glm::ivec2(x, y));
            std::uint32_t texel = texels_[index] & (glsl::route_bits | glsl::once_open_bit | own_bits);
            for (int row = -1; row <= 1; ++row) {
                const std::uint8_t* three = &blocked[bordered.index_of({x, y + 1 + row})];
                texel |= glsl::blocked_bit(-1, row) * (three[0] + 2 * three[1] + 4 * three[2]);
            }
            texels_[index] = texel | ((texel & glsl::blocked_bit(0, 0)) == 0 ? glsl::once_open_bit : 0);
        }
    }
}

void Ground::upload_rectangle(glm::ivec2 first, glm::ivec2 count) const {
    std::vector<std::uint32_t> rectangle;
    for (int y = first.y; y < first.y + count.y; ++y) {
        const auto row = texels_.begin() + index_of({first.x, y});
        rectangle.insert(rectangle.end(), row, row + count.x);
    }
    glMemoryBarrier(GL_TEXTURE_UPDATE_BARRIER_BIT);
    texture_.write(rectangle, {.size = count, .corner = first});
}

std::optional<glm::ivec2> Ground::open_node_near(glm::vec2 point) const {
    return nodes_.open_near(point, [this](glm::ivec2 node) {
        return grid_.contains(node) && (texel(node) & glsl::blocked_bit(0, 0)) == 0;
    });
}

bool Ground::change(const CellChange& change) {
    const CellChange inside = change.within(size());
    std::uint32_t changed = 0;
    for (int y = 0; y < inside.cells.y; ++y) {
        for (int x = 0; x < inside.cells.x; ++x) {
            std::uint32_t& texel = texels_[index_of(inside.first_cell + glm::ivec2(x, y))];
            const std::uint32_t flipped = (texel & own_bits) ^ own_bits_of(inside.value);
            texel ^= flipped;
            changed |= flipped;
        }
    }
    if (changed != 0) {
        const CellChange touched =
            CellChange{inside.first_cell - nodes_.span, inside.cells + nodes_.span + 1}.within(size());
        mark_walls(touched.first_cell, touched.cells);
        upload_rectangle(touched.first_cell, touched.cells);
    }
    return (changed & glsl::closed_bit) != 0;
}

bool Ground::set_route(glm::ivec2 node, std::uint32_t route) {
    std::uint32_t& texel = texels_[index_of(node)];
    if ((texel & glsl::route_bits) == route) {
        return false;
    }
    texel = (texel & ~glsl::route_bits) | route;
    all_changed_ = all_changed_ || changes_.size() == most_route_changes;
    if (!all_changed_) {
        changes_.emplace_back(glsl::pack_halves(node.x, node.y), 0);
    }
    return true;
}

void Ground::upload(gpu::PassTimer& timer) {
    if (all_changed_) {
        glMemoryBarrier(GL_TEXTURE_UPDATE_BARRIER_BIT);
        texture_.write(texels_);
        // Spares a later tick the driver's work on a shader's first use.
        changes_.assign(1, glm::uvec2(0));
    }
    if (!changes_.empty()) {
        const gpu::Pass pass(timer, "reroute");
        // Texels are read only now, so that two threads that write one node write the same.
        for (glm::uvec2& change : changes_) {
            change.y = texel(glsl::unpack_halves(change.x));
        }
        changes_on_gpu_.write(changes_);
        changes_on_gpu_.bind_storage(glsl::sim_own_block);
        texture_.bind_image(glsl::sim_own_unit, GL_WRITE_ONLY);
        glProgramUniform1ui(reroute_.name(), 0, changes_.size());
        glMemoryBarrier(GL_SHADER_IMAGE_ACCESS_BARRIER_BIT);
        reroute_.dispatch_threads(changes_.size());
    }
    all_changed_ = false;
    changes_.clear();
    // A sampler that someone else left on the unit could make an integer texture incomplete.
    glBindSampler(glsl::sim_ground_unit, 0);
    texture_.bind_sampler(glsl::sim_ground_unit);
}

}  // namespace shamble::sim
