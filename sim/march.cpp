#include "sim/march.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace shamble::sim {
namespace {

constexpr std::uint32_t units_per_node = 256;
/// Nodes in one bucket are settled in any order, so it is thin: a 32nd of a node.
constexpr std::uint32_t bucket_width = units_per_node / 32;
constexpr std::uint32_t bucket_count = 1024;
static_assert(bucket_count * bucket_width > units_per_node * (Census::most_cost / Census::plain_cost + 1));

/// Within this many nodes a zombie heads for the goal itself, wherever that has moved to.
constexpr float homing_nodes = 8.0F;

/// Opposite sides differ in the lowest bit.
constexpr std::array<glm::ivec2, 4> sides{glm::ivec2{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

bool is_open(std::uint32_t texel, glm::ivec2 way) {
    return (texel & glsl::blocked_bit(way.x, way.y)) == 0;
}

std::uint16_t route_along(glm::vec2 way, float length) {
    return glsl::pack_route(glm::ivec2(way * (glsl::route_length / length) + 256.5F) - 256);
}

}  // namespace

March::March(const Ground& ground, const Census& census)
    : ground_(ground),
      census_(census),
      // Rows of a power of two would all fall into the same sets of the processor's cache.
      row_length_(ground.size().x | 8),
      buckets_(bucket_count) {
    forget();
}

void March::start(std::uint32_t number, std::span<const std::optional<glm::ivec2>> goals,
                  std::size_t most_nodes) {
    number_ = number;
    nodes_left_ = most_nodes;
    for (; queued_ > 0; ++bucket_) {
        queued_ -= buckets_[bucket_ % bucket_count].size();
        buckets_[bucket_ % bucket_count].clear();
    }
    bucket_ = 0;
    goals_.clear();
    for (const std::optional<glm::ivec2>& goal : goals) {
        goals_.push_back(goal.value_or(glm::ivec2(0)));
        if (goal) {
            at(*goal) = {.march = number_};
            queue(straight_from(*goal, goals_.size() - 1));
        }
    }
}

std::uint32_t March::settled_by(glm::ivec2 node) const {
    return at(node).settled != 0 ? at(node).march : 0;
}

void March::forget() {
    // Fresh zero pages cost nothing until they are touched, and short marches touch few of a large level's.
    nodes_.reset(static_cast<Node*>(
        std::calloc(static_cast<std::size_t>(row_length_) * ground_.size().y, sizeof(Node))));
    if (!nodes_) {
        throw std::bad_alloc();
    }
}

std::optional<March::Settled> March::advance() {
    while (under_way()) {
        std::vector<Offer>& bucket = buckets_[bucket_ % bucket_count];
        if (bucket.empty()) {
            ++bucket_;
            continue;
        }
        const Offer taken = bucket.back();
        bucket.pop_back();
        --queued_;
        if (at(taken.node).settled != 0) {
            continue;
        }
        --nodes_left_;
        at(taken.node) = {.march = number_, .settled = 1, .in_view = taken.in_view, .goal = taken.goal};

        const std::uint32_t texel = ground_.texel(taken.node);
        const std::uint32_t cost = census_.cost_at(ground_.nodes().point_at(glm::vec2(taken.node) + 0.5F));
        const float step = static_cast<float>(cost) * (float{units_per_node} / Census::plain_cost);
        for (std::uint32_t side = 0; side < sides.size(); ++side) {
            if (is_open(texel, sides[side]) && settled_by(taken.node + sides[side]) != number_) {
                reach_out(taken, side, step);
            }
        }
        return Settled{taken.node, taken.route};
    }
    return std::nullopt;
}

/// The line from a node to the goal passes between the next node along its longer axis and the next
/// diagonally, so the node is in view if both of those are.
bool March::stays_in_view(const Offer& from, glm::ivec2 way) const {
    const glm::ivec2 from_goal = from.node + way - goals_[from.goal];
    const glm::ivec2 across = from_goal * (1 - glm::abs(way));
    if (from_goal.x * way.x + from_goal.y * way.y < std::abs(across.x + across.y)) {
        return false;
    }
    const glm::ivec2 inwards = -glm::sign(across);
    const Node& diagonal = at(from.node + inwards);
    return is_open(ground_.texel(from.node + way), inwards) && diagonal.march == number_ &&
           diagonal.in_view != 0 && diagonal.goal == from.goal;
}

March::Offer March::straight_from(glm::ivec2 node, std::uint8_t goal) const {
    const glm::vec2 way(goals_[goal] - node);
    const float length = glm::length(way);
    const auto homing = static_cast<std::uint16_t>(glsl::route_to_goal | (goal << 8U));
    return {node, static_cast<std::uint32_t>(length * units_per_node),
            length <= homing_nodes ? homing : route_along(way, length), goal, true};
}

/// `step` is the cost of crossing a node.
void March::reach_out(const Offer& from, std::uint32_t side, float step) {
    const glm::ivec2 node = from.node + sides[side];
    Node& known = at(node);
    const bool first = known.march != number_;
    if (first) {
        known = {.first_distance = from.distance, .march = number_, .first_side = side};
    }
    if (from.in_view && step == units_per_node && stays_in_view(from, sides[side])) {
        known.in_view = 1;
        known.goal = from.goal;
        queue(straight_from(node, from.goal));
    } else if (first) {
        queue({node, from.distance + static_cast<std::uint32_t>(step), route_along(-sides[side], 1.0F),
               from.goal});
    } else if ((known.first_side ^ side) > 1 && (known.in_view == 0 || known.goal != from.goal)) {
        // The front that has passed both neighbours, one on each axis, at the speed of one step a node.
        const float lead = std::clamp(
            static_cast<float>(static_cast<int>(from.distance - known.first_distance)), -step, step);
        const float rise = 0.5F * (lead + std::sqrt(2.0F * step * step - lead * lead));
        const glm::ivec2 earlier = -sides[known.first_side];
        // Two ways round a corner must not add up to one into it.
        const bool cornered = !is_open(ground_.texel(node), earlier - sides[side]);
        const glm::vec2 way = cornered ? glm::vec2(earlier) * step
                                       : glm::vec2(earlier) * rise - glm::vec2(sides[side]) * (rise - lead);
        queue({node, known.first_distance + static_cast<std::uint32_t>(rise), route_along(way, step),
               from.goal});
    }
}

void March::queue(const Offer& offer) {
    buckets_[std::max(offer.distance / bucket_width, bucket_) % bucket_count].push_back(offer);
    ++queued_;
}

}  // namespace shamble::sim
