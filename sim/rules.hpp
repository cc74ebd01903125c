#pragma once

#include "content/terrain.hpp"
#include "shaders/shared/sim_rules.h"
#include "sim/features.hpp"

namespace shamble::sim {

/// A definition in the shaders' units.
glsl::CrowdConstants rules_for(const Terrain& terrain, const CrowdDefinition& definition,
                               const Features& features);

/// Metres, beyond which no two feel each other.
float neighbour_range_of(const Tuning& tuning);

}  // namespace shamble::sim
