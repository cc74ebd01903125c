#include "render/decor.hpp"

#include "shaders/shared/world.h"

namespace shamble::render {

bool Decor::has_power(glm::vec2 point) const {
    return glsl::has_power({powered.low, powered.high}, point);
}

}  // namespace shamble::render
