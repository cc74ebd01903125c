#pragma once

#include "content/character.hpp"
#include "core/geometry.hpp"
#include "shaders/shared/impostor.h"

namespace shamble::render {

/// All that the baker shares with the renderer, which it need not link to bake.
inline glsl::ViewGrid view_grid_of(const AtlasLayout& layout) {
    return {layout.theta_count, layout.phi_count, layout.full_sphere ? pi : 0.5F * pi};
}

}  // namespace shamble::render
