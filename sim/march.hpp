// Fast marching (Sethian, 1996) with the untidy queue of Yatziv, Bartesaghi and Sapiro (2006), which can
// stop and resume at any node. Where a goal is in plain view, distances and directions are the exact ones.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "sim/ground.hpp"
#include "sim/survey.hpp"

namespace shamble::sim {

/// Finds the quickest routes to the goals, outwards from them.
class March {
public:
    /// Marches are numbered from 1 up to this.
    static constexpr std::uint32_t last_number = (1U << 22U) - 1;

    struct Settled {
        glm::ivec2 node;
        std::uint32_t route;  ///< as in shaders/shared/sim_ground.h
    };

    /// Both must outlive it.
    March(const Ground& ground, const Survey& survey);

    /// Starts afresh, to go as far as `reach` nodes of route. A goal that has no node keeps its number.
    void start(std::uint32_t number, std::span<const std::optional<glm::ivec2>> goals,
               std::optional<int> reach);
    bool under_way() const { return queued_ > 0; }
    /// Settles the nearest node left, if there is one.
    std::optional<Settled> advance();

    std::uint32_t number() const { return number_; }
    /// The number of the last march that settled a node, unless a later one has reached it; else 0.
    std::uint32_t settled_by(glm::ivec2 node) const;
    /// Forgets all marches, so that their numbers can be used again.
    void forget();

private:
    struct Node {
        std::uint32_t distance;
        std::uint32_t march : 22;
        std::uint32_t settled : 1;
        std::uint32_t in_view : 1;  ///< a straight line over open, unjammed ground leads to the goal
        std::uint32_t goal : 8;
    };

    Node& at(glm::ivec2 node) { return nodes_[ground_.index_of(node)]; }
    const Node& at(glm::ivec2 node) const { return nodes_[ground_.index_of(node)]; }
    std::array<std::uint32_t, 4> settled_around(glm::ivec2 node) const;
    bool stays_in_view(glm::ivec2 from, glm::ivec2 way) const;
    void reach_out(glm::ivec2 from, glm::ivec2 way);
    void offer(glm::ivec2 node, std::uint32_t distance, std::uint32_t goal, bool in_view);
    std::uint32_t route_of(glm::ivec2 node) const;

    const Ground& ground_;
    const Survey& survey_;
    std::vector<Node> nodes_;
    std::vector<glm::ivec2> goals_;
    std::vector<std::vector<glm::ivec2>> buckets_;  ///< a ring, by distance
    std::uint32_t bucket_ = 0;
    std::size_t queued_ = 0;
    std::uint32_t number_ = 0;
    std::uint32_t furthest_ = 0;
};

}  // namespace shamble::sim
