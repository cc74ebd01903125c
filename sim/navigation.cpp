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
    std::size_t middle_nodes = 128'000;  ///< a disc of 200 nodes' radius
    /// Until the goals have gone so many nodes, it stops at half the radius. Beyond, routes are off by 2
    /// degrees.
    std::int64_t middle_travel = 4;
    std::size_t middle_ticks = 29;
    std::size_t tiles_a_tick = 1000;
    std::size_t far_ticks = 90;  ///< that a whole level should take, within these limits:
    std::size_t least_far_nodes_a_tick = 128;
    std::size_t most_far_nodes_a_tick = 1024;
    std::size_t swept_for_a_node = 16;
};
constexpr Schedule schedule;
constexpr float enemies_travel = 1.0F;  ///< metres, from one census to the next
constexpr std::size_t most_enemy_goals = 1U << 20U;

MarchGrid grid_of(const Ground& ground, const Census& census, const NavigationDefinition& definition) {
    return {{ground.size(), ground.nodes().cell_size},
            ground.texels(definition.layer).data(),
            ground.nodes().offset,
            &census,
            ground.relief(),
            definition.assaults};
}

/// The furthest that a goal has gone, in a march's units. A new one may be anywhere.
std::int64_t travel_between(std::span<const std::optional<glm::ivec2>> before,
                            std::span<const std::optional<glm::ivec2>> after) {
    float furthest = before.size() == after.size() ? 0.0F : 4.0F * most_level_cells_a_side;
    for (std::size_t goal = 0; goal < std::min(before.size(), after.size()); ++goal) {
        const glm::ivec2 way = before[goal].value_or(glm::ivec2(0)) - after[goal].value_or(glm::ivec2(0));
        furthest = std::max(furthest, glm::length(glm::vec2(way)));
    }
    return static_cast<std::int64_t>(furthest * March::units_per_node);
}

void transfer_nodes(Archive& archive, std::vector<std::optional<glm::ivec2>>& nodes, glm::ivec2 size) {
    std::vector<glm::ivec2> plain(nodes.size());
    std::ranges::transform(nodes, plain.begin(),
                           [](std::optional<glm::ivec2> node) { return node.value_or(glm::ivec2(-1)); });
    archive.list(plain, most_enemy_goals);
    nodes.resize(plain.size());
    std::ranges::transform(plain, nodes.begin(), [size](glm::ivec2 node) {
        return CellGrid{size}.contains(node) ? std::optional(node) : std::nullopt;
    });
}

}  // namespace

Navigation::Navigation(Ground& ground, const Census& census, const NavigationDefinition& definition,
                       std::span<const glm::vec2> goals)
    : ground_(ground),
      definition_(definition),
      goals_(goals.begin(), goals.end()),
      near_{March(grid_of(ground, census, definition))},
      middle_{March(grid_of(ground, census, definition))},
      far_{March(grid_of(ground, census, definition)), {}, true},
      carries_on_(definition.fresh && ground.node_count() > schedule.middle_nodes),
      tiles_(ground, definition.layer, grid_of(ground, census, definition), carries_on_),
      swept_(ground.node_count()) {
    find_goal_nodes();
    start_marches();
    sweep(advance(far_, std::numeric_limits<std::uint32_t>::max()));
}

void Navigation::move_goals(std::span<const glm::vec2> goals) {
    if (std::ranges::equal(goals, goals_)) {
        return;
    }
    goals_.assign(goals.begin(), goals.end());
    if (definition_.to_enemies) {
        now_.goals_travel +=
            static_cast<std::int64_t>(enemies_travel / ground_.nodes().cell_size * March::units_per_node);
        middle_.stale = far_.stale = true;
        return;
    }
    const std::vector<std::optional<glm::ivec2>> before = goal_nodes_;
    find_goal_nodes();
    if (goal_nodes_ != before) {
        now_.goals_travel += travel_between(before, goal_nodes_);
        near_.stale = far_.stale = true;
        middle_.stale = definition_.fresh;
    }
}

void Navigation::note_change(const CellChange& change) {
    tiles_.find_open_tiles(change);
    mark_stale();
    middle_.stale = walls_changed_ = definition_.fresh;
}

void Navigation::mark_stale() {
    far_.stale = true;
    if (!definition_.to_enemies) {
        find_goal_nodes();
        near_.stale = true;
    }
}

void Navigation::find_goal_nodes() {
    goal_nodes_.clear();
    for (const glm::vec2 goal : goals_) {
        goal_nodes_.push_back(ground_.open_node_near(goal));
    }
}

void Navigation::advance(std::size_t sharers, std::size_t far_sharers) {
    start_marches();
    advance(near_, schedule.near_nodes_a_tick);

    const bool middle_ran = middle_.march.under_way();
    advance(middle_, middle_nodes_ / schedule.middle_ticks / sharers + 1);
    if (middle_ran && !middle_.march.under_way() && carries_on_) {
        tiles_.carry_on(middle_.march, middle_.stamp, middle_goal_nodes_, whole_middle_);
    }
    const bool all_busy = middle_ran && tiles_.under_way();
    tiles_.advance(schedule.tiles_a_tick / sharers);

    const std::size_t far_nodes =
        all_busy ? 0 : std::min(ground_.node_count() / schedule.far_ticks, schedule.most_far_nodes_a_tick);
    sweep(advance(far_, std::max(far_nodes / far_sharers, schedule.least_far_nodes_a_tick)));
}

