#pragma once

#include <vector>

#include "content/ground_map.hpp"
#include "render/world/clearance.hpp"
#include "shaders/shared/world.h"

namespace shamble::render {

/// A level's ground patches as the shaders take them, and a road wherever two straight walls face each
/// other across ground that has no patch. That is how an imported map gets its lines and crossings, unless it
/// has ground shapes.
struct GroundPlan {
    GroundPlan(const Terrain& terrain, const Clearance& clearance);

    GroundMap map;
    std::vector<glsl::Patch> patches;  ///< by their numbers in the map
};

}  // namespace shamble::render
