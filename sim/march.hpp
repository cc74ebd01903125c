// Fast marching (Sethian, 1996) with the untidy queue of Yatziv, Bartesaghi and Sapiro (2006), which can
// stop and resume at any node. Where a goal is in plain view, distances and directions are the exact ones.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "sim/archive.hpp"
#include "sim/census.hpp"
#include "sim/relief.hpp"

namespace shamble::sim {

/// What a march goes over: the ground's nodes, or tiles of them. All that it points to must outlive the
/// march.
struct MarchGrid : CellGrid {
    const std::uint32_t* texels = nullptr;  ///< with the blocked bits of shaders/shared/sim_ground.h
    float offset = 0.0F;                    ///< as in Nodes
    const Census* census = nullptr;
    const Relief* relief = nullptr;  ///< if there is one, it decides in place of those bits
    Assaults assaults{false, false};
};

/// Finds the quickest routes to the goals, outwards from them.
class March {
public:
    /// Marches are numbered from 1 up to this.
    static constexpr std::uint32_t last_number = (1U << 20U) - 1;

    static constexpr std::uint32_t units_per_node = 256;  ///< of distances

    /// A way to a goal. A node takes the shortest that it is offered.
    struct Offer {
        glm::ivec2 node;
        std::uint32_t distance;
        std::uint16_t route;  ///< as in shaders/shared/sim_ground.h
        std::uint8_t goal;
        bool in_view;
        std::uint32_t pile = 0;  ///< the height that it needs here, in 256ths of a metre

        /// Its routing_bits.
        std::uint32_t routing() const;
    };

    explicit March(const MarchGrid& grid);

    /// Starts afresh, to settle at most `most_nodes`. A goal that has no node keeps its number.
    void start(std::uint32_t number, std::span<const std::optional<glm::ivec2>> goals,
               std::size_t most_nodes);
    /// The same, from offers to nodes that another march has found the way from.
    void start_from(std::uint32_t number, std::span<const glm::ivec2> goals, std::span<const Offer> offers,
                    std::size_t most_nodes);
    bool under_way() const { return queued_ + later_.size() > 0 && nodes_left_ > 0; }
    /// Whether it has settled all that it could reach.
    bool exhausted() const { return nodes_left_ > 0 && !under_way(); }
    /// Settles the nearest node left, if there is one.
    std::optional<Offer> settle();
    /// A node that may be settled soon. A front is a ring through all of a level's rows, so most of the time
    /// goes in waiting for memory, unless that is fetched ahead.
    glm::ivec2 upcoming() const;
    /// Lets routes lead on through the node that was just settled.
    void spread(const Offer& settled);

    std::uint32_t number() const { return number_; }
    /// The number of the last march that settled a node, unless a later one has reached it; else 0.
    std::uint32_t settled_by(glm::ivec2 node) const;
    /// Forgets all marches, so that their numbers can be used again.
    void forget();

    void transfer(Archive& archive);

private:
    /// Neighbours are settled nearest first, so the first one and the latest are all that a node needs.
    struct Node {
        std::uint32_t first_distance;
        std::uint32_t march : 20;
        std::uint32_t first_side : 2;
        std::uint32_t settled : 1;
        std::uint32_t in_view : 1;  ///< a straight line over open, unjammed ground leads to the goal
        std::uint32_t goal : 8;
    };

    struct Free {
        void operator()(Node* nodes) const { std::free(nodes); }
    };

    Node& at(glm::ivec2 node) { return nodes_[node.y * row_length_ + node.x]; }
    const Node& at(glm::ivec2 node) const { return nodes_[node.y * row_length_ + node.x]; }
    std::uint32_t texel(glm::ivec2 node) const { return grid_.texels[grid_.index_of(node)]; }
    glm::vec2 middle_of(glm::ivec2 node) const {
        return (glm::vec2(node) + 0.5F) * grid_.cell_size + grid_.offset;
    }
    void cross_to(const Offer& from, std::uint32_t side, float step);
    bool stays_in_view(const Offer& from, glm::ivec2 way) const;
    Offer straight_from(glm::ivec2 node, std::uint8_t goal) const;
    void reach_out(const Offer& from, std::uint32_t side, float step);
    void queue(const Offer& offer);

    MarchGrid grid_;
    std::uint32_t pile_slope_;  ///< what a pile may be lower by at the next node
    int row_length_;
    std::unique_ptr<Node[], Free> nodes_;
    std::vector<glm::ivec2> goals_;
    std::vector<std::vector<Offer>> buckets_;  ///< a ring, by distance
    std::vector<Offer> later_;                 ///< a heap of those beyond the ring
    std::uint32_t bucket_ = 0;
    std::size_t queued_ = 0;
    std::uint32_t number_ = 0;
    std::size_t nodes_left_ = 0;
};

}  // namespace shamble::sim
