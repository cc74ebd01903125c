#pragma once

#include "content/level.hpp"
#include "shaders/shared/sim_rules.h"
#include "sim/definition.hpp"

namespace shamble::sim {

/// A definition in the shaders' units.
glsl::Rules rules_for(const Level& level, const CrowdDefinition& definition);

}  // namespace shamble::sim
