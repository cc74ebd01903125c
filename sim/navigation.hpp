#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "sim/census.hpp"
#include "sim/ground.hpp"
#include "sim/march.hpp"
#include "sim/tile_routes.hpp"

namespace shamble::sim {

struct NavigationDefinition {
    int layer = 0;  ///< of the ground
    Assaults assaults;
    bool fresh = true;  ///< without, there are only the near and the far march
    /// The goals are enemies as a census found them: any number, and none of them a place to stop at.
    bool to_enemies = false;
};

/// Keeps one layer's routes leading to the goals, with a fixed amount of work a tick. A short march renews
/// the ground near the goals every few ticks, a middle one some 200 m twice a second, tiles carry that on
/// over open ground, and a long one renews the whole level in slices.
///
/// A route from an older march leads to where a goal was, and there a newer march has taken over. So as
/// long as no march overwrites a newer one, the patchwork has no loops and every route ends at a goal.
class Navigation {
public:
    /// Finds all the routes at once. `ground` and `census` must outlive it.
    Navigation(Ground& ground, const Census& census, const NavigationDefinition& definition,
               std::span<const glm::vec2> goals);

    std::span<const glm::vec2> goals() const { return goals_; }
    void move_goals(std::span<const glm::vec2> goals);
    void note_change(const CellChange& change);
    /// Call when jams or the strength of barriers have changed.
    void mark_stale();

    bool has_near_work() const { return middle_.stale || middle_.march.under_way() || tiles_.under_way(); }
    bool has_far_work() const { return far_.stale || far_under_way(); }
    /// One tick's work, of which so many with work of each sort take a share.
    void advance(std::size_t sharers, std::size_t far_sharers);

    void transfer(Archive& archive);

private:
    /// A march, and when it began.
    struct Stage {
        March march;
        TileRoutes::Stamp stamp;
        bool stale = false;
    };

    void find_goal_nodes();
    void start_marches();
    void start(Stage& stage, std::size_t most_nodes);
    bool has_newer_route(glm::ivec2 node, std::uint32_t number);
    std::size_t advance(Stage& stage, std::size_t budget);
    void sweep(std::size_t budget);
    bool far_under_way() const { return far_.march.under_way() || swept_ < ground_.node_count(); }

    Ground& ground_;
    NavigationDefinition definition_;
    std::vector<glm::vec2> goals_;
    std::vector<std::optional<glm::ivec2>> goal_nodes_;
    std::vector<std::optional<glm::ivec2>> middle_goal_nodes_;  ///< when that march began
    Stage near_;
    Stage middle_;
    Stage far_;
    bool carries_on_;
    TileRoutes tiles_;
    TileRoutes::Stamp now_;
    std::int64_t travel_covered_ = 0;  ///< the goals', when the middle march last went all the way for it
    bool whole_middle_ = false;
    bool walls_changed_ = false;
    std::size_t middle_nodes_ = 0;
    std::size_t swept_;  ///< nodes checked for being out of the last far march's reach
};

}  // namespace shamble::sim
