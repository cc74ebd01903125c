#include "sim/navigation.hpp"

#include <algorithm>
#include <limits>

namespace shamble::sim {
namespace {

/// Work is counted in settled nodes.
struct Schedule {
    std::size_t near_nodes = 2400;
    std::size_t near_nodes_a_goal = 200;
    std::size_t near_nodes_a_tick = 384;
    std::size_t far_ticks = 90;  ///< that a whole level should take, within these limits:
    std::size_t least_far_nodes_a_tick = 128;
    std::size_t most_far_nodes_a_tick = 1024;
    std::size_t swept_for_a_node = 16;
};
constexpr Schedule schedule;
static_assert(schedule.near_nodes_a_tick + schedule.most_far_nodes_a_tick <= Ground::most_route_changes);

}  // namespace

Navigation::Navigation(Ground& ground, const Census& census, std::span<const glm::vec2> goals)
    : ground_(ground), near_(ground, census), far_(ground, census), swept_(ground.node_count()) {
    move_goals(goals);
    near_stale_ = false;
    start_marches();
    advance_far(std::numeric_limits<std::uint32_t>::max());
}

void Navigation::move_goals(std::span<const glm::vec2> goals) {
    if (std::ranges::equal(goals, goals_)) {
        return;
    }
    goals_.assign(goals.begin(), goals.end());
    const std::vector<std::optional<glm::ivec2>> before = goal_nodes_;
    find_goal_nodes();
    if (goal_nodes_ != before) {
        near_stale_ = far_stale_ = true;
    }
}

void Navigation::mark_stale() {
    find_goal_nodes();
    near_stale_ = far_stale_ = true;
}

void Navigation::find_goal_nodes() {
    goal_nodes_.clear();
    for (const glm::vec2 goal : goals_) {
        goal_nodes_.push_back(ground_.open_node_near(goal));
    }
}

void Navigation::advance() {
    start_marches();
    advance_near(schedule.near_nodes_a_tick);
    advance_far(std::clamp(ground_.node_count() / schedule.far_ticks, schedule.least_far_nodes_a_tick,
                           schedule.most_far_nodes_a_tick));
}

// Marches start only between near ones, so a near march is never older than the far one.
void Navigation::start_marches() {
    const bool start_far = far_stale_ && !far_under_way();
    if (near_.under_way() || !(near_stale_ || start_far)) {
        return;
    }
    if (marches_ == March::last_number) {
        if (far_under_way()) {
            return;
        }
        near_.forget();
        far_.forget();
        marches_ = 0;
    }
    ++marches_;
    if (near_stale_) {
        near_.start(marches_, goal_nodes_, schedule.near_nodes + schedule.near_nodes_a_goal * goals_.size());
        near_stale_ = false;
    }
    if (start_far) {
        far_.start(marches_, goal_nodes_, ground_.node_count());
        swept_ = 0;
        near_bounds_ = {};
        far_stale_ = false;
    }
}

void Navigation::advance_near(std::size_t budget) {
    for (; budget > 0 && near_.under_way(); --budget) {
        if (const std::optional<March::Settled> settled = near_.advance()) {
            ground_.set_route(settled->node, settled->route);
            near_bounds_.include(settled->node);
        }
    }
}

void Navigation::advance_far(std::size_t budget) {
    const auto overwrite = [this](glm::ivec2 node, std::uint32_t route) {
        // Asking the near march is a cache miss, which the bounds mostly spare.
        const glm::vec2 place(node);
        const bool newer = glm::min(glm::max(place, near_bounds_.low), near_bounds_.high) == place &&
                           near_.settled_by(node) > far_.number();
        return !newer && ground_.set_route(node, route);
    };
    for (; budget > 0 && far_.under_way(); --budget) {
        if (const std::optional<March::Settled> settled = far_.advance()) {
            overwrite(settled->node, settled->route);
        }
    }

    // What the march never came to is sealed off.
    const int width = ground_.size().x;
    glm::ivec2 node(swept_ % width, swept_ / width);
    for (std::size_t spent = 0; spent < budget * schedule.swept_for_a_node && swept_ < ground_.node_count();
         ++swept_) {
        const bool sealed = far_.settled_by(node) != far_.number() && overwrite(node, glsl::no_route);
        spent += sealed ? schedule.swept_for_a_node : 1;
        node = node.x + 1 < width ? glm::ivec2(node.x + 1, node.y) : glm::ivec2(0, node.y + 1);
    }
}

}  // namespace shamble::sim
