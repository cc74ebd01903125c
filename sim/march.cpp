#include "sim/march.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <tuple>

#include "shaders/shared/sim_ground.h"

namespace shamble::sim {
namespace {

/// Nodes in one bucket are settled in any order, so it is thin: a 32nd of a node.
constexpr std::uint32_t bucket_width = March::units_per_node / 32;
constexpr std::uint32_t bucket_count = 1024;
static_assert(bucket_count * bucket_width >
              March::units_per_node * (Census::most_cost / Census::plain_cost + 1));

constexpr std::size_t foresight = 6;  ///< offers, which take about as long as a fetch from memory

/// Within this many nodes a zombie heads for the goal itself, wherever that has moved to.
constexpr float homing_nodes = 8.0F;

constexpr float pile_units = 256.0F;  ///< in a metre
constexpr float pile_slope = 0.7F;
/// Metres more that are asked of a pile, so that its top is broad enough to stand on.
constexpr float pile_margin = 1.0F;
/// A pile needs a crowd, so a climb is this much cheaper where so many are within 12 m, and a jam costs
/// nothing there.
constexpr float pile_discount = 0.6F;
constexpr float full_pile = 400.0F;
constexpr float dearest_toll = 1 << 22;  ///< in units of distance, of which a route may add up a thousand

bool is_further(const March::Offer& one, const March::Offer& other) {
    const auto key = [](const March::Offer& offer) {
        return std::tuple(offer.distance, offer.node.x, offer.node.y, offer.route, offer.goal, offer.in_view,
                          offer.pile);
    };
    return key(one) > key(other);
}

/// Opposite sides differ in the lowest bit.
constexpr std::array<glm::ivec2, 4> sides{glm::ivec2{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

bool is_open(std::uint32_t texel, glm::ivec2 way) {
    return (texel & glsl::blocked_bit(way.x, way.y)) == 0;
}

std::uint16_t route_along(glm::vec2 way, float length) {
    return glsl::pack_route(glm::ivec2(way * (glsl::route_length / length) + 256.5F) - 256);
}

}  // namespace

std::uint32_t March::Offer::routing() const {
    return route | (std::min<std::uint32_t>((pile + 255) / 256, 15) << glsl::pile_shift);
}

March::March(const MarchGrid& grid)
    : grid_(grid),
      pile_slope_(static_cast<std::uint32_t>(pile_units * pile_slope * grid.cell_size)),
      // Rows of a power of two would all fall into the same sets of the processor's cache.
      row_length_(grid.cells.x | 8),
      buckets_(bucket_count) {
    forget();
}

void March::start(std::uint32_t number, std::span<const std::optional<glm::ivec2>> goals,
                  std::size_t most_nodes) {
    start_from(number, {}, {}, most_nodes);
    for (const std::optional<glm::ivec2>& goal : goals) {
        goals_.push_back(goal.value_or(glm::ivec2(0)));
        if (goal) {
            at(*goal) = {.march = number_};
            queue(straight_from(*goal, goals_.size() - 1));
        }
    }
}

void March::start_from(std::uint32_t number, std::span<const glm::ivec2> goals, std::span<const Offer> offers,
                       std::size_t most_nodes) {
    number_ = number;
    nodes_left_ = most_nodes;
    for (; queued_ > 0; ++bucket_) {
        queued_ -= buckets_[bucket_ % bucket_count].size();
        buckets_[bucket_ % bucket_count].clear();
    }
    later_.clear();
    bucket_ = 0;
    goals_.assign(goals.begin(), goals.end());
    for (const Offer& offer : offers) {
        at(offer.node) = {
            .first_distance = offer.distance, .march = number_, .in_view = offer.in_view, .goal = offer.goal};
        queue(offer.in_view ? straight_from(offer.node, offer.goal) : offer);
    }
}

std::uint32_t March::settled_by(glm::ivec2 node) const {
    return at(node).settled != 0 ? at(node).march : 0;
}

void March::forget() {
    // Fresh zero pages cost nothing until they are touched, and short marches touch few of a large level's.
    nodes_.reset(
        static_cast<Node*>(std::calloc(static_cast<std::size_t>(row_length_) * grid_.cells.y, sizeof(Node))));
    if (!nodes_) {
        throw std::bad_alloc();
    }
}

glm::ivec2 March::upcoming() const {
    const std::vector<Offer>& bucket = buckets_[bucket_ % bucket_count];
    if (bucket.size() > foresight) {
        return bucket[bucket.size() - 1 - foresight].node;
    }
    const std::vector<Offer>& next = buckets_[(bucket_ + 1) % bucket_count];
    const std::size_t from_back = foresight - bucket.size();
    return next.size() > from_back ? next[next.size() - 1 - from_back].node : glm::ivec2(0);
}

std::optional<March::Offer> March::settle() {
    while (under_way()) {
        std::vector<Offer>& bucket = buckets_[bucket_ % bucket_count];
        if (bucket.empty()) {
            bucket_ = queued_ > 0 ? bucket_ + 1 : later_.front().distance / bucket_width;
            while (!later_.empty() && later_.front().distance / bucket_width <= bucket_) {
                std::ranges::pop_heap(later_, is_further);
                queue(later_.back());
                later_.pop_back();
            }
            continue;
        }
        // GCC drops a call to a function that does only this.
        const glm::ivec2 soon = upcoming();
        for (const int row : {std::max(soon.y - 1, 0), soon.y, std::min(soon.y + 1, grid_.cells.y - 1)}) {
            __builtin_prefetch(&at({soon.x, row}));
            __builtin_prefetch(&grid_.texels[grid_.index_of({soon.x, row})]);
        }
        const Offer taken = bucket.back();
        bucket.pop_back();
        --queued_;
        if (settled_by(taken.node) != number_) {
            --nodes_left_;
            at(taken.node) = {.march = number_, .settled = 1, .in_view = taken.in_view, .goal = taken.goal};
            return taken;
        }
    }
    return std::nullopt;
}

void March::spread(const Offer& settled) {
    const std::uint32_t walls = texel(settled.node);
    const std::uint32_t cost =
        settled.pile > 0 ? Census::plain_cost : grid_.census->cost_at(middle_of(settled.node));
    const float step = static_cast<float>(cost) * (float{units_per_node} / Census::plain_cost);
    for (std::uint32_t side = 0; side < sides.size(); ++side) {
        const glm::ivec2 next = settled.node + sides[side];
        if (grid_.relief == nullptr) {
            if (is_open(walls, sides[side]) && settled_by(next) != number_) {
                reach_out(settled, side, step);
            }
        } else if (grid_.contains(next) && settled_by(next) != number_) {
            cross_to(settled, side, step);
        }
    }
}

/// A way that has a toll leads straight over or through what is in it.
void March::cross_to(const Offer& from, std::uint32_t side, float step) {
    const glm::ivec2 node = from.node + sides[side];
    const std::uint32_t start = grid_.relief->texel(node);
    const std::uint32_t end = grid_.relief->texel(from.node);
    const std::optional<Relief::Crossing> crossing =
        (start | end) == 0 ? Relief::Crossing{} : grid_.relief->crossing(start, end, grid_.assaults);
    if (crossing && crossing->toll == 0.0F) {
        reach_out(from, side, step);
    } else if (crossing) {
        const auto crowd =
            static_cast<float>(crossing->pile > 0.0F ? grid_.census->count_round(middle_of(node)) : 0);
        const float metres = crossing->toll * (1.0F - pile_discount * std::min(crowd / full_pile, 1.0F));
        const float toll = std::min(metres / grid_.cell_size * units_per_node, dearest_toll);
        const float pile = crossing->pile > 0.0F ? pile_units * (crossing->pile + pile_margin) : 0.0F;
        queue({node, from.distance + static_cast<std::uint32_t>(step + toll), route_along(-sides[side], 1.0F),
               from.goal, false, static_cast<std::uint32_t>(pile)});
    }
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
    return is_open(texel(from.node + way), inwards) && diagonal.march == number_ && diagonal.in_view != 0 &&
           diagonal.goal == from.goal;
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
    const std::uint32_t pile = from.pile - std::min(from.pile, pile_slope_);
    if (from.in_view && step == units_per_node && stays_in_view(from, sides[side])) {
        known.in_view = 1;
        known.goal = from.goal;
        queue(straight_from(node, from.goal));
    } else if (first) {
        queue({node, from.distance + static_cast<std::uint32_t>(step), route_along(-sides[side], 1.0F),
               from.goal, false, pile});
    } else if ((known.first_side ^ side) > 1 && (known.in_view == 0 || known.goal != from.goal)) {
        // The front that has passed both neighbours, one on each axis, at the speed of one step a node.
        const float lead = std::clamp(
            static_cast<float>(static_cast<int>(from.distance - known.first_distance)), -step, step);
        const float rise = 0.5F * (lead + std::sqrt(2.0F * step * step - lead * lead));
        const glm::ivec2 earlier = -sides[known.first_side];
        // Two ways round a corner must not add up to one into it.
        const bool cornered = !is_open(texel(node), earlier - sides[side]);
        const glm::vec2 way = cornered ? glm::vec2(earlier) * step
                                       : glm::vec2(earlier) * rise - glm::vec2(sides[side]) * (rise - lead);
        queue({node, known.first_distance + static_cast<std::uint32_t>(rise), route_along(way, step),
               from.goal, false, pile});
    }
}

void March::queue(const Offer& offer) {
    if (offer.distance / bucket_width >= bucket_ + bucket_count) {
        later_.push_back(offer);
        std::ranges::push_heap(later_, is_further);
        return;
    }
    buckets_[std::max(offer.distance / bucket_width, bucket_) % bucket_count].push_back(offer);
    ++queued_;
}

void March::transfer(Archive& archive) {
    archive.values(number_, bucket_, nodes_left_);
    archive.list(goals_, most_goals);
    if (number_ > 0) {
        archive.fixed(std::span(nodes_.get(), static_cast<std::size_t>(row_length_) * grid_.cells.y));
    }
    const auto transfer_offers = [&](std::vector<Offer>& offers) {
        archive.list(offers, 8 * grid_.cell_count() + most_goals);
        archive.require(std::ranges::all_of(offers, [this](const Offer& offer) {
            return grid_.contains(offer.node) && (!offer.in_view || offer.goal < goals_.size());
        }));
    };
    queued_ = 0;
    for (std::vector<Offer>& bucket : buckets_) {
        transfer_offers(bucket);
        queued_ += bucket.size();
    }
    transfer_offers(later_);
}

}  // namespace shamble::sim
