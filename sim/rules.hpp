#pragma once

#include "content/terrain.hpp"
#include "shaders/shared/sim_rules.h"
#include "sim/definition.hpp"

namespace shamble::sim {

/// A definition in the shaders' units.
glsl::CrowdConstants rules_for(const Terrain& terrain, const CrowdDefinition& definition);

}  // namespace shamble::sim