// No march starts while one that is quicker is under way, unless that starts again too. So none is ever older
// than a slower one.
void Navigation::start_marches() {
    const bool start_middle = middle_.stale && !middle_.march.under_way();
    const bool start_far = far_.stale && !far_under_way() && !middle_.march.under_way();
    if (!start_middle && (near_.march.under_way() || !(near_.stale || start_far))) {
        return;
    }
    if (now_.number == March::last_number) {
        if (far_under_way() || middle_.march.under_way() || tiles_.under_way()) {
            return;
        }
        for (Stage* stage : {&near_, &middle_, &far_}) {
            stage->march.forget();
        }
        tiles_.forget();
        now_.number = 0;
    }
    ++now_.number;
    if (definition_.to_enemies) {
        find_goal_nodes();
    }
    if (near_.stale || near_.march.under_way()) {
        start(near_, schedule.near_nodes + schedule.near_nodes_a_goal * goals_.size());
    }
    if (start_middle) {
        // Tiles too are no match for the far march's routes unless the goals have left those behind.
        const bool went_far =
            now_.goals_travel - travel_covered_ >= schedule.middle_travel * March::units_per_node;
        travel_covered_ = went_far ? now_.goals_travel : travel_covered_;
        whole_middle_ = std::exchange(walls_changed_, false) || went_far || definition_.to_enemies;
        middle_nodes_ = std::min(schedule.middle_nodes / (whole_middle_ ? 1 : 4), ground_.node_count());
        start(middle_, middle_nodes_);
        middle_goal_nodes_ = carries_on_ && !definition_.to_enemies ? goal_nodes_ : middle_goal_nodes_;
    }
    if (start_far) {
        start(far_, ground_.node_count());
        swept_ = 0;
    }
}

void Navigation::start(Stage& stage, std::size_t most_nodes) {
    stage.stamp = now_;
    stage.stale = false;
    if (!definition_.to_enemies) {
        return stage.march.start(now_.number, goal_nodes_, most_nodes);
    }
    std::vector<March::Offer> enemies;
    for (const std::optional<glm::ivec2>& node : goal_nodes_) {
        if (node) {
            enemies.push_back({*node, 0, glsl::no_route});
        }
    }
    stage.march.start_from(now_.number, {}, enemies, most_nodes);
}

bool Navigation::has_newer_route(glm::ivec2 node, std::uint32_t number) {
    // Asking a march is a cache miss, which its tile mostly spares.
    return tiles_.newest_at(node) > number && std::max({tiles_.filled_at(node), near_.march.settled_by(node),
                                                        middle_.march.settled_by(node)}) > number;
}

/// Returns what is left of the budget. Nearly all the time is spent here, so all that it calls is inlined.
[[gnu::flatten]] std::size_t Navigation::advance(Stage& stage, std::size_t budget) {
    const bool followed = carries_on_ && &stage == &middle_;
    for (; budget > 0 && stage.march.under_way(); --budget) {
        const std::optional<March::Offer> settled = stage.march.settle();
        if (!settled) {
            continue;
        }
        stage.march.spread(*settled);
        if (!has_newer_route(settled->node, stage.stamp.number)) {
            ground_.set_route(definition_.layer, settled->node, settled->routing());
            tiles_.note(*settled, stage.stamp);
        }
        if (followed) {
            tiles_.follow(*settled);
        }
    }
    return budget;
}

/// What the far march never came to is sealed off.
void Navigation::sweep(std::size_t budget) {
    const int width = ground_.size().x;
    const std::uint32_t number = far_.stamp.number;
    glm::ivec2 node(swept_ % width, swept_ / width);
    for (std::size_t spent = 0; spent < budget * schedule.swept_for_a_node && swept_ < ground_.node_count();
         ++swept_) {
        const bool sealed = far_.march.settled_by(node) != number && !has_newer_route(node, number) &&
                            ground_.set_route(definition_.layer, node, glsl::no_route);
        spent += sealed ? schedule.swept_for_a_node : 1;
        node = node.x + 1 < width ? glm::ivec2(node.x + 1, node.y) : glm::ivec2(0, node.y + 1);
    }
}

void Navigation::transfer(Archive& archive) {
    archive.list(goals_, definition_.to_enemies ? most_enemy_goals : most_goals);
    transfer_nodes(archive, goal_nodes_, ground_.size());
    transfer_nodes(archive, middle_goal_nodes_, ground_.size());
    for (Stage* stage : {&near_, &middle_, &far_}) {
        stage->march.transfer(archive);
        archive.values(stage->stamp.number, stage->stamp.goals_travel, stage->stale);
    }
    tiles_.transfer(archive);
    archive.values(now_.number, now_.goals_travel, travel_covered_, whole_middle_, walls_changed_,
                   middle_nodes_, swept_);
}

}  // namespace shamble::sim
