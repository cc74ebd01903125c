// Unit vectors as points of the square [-1, 1]^2 (Meyer et al., "On Floating-Point Normal Vectors", 2010).
#pragma once
#include "shaders/shared/prelude.h"

SHARED_BEGIN

// The lower half of the octahedron is folded out into the square's corners, and back by the same map.
SHARED_FUNCTION vec2 fold_octahedron(vec2 point) {
    return vec2((1.0f - abs(point.y)) * (point.x >= 0.0f ? 1.0f : -1.0f),
                (1.0f - abs(point.x)) * (point.y >= 0.0f ? 1.0f : -1.0f));
}

SHARED_FUNCTION vec2 to_octahedral(vec3 direction) {
    vec2 point = vec2(direction) / max(abs(direction.x) + abs(direction.y) + abs(direction.z), 1e-20f);
    return direction.z >= 0.0f ? point : fold_octahedron(point);
}

SHARED_FUNCTION vec3 from_octahedral(vec2 point) {
    float z = 1.0f - abs(point.x) - abs(point.y);
    return normalize(vec3(z >= 0.0f ? point : fold_octahedron(point), z));
}

SHARED_END
