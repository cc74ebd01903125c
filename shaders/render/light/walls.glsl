// The level's cells, as light meets them.
#include "shaders/shared/lighting.h"
#include "shaders/shared/work.h"

layout(std140, binding = walls_binding) uniform WallsBlock { Walls walls; };
layout(binding = wall_heights_image, r8ui) readonly uniform uimage2D wall_heights;

// A roof's shadow is soft within this many metres of headroom, and this share of the light's fall from there.
const float least_softness = 0.01;
const float softness_a_metre = 0.0125;

// 0 for open ground, and beyond the level.
float wall_height(ivec2 cell) {
    count_work(work_wall_cells, 1u);
    return float(imageLoad(wall_heights, cell).r) * walls.height_step;  // An image reads 0 beyond its edges.
}
