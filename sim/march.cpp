#include "sim/march.hpp"

#include <algorithm>
#include <cmath>

namespace shamble::sim {
namespace {

constexpr std::uint32_t units_per_node = 256;
constexpr std::uint32_t unknown_distance = 0xFFFF0000U;
/// Nodes in one bucket are settled in any order, so it is thin: a 32nd of a node.
constexpr std::uint32_t bucket_width = units_per_node / 32;
constexpr std::uint32_t bucket_count = 1024;
static_assert(bucket_count * bucket_width > units_per_node * (Survey::most_cost / Survey::plain_cost + 1));

/// Within this many nodes a zombie heads for the goal itself, wherever that has moved to.
constexpr float homing_nodes = 8.0F;

constexpr std::array<glm::ivec2, 4> sides{glm::ivec2{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

bool is_open(std::uint32_t texel, glm::ivec2 way) {
    return (texel & glsl::blocked_bit(way.x, way.y)) == 0;
}

std::uint32_t route_along(glm::vec2 way) {
    const float scale = glsl::route_length / std::sqrt(way.x * way.x + way.y * way.y);
    return glsl::pack_route(glm::ivec2(way * scale + 256.5F) - 256);
}

}  // namespace

March::March(const Ground& ground, const Survey& survey)
    : ground_(ground), survey_(survey), nodes_(ground.node_count()), buckets_(bucket_count) {}

void March::start(std::uint32_t number, std::span<const std::optional<glm::ivec2>> goals,
                  std::optional<int> reach) {
    number_ = number;
    furthest_ = reach ? *reach * units_per_node : unknown_distance - 1;
    bucket_ = 0;
    goals_.clear();
    for (const std::optional<glm::ivec2>& goal : goals) {
        goals_.push_back(goal.value_or(glm::ivec2(0)));
        if (goal) {
            offer(*goal, 0, goals_.size() - 1, true);
        }
    }
}

std::uint32_t March::settled_by(glm::ivec2 node) const {
    return at(node).settled != 0 ? at(node).march : 0;
}

void March::forget() {
    std::fill(nodes_.begin(), nodes_.end(), Node{});
}

std::optional<March::Settled> March::advance() {
    while (queued_ > 0) {
        std::vector<glm::ivec2>& bucket = buckets_[bucket_ % bucket_count];
        if (bucket.empty()) {
            ++bucket_;
            continue;
        }
        const glm::ivec2 node = bucket.back();
        bucket.pop_back();
        --queued_;
        if (at(node).settled != 0) {
            continue;
        }
        at(node).settled = 1;
        for (const glm::ivec2 way : sides) {
            if (is_open(ground_.texel(node), way)) {
                reach_out(node, way);
            }
        }
        return Settled{node, route_of(node)};
    }
    return std::nullopt;
}

/// The distances of the settled nodes on each of the `sides`.
std::array<std::uint32_t, 4> March::settled_around(glm::ivec2 node) const {
    std::array<std::uint32_t, 4> distances{};
    const std::uint32_t texel = ground_.texel(node);
    for (std::size_t side = 0; side < sides.size(); ++side) {
        const bool known = is_open(texel, sides[side]) && settled_by(node + sides[side]) == number_;
        distances[side] = known ? at(node + sides[side]).distance : unknown_distance;
    }
    return distances;
}

/// The line from a node to the goal passes between the next node along its longer axis and the next
/// diagonally, so the node is in view if both of those are.
bool March::stays_in_view(glm::ivec2 from, glm::ivec2 way) const {
    const glm::ivec2 from_goal = from + way - goals_[at(from).goal];
    const glm::ivec2 across = from_goal * (1 - glm::abs(way));
    if (at(from).in_view == 0 || from_goal.x * way.x + from_goal.y * way.y < std::abs(across.x + across.y)) {
        return false;
    }
    const glm::ivec2 inwards = -glm::sign(across);
    const Node& diagonal = at(from + inwards);
    return is_open(ground_.texel(from + way), inwards) && diagonal.march == number_ && diagonal.in_view != 0;
}

void March::reach_out(glm::ivec2 from, glm::ivec2 way) {
    const glm::ivec2 node = from + way;
    const std::uint32_t goal = at(from).goal;
    const Node& known = at(node);
    if (known.march == number_ && (known.settled != 0 || (known.in_view != 0 && known.goal == goal))) {
        return;
    }
    const std::uint32_t cost = survey_.cost_at(ground_.nodes().point_at(glm::vec2(node) + 0.5F));
    if (cost == Survey::plain_cost && stays_in_view(from, way)) {
        const float length = glm::length(glm::vec2(node - goals_[goal]));
        offer(node, static_cast<std::uint32_t>(length * units_per_node), goal, true);
        return;
    }
    // The distance d at which the slope over the nearer neighbour on each axis is the cost of a step.
    const std::array<std::uint32_t, 4> around = settled_around(node);
    const std::uint32_t along_x = std::min(around[0], around[1]);
    const std::uint32_t along_y = std::min(around[2], around[3]);
    const std::uint32_t nearer = std::min(along_x, along_y);
    const auto step = static_cast<float>(cost * units_per_node) / Survey::plain_cost;
    const auto lead = std::min(static_cast<float>(std::max(along_x, along_y) - nearer), step);
    const float rise = 0.5F * (lead + std::sqrt(2.0F * step * step - lead * lead) + 1.0F);
    // An obstacle that came since `from` was reached may have left no neighbour.
    if (nearer != unknown_distance) {
        offer(node, nearer + static_cast<std::uint32_t>(rise), goal, false);
    }
}

void March::offer(glm::ivec2 node, std::uint32_t distance, std::uint32_t goal, bool in_view) {
    Node& known = at(node);
    const bool exact_for_estimate = in_view && known.in_view == 0 && known.goal == goal;
    if (distance > furthest_ ||
        (known.march == number_ && known.distance <= distance && !exact_for_estimate)) {
        return;
    }
    known = {
        .distance = distance, .march = number_, .settled = 0, .in_view = in_view ? 1U : 0U, .goal = goal};
    buckets_[std::max(distance / bucket_width, bucket_) % bucket_count].push_back(node);
    ++queued_;
}

std::uint32_t March::route_of(glm::ivec2 node) const {
    const Node& known = at(node);
    const glm::vec2 to_goal(goals_[known.goal] - node);
    if (known.in_view != 0) {
        const bool near = glm::dot(to_goal, to_goal) <= homing_nodes * homing_nodes;
        return near ? glsl::route_to_goal | (static_cast<std::uint32_t>(known.goal) << 8U)
                    : route_along(to_goal);
    }
    const std::array<std::uint32_t, 4> around = settled_around(node);
    const auto fall = [&known](std::uint32_t back, std::uint32_t forth) {
        const std::uint32_t lowest = std::min({back, forth, known.distance});
        return static_cast<float>(known.distance - lowest) * (back <= forth ? -1.0F : 1.0F);
    };
    glm::vec2 way(fall(around[0], around[1]), fall(around[2], around[3]));
    if (way == glm::vec2(0.0F)) {
        return route_along(to_goal);
    }
    // Two ways round a corner must not add up to one into it.
    if (way.x != 0.0F && way.y != 0.0F && !is_open(ground_.texel(node), glm::ivec2(glm::sign(way)))) {
        way[std::abs(way.x) < std::abs(way.y) ? 0 : 1] = 0.0F;
    }
    return route_along(way);
}

}  // namespace shamble::sim
