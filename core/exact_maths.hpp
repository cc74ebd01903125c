// Functions that give the same bits on every machine, as the C library's don't. Recordings depend on them.
#pragma once

#include <glm/glm.hpp>

namespace shamble {

/// The cosine and sine of an angle in degrees, from additions and multiplications alone. Right angles are
/// exact.
glm::vec2 direction_of_degrees(float degrees);

}  // namespace shamble
