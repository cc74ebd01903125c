#pragma once

#include <cstdint>

#include "content/terrain.hpp"
#include "gpu/shader_text.hpp"
#include "sim/definition.hpp"

namespace shamble::sim {

/// What a crowd's shaders are compiled for, so that it pays for nothing else.
struct Features {
    Features(const Terrain& terrain, const CrowdDefinition& definition);

    gpu::Defines defines() const;

    bool heights;
    std::uint32_t sides = 0;  ///< up to the highest that a kind has; 0 if all kinds are on one
    bool rich;  ///< either of those, or groups, or kinds other than three that differ in mass and speed alone
    bool exits;
    int workgroup_size;
};

}  // namespace shamble::sim
