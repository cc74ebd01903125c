#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "sim/ground.hpp"
#include "sim/march.hpp"

namespace shamble::sim {

/// Carries a march on from where it stopped, over whole tiles of open street, 64 times as fast.
///
/// It knows no narrow way, so a tile takes its route only if that is no longer than the old one and the way
/// that the goals have gone since. Routes lead only through tiles that took theirs, or have a newer one.
class TileRoutes {
public:
    /// When a march began.
    struct Stamp {
        std::uint32_t number = 0;
        std::int64_t goals_travel = 0;  ///< how far the goals had ever gone, in a march's units of distance
    };

    /// `nodes` are those of the ground's layer. Unless it `marches`, it only keeps track of what they do.
    TileRoutes(Ground& ground, int layer, const MarchGrid& nodes, bool marches);

    /// Call after cells have changed there.
    void find_open_tiles(const CellChange& change);

    /// Call for each route that a march over nodes writes.
    void note(const March::Offer& settled, Stamp stamp) {
        Tile& tile = tile_at(settled.node);
        tile.settled = stamp.number > tile.newest ? 1 : tile.settled + (stamp.number == tile.newest ? 1 : 0);
        tile.newest = std::max(tile.newest, stamp.number);
        if (is_middle(settled.node)) {
            tile.distance = settled.distance - stamp.goals_travel;
        }
    }
    /// The number of the newest march of any sort that has written to a node's tile.
    std::uint32_t newest_at(glm::ivec2 node) { return tile_at(node).newest; }
    /// That of the last one which gave all of it one route.
    std::uint32_t filled_at(glm::ivec2 node) { return tile_at(node).filled; }

    /// Call for each node that the march to be carried on settles, and then once it has stopped.
    void follow(const March::Offer& settled) {
        if (is_middle(settled.node)) {
            followed_.push_back(settled);
        }
    }
    void carry_on(const March& stopped, Stamp stamp, std::span<const std::optional<glm::ivec2>> goals,
                  bool wanted);

    bool under_way() const { return march_.under_way() || !rim_.empty(); }
    void advance(std::size_t budget);
    void forget();
    void transfer(Archive& archive);

private:
    static constexpr int side = 1 << Ground::tile_bits;

    struct Tile {
        std::int64_t distance =
            std::numeric_limits<std::int32_t>::max();  ///< of its middle, less the goals' travel then
        std::uint32_t newest = 0;
        std::uint32_t settled = 0;  ///< nodes, by marches of that number
        std::uint32_t filled = 0;
        std::uint32_t open = 0;
    };

    static bool is_middle(glm::ivec2 node) { return (node & (side - 1)) == glm::ivec2(side / 2); }
    Tile& tile_at(glm::ivec2 node) { return tiles_[grid_.index_of(node >> Ground::tile_bits)]; }
    bool is_open(glm::ivec2 tile) const;
    bool takes(const March::Offer& offer);

    Ground& ground_;
    int layer_;
    bool marches_;
    CellGrid grid_;
    std::vector<Tile> tiles_;
    std::vector<std::uint32_t> texels_;
    March march_;
    Stamp stamp_;
    std::vector<March::Offer> followed_;
    // What the next march starts from.
    std::vector<March::Offer> rim_;
    std::vector<glm::ivec2> goals_;
    Stamp next_stamp_;
};

}  // namespace shamble::sim
