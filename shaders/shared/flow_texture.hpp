#pragma once

#include <cstdint>

namespace shamble {

/// The routes to the goals, as the simulation hands them to the renderer. sim_ground.h has the layout.
/// The reader issues its own memory barrier.
struct FlowTexture {
    std::uint32_t ground = 0;  ///< an OpenGL name, valid while the crowd lives
    float cell_size = 1.0F;    ///< metres
    float offset = 0.0F;       ///< metres from the world's origin to the first node's edge
};

}  // namespace shamble
