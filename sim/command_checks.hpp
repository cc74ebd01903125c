// Each of these throws InputError for what a crowd can't take.
#pragma once

#include <span>

#include "content/terrain.hpp"
#include "sim/features.hpp"

namespace shamble::sim {

struct Range {
    double least;
    double most;
};

/// Of a KindTuning's numbers.
inline constexpr struct KindRanges {
    Range share{0.0, 1e6};  ///< they count only against each other
    Range speed{0.0, fastest_free_speed};
    Range mass{0.25, 16.0};
    Range health{1.0, 65535.0};
    Range radius{0.15, 0.6};
    Range time_gap{0.02, 5.0};
    Range side{0.0, most_sides - 1};
    Range bite{0.0, 255.0};
    Range claws{0.0, 100.0};
    Range gun_range{0.0, 56.0};
    Range gun_damage{0.0, 4000.0};
    Range gun_seconds{0.1, 60.0};
} kind_ranges;

/// What commands must keep to in one crowd.
struct CrowdLimits {
    CrowdLimits(const CrowdDefinition& definition, const Features& features);

    std::size_t kinds;
    std::size_t groups;
    bool heights;
    bool rich;
};

/// Returns the features that it asks for.
Features check_definition(const Terrain& terrain, const CrowdDefinition& definition);
void check_commands(const Commands& commands, const CrowdLimits& limits);
void check_agents(std::span<const Agent> agents, const CrowdLimits& limits, glm::vec2 world,
                  std::uint32_t room);

}  // namespace shamble::sim
