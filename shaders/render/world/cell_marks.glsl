#include "shaders/render/world/world.glsl"

layout(binding = cell_marks_unit) uniform usampler2D cell_marks;

// Of the cell behind a surface. `normal` is zero for a top.
uint marks_behind(vec2 point, vec2 normal) {
    ivec2 cell = ivec2(floor(point / world.cell_size - 0.5 * normal));
    ivec2 inside = clamp(cell, ivec2(0), textureSize(cell_marks, 0) - 1);
    return inside == cell ? texelFetch(cell_marks, inside, 0).r : 0u;
}
