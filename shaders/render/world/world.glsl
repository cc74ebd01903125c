#include "shaders/shared/world.h"

layout(std140, binding = world_binding) uniform WorldBlock { World world; };

vec3 face_normal(uint facing) {
    float side = facing < 2u ? 1.0 : -1.0;
    return facing == face_roof ? vec3(0.0, 0.0, 1.0) : (facing & 1u) == 0u ? vec3(side, 0.0, 0.0) : vec3(0.0, side, 0.0);
}
