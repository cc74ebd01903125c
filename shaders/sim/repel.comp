// The step of sim/repulsion.hpp: a linear repulsion within a cell's width, and a constant pull.
#include "shaders/sim/grid.glsl"
#include "shaders/sim/state.glsl"

layout(local_size_x = GROUP_SIZE) in;

void main() {
    uint index = linear_thread();
    if (index >= headcount.in_use) {
        return;
    }
    uvec4 texel = body_texel(index);
    ivec2 position = ivec2(texel.xy);
    Neighbourhood around = neighbourhood_of(position);
    ivec2 move = ivec2(PULL, 0);
    for (uint place = 0u; place < around.size; ++place) {
        // Its own offset is zero, so it doesn't repel itself.
        vec2 offset = vec2(position - ivec2(body_texel(neighbour_index(around, place)).xy));
        precise float weight = max(rough_inverse_root(exact_dot(offset, offset)) - 1.0 / float(RANGE), 0.0);
        precise vec2 push = offset * (weight * float(STRENGTH));
        move += ivec2(push);
    }
    position += move;
    enter_grid(position);
    imageStore(new_bodies, state_texel(index), uvec4(uvec2(position), texel.zw));
}
