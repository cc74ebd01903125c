#include "sim/tile_routes.hpp"

#include <algorithm>

namespace shamble::sim {
namespace {

constexpr std::uint32_t rim_tiles = 5;  ///< deep, which leaves a closed ring of whole ones

}  // namespace

TileRoutes::TileRoutes(Ground& ground, int layer, const MarchGrid& nodes, bool marches)
    : ground_(ground),
      layer_(layer),
      marches_(marches),
      grid_{(ground.size() + side - 1) / side, nodes.cell_size * side},
      tiles_(grid_.cell_count()),
      texels_(grid_.cell_count()),
      march_({grid_, texels_.data(), nodes.offset, nodes.census}) {
    find_open_tiles({{0, 0}, ground.size()});
}

bool TileRoutes::is_open(glm::ivec2 tile) const {
    const CellGrid nodes{ground_.size()};
    bool open = nodes.contains(tile * side + side - 1);
    for (int place = 0; open && place < side * side; ++place) {
        const glm::ivec2 node = tile * side + glm::ivec2(place % side, place / side);
        open = (ground_.texels(layer_)[nodes.index_of(node)] & glsl::blocked_bit(0, 0)) == 0 &&
               (ground_.relief() == nullptr || (ground_.relief()->texel(node) & glsl::solid_top) == 0);
    }
    return open;
}

void TileRoutes::find_open_tiles(const CellChange& change) {
    if (!marches_) {
        return;
    }
    const CellChange cells = change.within(ground_.size());
    // A node's cells and a tile's neighbours both lie within this.
    const int margin = ground_.nodes().span / side + 2;
    const CellChange near =
        CellChange{cells.first_cell / side - margin, cells.cells / side + 2 * margin + 1}.within(grid_.cells);
    const auto for_each_tile = [&near](const auto& visit) {
        for (int place = 0; place < near.cells.x * near.cells.y; ++place) {
            visit(near.first_cell + glm::ivec2(place % near.cells.x, place / near.cells.x));
        }
    };
    for_each_tile([this](glm::ivec2 tile) { tiles_[grid_.index_of(tile)].open = is_open(tile) ? 1 : 0; });
    for_each_tile([this](glm::ivec2 tile) {
        std::uint32_t& texel = texels_[grid_.index_of(tile)] = 0;
        for (int place = 0; place < 9; ++place) {
            const glm::ivec2 way(place % 3 - 1, place / 3 - 1);
            const bool open = grid_.contains(tile + way) && tiles_[grid_.index_of(tile + way)].open != 0;
            texel |= open ? 0 : glsl::blocked_bit(way.x, way.y);
        }
    });
}

void TileRoutes::carry_on(const March& stopped, Stamp stamp, std::span<const std::optional<glm::ivec2>> goals,
                          bool wanted) {
    if (!wanted || stopped.exhausted()) {
        return followed_.clear();
    }
    rim_.clear();
    const std::uint32_t furthest = followed_.empty() ? 0 : followed_.back().distance;
    for (const March::Offer& offer : followed_) {
        const Tile& tile = tile_at(offer.node);
        if (tile.open != 0 && tile.settled >= side * side &&
            offer.distance + rim_tiles * side * March::units_per_node >= furthest) {
            rim_.push_back(
                {offer.node / side, offer.distance / side, offer.route, offer.goal, offer.in_view});
        }
    }
    followed_.clear();
    goals_.clear();
    for (const std::optional<glm::ivec2>& goal : goals) {
        goals_.push_back(goal.value_or(glm::ivec2(0)) / side);
    }
    next_stamp_ = stamp;
}

bool TileRoutes::takes(const March::Offer& offer) {
    Tile& tile = tiles_[grid_.index_of(offer.node)];
    if (tile.newest > stamp_.number || (tile.newest == stamp_.number && tile.settled >= side * side)) {
        return tile.open != 0;
    }
    // Two marches may differ by this much over the same way.
    const std::int64_t distance = std::int64_t{offer.distance} * side;
    const std::int64_t error = distance / 16 + 2 * side * March::units_per_node;
    if (tile.open == 0 || distance - error > tile.distance + stamp_.goals_travel) {
        return false;
    }
    tile = {distance - stamp_.goals_travel, stamp_.number, 0, stamp_.number, tile.open};
    ground_.set_tile_route(layer_, offer.node, offer.routing());
    return true;
}

[[gnu::flatten]] void TileRoutes::advance(std::size_t budget) {
    if (!march_.under_way() && !rim_.empty()) {
        stamp_ = next_stamp_;
        march_.start_from(stamp_.number, goals_, rim_, tiles_.size());
        rim_.clear();
    }
    for (; budget > 0 && march_.under_way(); --budget) {
        __builtin_prefetch(&tiles_[grid_.index_of(march_.upcoming())]);
        if (const std::optional<March::Offer> settled = march_.settle(); settled && takes(*settled)) {
            march_.spread(*settled);
        }
    }
}

void TileRoutes::forget() {
    march_.forget();
    for (Tile& tile : tiles_) {
        tile.newest = tile.filled = 0;
    }
}

void TileRoutes::transfer(Archive& archive) {
    archive.fixed(std::span(tiles_));
    archive.fixed(std::span(texels_));
    march_.transfer(archive);
    archive.values(stamp_.number, stamp_.goals_travel, next_stamp_.number, next_stamp_.goals_travel);
    archive.list(followed_, tiles_.size());
    archive.list(rim_, tiles_.size());
    archive.list(goals_, most_goals);
    const auto within = [](const CellGrid& grid) {
        return [grid](const March::Offer& offer) { return grid.contains(offer.node); };
    };
    archive.require(std::ranges::all_of(followed_, within({ground_.size()})) &&
                    std::ranges::all_of(rim_, within(grid_)));
}

}  // namespace shamble::sim
