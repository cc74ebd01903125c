#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "sim/census.hpp"
#include "sim/ground.hpp"
#include "sim/march.hpp"

namespace shamble::sim {

/// Keeps the routes leading to the goals, with a fixed amount of work a tick. A short march renews the
/// ground near the goals every few ticks, and a long one renews the whole level in slices.
///
/// A route from an older march leads to where a goal was, and there a newer march has taken over. So as
/// long as no march overwrites a newer one, the patchwork has no loops and every route ends at a goal.
class Navigation {
public:
    /// Finds all the routes at once. `ground` and `census` must outlive it.
    Navigation(Ground& ground, const Census& census, std::span<const glm::vec2> goals);

    std::span<const glm::vec2> goals() const { return goals_; }
    void move_goals(std::span<const glm::vec2> goals);
    /// Call when walls or jams have changed.
    void mark_stale();

    /// One tick's work.
    void advance();

private:
    void find_goal_nodes();
    void start_marches();
    void advance_near(std::size_t budget);
    void advance_far(std::size_t budget);
    bool far_under_way() const { return far_.under_way() || swept_ < ground_.node_count(); }

    Ground& ground_;
    std::vector<glm::vec2> goals_;
    std::vector<std::optional<glm::ivec2>> goal_nodes_;
    March near_;
    March far_;
    Rectangle near_bounds_;  ///< of the nodes that near marches have settled since the far one began
    std::uint32_t marches_ = 0;
    std::size_t swept_;  ///< nodes checked for being out of the last far march's reach
    bool near_stale_ = false;
    bool far_stale_ = true;
};

}  // namespace shamble::sim
