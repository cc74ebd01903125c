// Paints the grid and the flow field's arrows on the ground.
#include "shaders/render/transparent/paint.glsl"
#include "shaders/shared/sim_ground.h"

layout(location = 0) uniform float grid_cell;  // metres; 0 for no grid
layout(location = 1) uniform float flow_cell;  // metres; 0 for no arrows
layout(location = 2) uniform float flow_offset;
layout(binding = 0) uniform usampler2D grounds;

const vec4 grid_colour = vec4(0.45, 0.45, 0.45, 0.6);
const vec4 route_colour = vec4(0.1, 0.7, 0.45, 1.0);
const vec4 homing_colour = vec4(0.8, 0.6, 0.05, 1.0);
const vec4 no_route_colour = vec4(0.7, 0.06, 0.04, 1.0);
const float least_arrow_pixels = 14.0;

// Lines a pixel wide, which fade where they would crowd together.
float grid_cover(GroundPoint ground) {
    vec2 pixel = vec2(pixel_metres(ground, vec2(1.0, 0.0)), pixel_metres(ground, vec2(0.0, 1.0))) / grid_cell;
    vec2 from_line = abs(fract((mod(view.eye.xy, grid_cell) + ground.place) / grid_cell + 0.5) - 0.5);
    vec2 cover = max(1.0 - from_line / pixel, 0.0) * (1.0 - smoothstep(0.08, 0.4, pixel));
    return max(cover.x, cover.y);
}

// How far a point is inside an arrow along x that fits the square from -0.5 to 0.5.
float inside_arrow(vec2 point) {
    float shaft = min(0.04 - abs(point.y), 0.25 - abs(point.x + 0.13));
    float head = min(point.x - 0.08, 0.5 * (0.42 - point.x) - 0.87 * abs(point.y));
    return max(shaft, head);
}

// An arrow for each node, or from far off for one node in each 2, 4, 8... a side. A dot marks a node that has
// no route, or whose zombies make straight for a goal close by.
vec4 flow_at(GroundPoint ground) {
    float nodes_a_pixel = max(ground.depth, view.eye.z) / (view.focal_length * flow_cell);
    float nodes = exp2(max(ceil(log2(least_arrow_pixels * nodes_a_pixel)), 0.0));
    vec2 place = (view.eye.xy + ground.place - flow_offset) / (flow_cell * nodes);
    vec2 node = (floor(place) + 0.5) * nodes;
    if (any(lessThan(node, vec2(0.0))) || any(greaterThanEqual(node, vec2(textureSize(grounds, 0))))) {
        return vec4(0.0);
    }
    uint route = texelFetch(grounds, ivec2(node), 0).r & route_bits;
    bool is_homing = (route & 0xFFu) == route_to_goal;
    vec2 offset = fract(place) - 0.5;
    float edge = pixel_metres(ground, vec2(0.6, 0.8)) / (flow_cell * nodes);
    if (route == no_route || is_homing) {
        return clamp((0.1 - length(offset)) / edge + 0.5, 0.0, 1.0) * (is_homing ? homing_colour : no_route_colour);
    }
    vec2 way = normalize(vec2(unpack_route(route)));
    float inside = inside_arrow(vec2(dot(offset, way), dot(offset, vec2(-way.y, way.x))));
    return clamp(inside / edge + 0.5, 0.0, 1.0) * route_colour;
}

void main() {
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    GroundPoint ground = ground_behind(pixel);
    if (on_screen(pixel) && shows_ground(ground, imageLoad(depths, pixel).r)) {
        paint(pixel, over(flow_cell > 0.0 ? flow_at(ground) : vec4(0.0),
                          grid_cell > 0.0 ? grid_cover(ground) * grid_colour : vec4(0.0)));
    }
}
