#pragma once

#include "render/frame.hpp"
#include "shaders/shared/view.h"

namespace shamble::render {

/// A camera as the shaders take it, for a picture of `size` pixels at the frame's moment.
glsl::View view_through(const Camera& camera, glm::ivec2 size, const Frame& frame);

/// Has the view cull what another camera would.
void cull_as(const Camera& camera, glsl::View& view);

}  // namespace shamble::render
