#include "simulator/crowd_history.hpp"

#include <algorithm>

#include "core/random.hpp"

namespace shamble::simulator {
namespace {

struct RecordingRules {
    std::size_t most_trails = 250;
    std::size_t most_points_a_trail = 4096;
    float least_step = 0.2F;          ///< metres from one point of a trail to the next
    float least_node_spacing = 1.0F;  ///< metres
    float most_nodes_a_side = 2048.0F;
    // A snapshot stalls the GPU and costs far more than a tick, so a large horde has fewer.
    std::uint64_t zombies_a_tick_between = 2000;
    std::uint64_t fewest_ticks_between = 12;
    std::uint64_t most_ticks_between = 90;
};
constexpr RecordingRules recording_rules;

void keep_every_other(std::vector<glm::vec2>& points) {
    for (std::size_t index = 0; 2 * index < points.size(); ++index) {
        points[index] = points[2 * index];
    }
    points.resize(points.size() / 2);
}

}  // namespace

CrowdHistory::CrowdHistory(glm::vec2 level_size)
    : node_spacing_(std::max(recording_rules.least_node_spacing,
                             std::max(level_size.x, level_size.y) / recording_rules.most_nodes_a_side)),
      nodes_(glm::ivec2(level_size / node_spacing_) + 2),
      peaks_(static_cast<std::size_t>(nodes_.x) * nodes_.y),
      counts_(peaks_.size()) {}

void CrowdHistory::for_nodes_near(glm::vec2 point, const auto& visit) const {
    const glm::vec2 at = glm::clamp(point / node_spacing_ - 0.5F, glm::vec2(0.0F), glm::vec2(nodes_ - 2));
    const glm::ivec2 first(at);
    for (const glm::ivec2 step : {glm::ivec2(0, 0), {1, 0}, {0, 1}, {1, 1}}) {
        const glm::ivec2 node = first + step;
        const glm::vec2 weights = 1.0F - glm::abs(at - glm::vec2(node));
        visit(static_cast<std::size_t>(node.y) * nodes_.x + node.x, weights.x * weights.y);
    }
}

void CrowdHistory::add(std::uint64_t tick, std::span<const sim::Zombie> zombies) {
    if (next_tick_ == 0) {
        choose_trails(zombies);
    }
    extend_trails(zombies);
    measure_density(zombies);
    next_tick_ = tick + std::clamp<std::uint64_t>(zombies.size() / recording_rules.zombies_a_tick_between,
                                                  recording_rules.fewest_ticks_between,
                                                  recording_rules.most_ticks_between);
}

float CrowdHistory::peak_density(glm::vec2 point) const {
    float count = 0.0F;
    for_nodes_near(point, [&](std::size_t node, float weight) { count += weight * peaks_[node]; });
    return count / (node_spacing_ * node_spacing_);
}

/// One at random from each of equal shares: every N-th would fall into lines where ids follow rows.
void CrowdHistory::choose_trails(std::span<const sim::Zombie> zombies) {
    const std::size_t shares = std::min(zombies.size(), recording_rules.most_trails);
    Random random(1);
    for (std::size_t share = 0; share < shares; ++share) {
        const sim::Zombie& zombie =
            zombies[share * zombies.size() / shares + random.below(zombies.size() / shares)];
        trails_.push_back({.id = zombie.id, .points = {zombie.position}});
    }
}

void CrowdHistory::extend_trails(std::span<const sim::Zombie> zombies) {
    for (Trail& trail : trails_) {
        const auto zombie = std::ranges::lower_bound(zombies, trail.id, {}, &sim::Zombie::id);
        trail.present = zombie != zombies.end() && zombie->id == trail.id;
        if (trail.present &&
            glm::distance(zombie->position, trail.points.back()) >= recording_rules.least_step) {
            if (trail.points.size() == recording_rules.most_points_a_trail) {
                keep_every_other(trail.points);
            }
            trail.points.push_back(zombie->position);
        }
    }
}

void CrowdHistory::measure_density(std::span<const sim::Zombie> zombies) {
    for (const sim::Zombie& zombie : zombies) {
        bounds_.include(zombie.position);
        for_nodes_near(zombie.position, [&](std::size_t node, float weight) {
            peaks_[node] = std::max(peaks_[node], counts_[node] += weight);
        });
    }
    for (const sim::Zombie& zombie : zombies) {
        for_nodes_near(zombie.position, [&](std::size_t node, float /*weight*/) { counts_[node] = 0.0F; });
    }
}

}  // namespace shamble::simulator
