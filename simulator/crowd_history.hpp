#pragma once

#include <span>
#include <vector>

#include "core/geometry.hpp"
#include "sim/crowd.hpp"

namespace shamble::simulator {

/// What the plot shows of a run, gathered from snapshots. Its memory is bounded however long the run is.
class CrowdHistory {
public:
    struct Trail {
        std::uint32_t id = 0;
        std::vector<glm::vec2> points;
        bool present = true;  ///< in the latest snapshot
    };

    explicit CrowdHistory(glm::vec2 level_size);

    /// Whether it is time for another snapshot.
    bool is_due(std::uint64_t tick) const { return tick >= next_tick_; }
    /// The zombies are in the order of their ids.
    void add(std::uint64_t tick, std::span<const sim::Zombie> zombies);

    /// Those of some zombies, chosen from the first snapshot.
    const std::vector<Trail>& trails() const { return trails_; }
    /// Of everyone in every snapshot.
    const Rectangle& bounds() const { return bounds_; }
    /// The most zombies a square metre that any snapshot had near a point.
    float peak_density(glm::vec2 point) const;

private:
    void choose_trails(std::span<const sim::Zombie> zombies);
    void extend_trails(std::span<const sim::Zombie> zombies);
    void measure_density(std::span<const sim::Zombie> zombies);

    /// Calls `visit` with the index and the bilinear weight of the four nodes round a point.
    void for_nodes_near(glm::vec2 point, const auto& visit) const;

    std::uint64_t next_tick_ = 0;
    std::vector<Trail> trails_;
    Rectangle bounds_;
    float node_spacing_;
    glm::ivec2 nodes_;
    std::vector<float> peaks_;
    std::vector<float> counts_;  ///< zero between snapshots
};

}  // namespace shamble::simulator
