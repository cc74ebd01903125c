#include "sim/ground.hpp"

#include <glm/gtc/type_precision.hpp>

#include "shaders/shared/sim_bindings.h"
#include "shaders/shared/zombie.h"
#include "shaders/source.hpp"

namespace shamble::sim {

Ground::Ground(const Level& level, float body_radius)
    : level_(level),
      nodes_(level.cell_size, body_radius),
      texels_(level.walls.size()),
      texture_("ground", {.format = GL_R32UI, .size = level.cells}),
      changes_on_gpu_("route changes", most_route_changes),
      reroute_(shaders::source, "sim/reroute.comp") {
    mark_walls({0, 0}, level.cells);
}

void Ground::mark_walls(glm::ivec2 first, glm::ivec2 count) {
    const Level blocked = nodes_.blocked_in(level_, first - 1, count + 2);
    for (int y = 0; y < count.y; ++y) {
        for (int x = 0; x < count.x; ++x) {
            const std::uint32_t index = index_of(first + glm::ivec2(x, y));
            std::uint32_t texel = (texels_[index] & (glsl::route_bits | glsl::once_open_bit)) |
                                  (level_.walls[index] != 0 ? glsl::wall_bit : 0);
            for (int row = -1; row <= 1; ++row) {
                const std::uint8_t* three = &blocked.walls[blocked.index_of({x, y + 1 + row})];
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
        return level_.contains(node) && (texel(node) & glsl::blocked_bit(0, 0)) == 0;
    });
}

bool Ground::change(const ObstacleChange& obstacle) {
    const auto within_level = [this](glm::i64vec2 cell) {
        return glm::ivec2(glm::clamp(cell, glm::i64vec2(0), glm::i64vec2(size())));
    };
    const glm::ivec2 begin = within_level(obstacle.first_cell);
    const glm::ivec2 end = within_level(glm::i64vec2(obstacle.first_cell) + glm::i64vec2(obstacle.cells));
    bool changed = false;
    for (int y = begin.y; y < end.y; ++y) {
        for (int x = begin.x; x < end.x; ++x) {
            changed = changed || level_.is_wall({x, y}) != obstacle.solid;
            level_.walls[index_of({x, y})] = obstacle.solid ? 1 : 0;
        }
    }
    if (changed) {
        const glm::ivec2 first = within_level(begin - nodes_.span);
        const glm::ivec2 count = within_level(end + 1) - first;
        mark_walls(first, count);
        upload_rectangle(first, count);
    }
    return changed;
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
