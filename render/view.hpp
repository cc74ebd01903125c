#pragma once

#include "render/camera.hpp"
#include "shaders/shared/view.h"

namespace shamble::render {

/// A camera as the shaders take it, for a picture of `size` pixels.
glsl::View view_through(const Camera& camera, glm::ivec2 size);

}  // namespace shamble::render
