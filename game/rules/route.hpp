#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "game/rules/collider.hpp"

namespace shamble::rules {

/// The player's way to one place, from anywhere within some hundreds of cells of it.
class Route {
public:
    /// Whether a way may lead off a ledge that does no harm. One that doesn't can be walked both ways.
    enum class Ledges : std::uint8_t { jumped, avoided };

    Route(const Terrain& terrain, glm::vec2 goal, Ledges ledges = Ledges::jumped);
    /// `cell_cost` is the cost of crossing a cell, or 0 for a wall. The search ends at `margin` more than
    /// `from`.
    Route(const Terrain& terrain, glm::vec2 goal, const std::function<std::uint8_t(glm::ivec2)>& cell_cost,
          glm::vec2 from, std::uint32_t margin);

    bool leads_from(const Terrain& terrain, glm::vec2 start) const;
    /// The sum of the costs on the way, where there is one.
    std::optional<std::uint32_t> cost_from(const Terrain& terrain, glm::vec2 start) const;

    /// The centres of the cells on the way, up to `most` of them. Empty where there is no way.
    std::vector<glm::vec2> path_from(const Terrain& terrain, glm::vec2 start, std::size_t most) const;

    /// Where to head for now: a point on the way that can be walked to in a straight line.
    glm::vec2 next_turn(const Collider& collider, glm::vec3 feet) const;

    /// The roomy place that is farthest from the goal, but within `metres` of walking.
    glm::vec2 far_clearing(const Collider& collider, float metres) const;

private:
    template <typename CellCost>
    void spread(const Terrain& terrain, const CellCost& cell_cost, std::optional<glm::ivec2> from,
                std::uint32_t margin);
    std::uint32_t steps_at(glm::ivec2 cell) const;
    bool floors_allow(const Terrain& terrain, glm::ivec2 from, glm::ivec2 to) const;

    glm::vec2 goal_;
    Ledges ledges_ = Ledges::jumped;
    glm::ivec2 corner_{0};
    glm::ivec2 cells_{0};
    std::vector<std::uint32_t> steps_;  ///< from each cell of the window to the goal, across cells' sides
};

}  // namespace shamble::rules
