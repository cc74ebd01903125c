#include "sim/ground.hpp"

#include <algorithm>
#include <utility>

#include "shaders/shared/sim_bindings.h"
#include "shaders/shared/zombie.h"
#include "shaders/source.hpp"
#include "sim/state_textures.hpp"

namespace shamble::sim {
namespace {

std::uint32_t own_bits_of(Cell cell) {
    return (cell.blocks_walking ? glsl::closed_bit : 0) | (cell.blocks_sight ? glsl::opaque_bit : 0);
}

constexpr std::uint32_t own_bits = glsl::closed_bit | glsl::opaque_bit;
constexpr std::uint32_t folded_bit = 1U
                                     << 16U;  ///< tells a tile that has no route from one that isn't folded

gpu::Handle<GL_TEXTURE> view_of_first_layer(const gpu::Texture& array) {
    GLuint view = 0;
    glGenTextures(1, &view);
    glTextureView(view, GL_TEXTURE_2D, array.name(), GL_R32UI, 0, 1, 0, 1);
    glTextureParameteri(view, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTextureParameteri(view, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    return {view, "ground of group 0"};
}

}  // namespace

Ground::Ground(const Terrain& terrain, const Nodes& nodes, int layers, std::optional<Relief> relief)
    : grid_(terrain),
      nodes_(nodes),
      relief_(std::move(relief)),
      layers_(1, std::vector<std::uint32_t>(terrain.cell_count())),
      tiles_{((terrain.cells - 1) >> tile_bits) + 1},
      folded_routes_(layers, std::vector<std::uint32_t>(tiles_.cell_count())),
      texture_("ground", {.format = GL_R32UI, .size = terrain.cells, .layers = layers + (relief_ ? 1 : 0)}),
      first_layer_(view_of_first_layer(texture_)),
      changes_on_gpu_("route changes", most_route_changes / 2),
      reroute_(shaders::source, "sim/reroute.comp") {
    std::ranges::transform(terrain.values, layers_[0].begin(), own_bits_of);
    mark_walls({0, 0}, terrain.cells);
    layers_.resize(layers, layers_[0]);
}

/// Those of a rectangle of nodes with a border of one.
std::vector<std::uint32_t> Ground::tops_round(glm::ivec2 first, glm::ivec2 count) const {
    const CellGrid bordered{count + 2};
    std::vector<std::uint32_t> tops(bordered.cell_count());
    if (relief_) {
        for (glm::ivec2 node(0); node.y < bordered.cells.y; ++node.y) {
            for (node.x = 0; node.x < bordered.cells.x; ++node.x) {
                tops[bordered.index_of(node)] = relief_->texel(first - 1 + node) & glsl::solid_top;
            }
        }
        return tops;
    }
    const auto is_closed = [this](glm::ivec2 cell) {
        return !grid_.contains(cell) || (layers_[0][grid_.index_of(cell)] & glsl::closed_bit) != 0;
    };
    std::ranges::transform(nodes_.blocked(first - 1, count + 2, is_closed), tops.begin(),
                           [](std::uint8_t blocked) { return blocked * glsl::solid_top; });
    return tops;
}

void Ground::mark_walls(glm::ivec2 first, glm::ivec2 count) {
    const std::vector<std::uint32_t> tops = tops_round(first, count);
    const CellGrid bordered{count + 2};
    for (int y = 0; y < count.y; ++y) {
        for (int x = 0; x < count.x; ++x) {
            const std::uint32_t highest =
                std::min(tops[bordered.index_of({x + 1, y + 1})] + highest_stair, glsl::solid_top - 1);
            std::uint32_t walls = 0;
            for (int row = -1; row <= 1; ++row) {
                const std::uint32_t* three = &tops[bordered.index_of({x, y + 1 + row})];
                walls |= glsl::blocked_bit(-1, row) * ((three[0] > highest ? 1 : 0) |
                                                       (three[1] > highest ? 2 : 0) |
                                                       (three[2] > highest ? 4 : 0));
            }
            walls |= (walls & glsl::blocked_bit(0, 0)) == 0 ? glsl::once_open_bit : 0;
            for (std::vector<std::uint32_t>& layer : layers_) {
                std::uint32_t& texel = layer[grid_.index_of(first + glm::ivec2(x, y))];
                texel = (texel & (glsl::routing_bits | glsl::once_open_bit | own_bits)) | walls;
            }
        }
    }
}

void Ground::upload_rectangle(glm::ivec2 first, glm::ivec2 count) {
    unfold_tiles(first, count);
    glMemoryBarrier(GL_TEXTURE_UPDATE_BARRIER_BIT);
    for (int layer = 0; layer < std::ssize(layers_) + (relief_ ? 1 : 0); ++layer) {
        const std::span<const std::uint32_t> all =
            layer < std::ssize(layers_) ? texels(layer) : relief_->texels();
        if (count == size()) {
            texture_.write(all, {.size = count, .layer = layer});
            continue;
        }
        std::vector<std::uint32_t> rectangle;
        for (int y = first.y; y < first.y + count.y; ++y) {
            const std::span<const std::uint32_t> row = all.subspan(grid_.index_of({first.x, y}), count.x);
            rectangle.insert(rectangle.end(), row.begin(), row.end());
        }
        texture_.write(rectangle, {.size = count, .corner = first, .layer = layer});
    }
}

void Ground::unfold_tile(int layer, glm::ivec2 tile) {
    std::uint32_t& folded = folded_routes_[layer][tiles_.index_of(tile)];
    if (folded == 0) {
        return;
    }
    const std::uint32_t routing = std::exchange(folded, 0) & glsl::routing_bits;
    const glm::ivec2 first = tile << tile_bits;
    for (int y = 0; y < 1 << tile_bits; ++y) {
        for (std::uint32_t& texel :
             std::span(&layers_[layer][grid_.index_of({first.x, first.y + y})], 1U << tile_bits)) {
            texel = (texel & ~glsl::routing_bits) | routing;
        }
    }
}

void Ground::unfold_tiles(glm::ivec2 first_node, glm::ivec2 count) {
    const glm::ivec2 last = (first_node + count - 1) >> tile_bits;
    for (int layer = 0; layer < std::ssize(layers_); ++layer) {
        for (int y = first_node.y >> tile_bits; y <= last.y; ++y) {
            for (int x = first_node.x >> tile_bits; x <= last.x; ++x) {
                unfold_tile(layer, {x, y});
            }
        }
    }
}

std::uint32_t Ground::routing_at(int layer, glm::ivec2 node) const {
    const std::uint32_t folded = folded_routes_[layer][tiles_.index_of(node >> tile_bits)];
    return (folded != 0 ? folded : layers_[layer][grid_.index_of(node)]) & glsl::routing_bits;
}

std::optional<glm::ivec2> Ground::open_node_near(glm::vec2 point) const {
    return nodes_.open_near(point, [this](glm::ivec2 node) {
        return grid_.contains(node) && (layers_[0][grid_.index_of(node)] & glsl::blocked_bit(0, 0)) == 0;
    });
}

float Ground::height_at(glm::vec2 point, Height height, float above_floor) const {
    constexpr float furthest = 1000.0F;
    return std::clamp(height.value_or((relief_ ? relief_->floor_at(point) : 0.0F) + above_floor), -furthest,
                      furthest);
}

bool Ground::change(const CellChange& change) {
    const CellChange inside = change.within(size());
    const bool relief_changed = relief_ && relief_->change(inside);
    std::uint32_t changed = 0;
    for (std::vector<std::uint32_t>& layer : layers_) {
        for (int y = 0; y < inside.cells.y; ++y) {
            for (int x = 0; x < inside.cells.x; ++x) {
                std::uint32_t& texel = layer[grid_.index_of(inside.first_cell + glm::ivec2(x, y))];
                const std::uint32_t flipped = (texel & own_bits) ^ own_bits_of(inside.value);
                texel ^= flipped;
                changed |= flipped;
            }
        }
    }
    if (changed != 0 || relief_changed) {
        const CellChange touched =
            CellChange{inside.first_cell - nodes_.span, inside.cells + nodes_.span + 1}.within(size());
        mark_walls(touched.first_cell, touched.cells);
        upload_rectangle(touched.first_cell, touched.cells);
    }
    return (changed & glsl::closed_bit) != 0 || relief_changed;
}

void Ground::note_change(std::vector<glm::uvec2>& changes, int layer, glm::ivec2 node,
                         std::uint32_t routing) {
    all_changed_ = all_changed_ || tile_changes_.size() + node_changes_.size() == most_route_changes;
    if (!all_changed_) {
        changes.emplace_back(glsl::pack_halves(node.x, node.y), routing | (layer << 16U));
    }
}

bool Ground::set_route(int layer, glm::ivec2 node, std::uint32_t routing) {
    unfold_tile(layer, node >> tile_bits);
    std::uint32_t& texel = layers_[layer][grid_.index_of(node)];
    if ((texel & glsl::routing_bits) == routing) {
        return false;
    }
    texel = (texel & ~glsl::routing_bits) | routing;
    note_change(node_changes_, layer, node, routing);
    return true;
}

void Ground::set_tile_route(int layer, glm::ivec2 tile, std::uint32_t routing) {
    folded_routes_[layer][tiles_.index_of(tile)] = routing | folded_bit;
    note_change(tile_changes_, layer, tile << tile_bits, routing);
}

void Ground::upload(gpu::PassTimer& timer) {
    if (all_changed_) {
        upload_rectangle({0, 0}, size());
        tile_changes_.clear();
        // Spares a later tick the driver's work on a shader's first use.
        node_changes_.assign(1, glm::uvec2(0));
    }
    if (!tile_changes_.empty() || !node_changes_.empty()) {
        const gpu::Pass pass(timer, "reroute");
        // Nodes go last and are read only now, so that whatever wrote one in between, it ends as it is here.
        for (glm::uvec2& change : node_changes_) {
            const std::uint32_t layer_bits = change.y & ~glsl::routing_bits;
            change.y =
                layer_bits | routing_at(static_cast<int>(layer_bits >> 16U), glsl::unpack_halves(change.x));
        }
        make_room(changes_on_gpu_, "route changes", tile_changes_.size() + node_changes_.size());
        changes_on_gpu_.bind_storage(glsl::sim_own_block);
        texture_.bind_image(glsl::sim_own_unit, GL_READ_WRITE);
        std::size_t first = 0;
        for (const auto& [changes, bits] :
             {std::pair(&tile_changes_, tile_bits), std::pair(&node_changes_, 0)}) {
            if (!changes->empty()) {
                changes_on_gpu_.write(*changes, first);
                glProgramUniform3ui(reroute_.name(), 0, first, changes->size(), bits);
                glMemoryBarrier(GL_SHADER_IMAGE_ACCESS_BARRIER_BIT);
                reroute_.dispatch_threads(changes->size() << (2 * bits));
                first += changes->size();
                changes->clear();
            }
        }
    }
    all_changed_ = false;
    texture_.bind_sampler(glsl::sim_ground_unit);
}

void Ground::transfer(Archive& archive) {
    if (relief_) {
        relief_->transfer(archive);
    }
    unfold_tiles({0, 0}, size());
    for (std::vector<std::uint32_t>& layer : layers_) {
        archive.fixed(std::span(layer));
    }
    all_changed_ = all_changed_ || archive.restoring();
}

}  // namespace shamble::sim
