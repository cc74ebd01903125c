// A walk through the level's cells, along start + t * path (Amanatides and Woo, "A Fast Voxel Traversal
// Algorithm", 1987).
#include "shaders/render/light/walls.glsl"

const int most_cells_walked = 160;

struct CellWalk {
    ivec2 cell;
    ivec2 stride;
    vec2 per_cell;   // of t
    vec2 next_edge;  // and its value there
};

// It starts at t = `from`.
CellWalk begin_cell_walk(vec2 start, vec2 path, float from) {
    vec2 in_cells = (start + from * path) / walls.cell_size;
    ivec2 cell = ivec2(floor(in_cells));
    ivec2 stride = ivec2(path.x < 0.0 ? -1 : 1, path.y < 0.0 ? -1 : 1);
    vec2 per_cell = walls.cell_size / max(abs(path), 1e-9);
    return CellWalk(cell, stride, per_cell, from + abs(vec2(cell + max(stride, 0)) - in_cells) * per_cell);
}

float leaves_cell_at(CellWalk walk) {
    return min(walk.next_edge.x, walk.next_edge.y);
}

// Returns whether the step was along x.
bool step_to_next_cell(inout CellWalk walk) {
    bvec2 crosses = bvec2(walk.next_edge.x <= walk.next_edge.y, walk.next_edge.x > walk.next_edge.y);
    walk.cell += ivec2(crosses) * walk.stride;
    walk.next_edge += vec2(crosses) * walk.per_cell;
    return crosses.x;
}
