// Walks out from each light in view along the middle of each of its wedges, and keeps two walls: the first, and
// the one that ends the light. A wall is its distance, and the slope from the light to its top. The nearest
// door counts as one.
#include "shaders/render/light/cell_walk.glsl"
#include "shaders/render/light/doors.glsl"
#include "shaders/render/light/lights_in_view.glsl"
#include "shaders/render/view.glsl"
#include "shaders/shared/dispatch.glsl"
#include "shaders/shared/zombie.h"

layout(local_size_x = fewest_wedges) in;
layout(std430, binding = wedges_binding) writeonly buffer Wedges { vec4 wedges[]; };

const vec2 no_wall = vec2(6e4, -6e4);

shared uint near_doors[most_doors];  // within the light's range
shared uint near_door_count;

// `from` is relative to the eye.
vec2 nearest_door(vec3 from, vec2 way) {
    vec2 nearest = no_wall;
    for (uint entry = 0u; entry < near_door_count; ++entry) {
        Door door = doors[near_doors[entry]];
        float metres = crossing_of(door, from.xy, way);
        vec2 wall = vec2(metres, (door.top - from.z) / metres);
        nearest = metres > 0.0 && (wall.x < nearest.x || (wall.x == nearest.x && wall.y > nearest.y)) ? wall : nearest;
    }
    return nearest;
}

vec4 cast_wedge(Light light, vec2 way) {
    vec2 door = nearest_door(light.position, way);
    float range = door.y > 0.0 ? min(door.x, light.range) : light.range;
    vec3 from = view.eye + light.position;
    CellWalk walk = begin_cell_walk(from.xy, way, 0.0);
    vec2 first = no_wall;
    vec2 last = no_wall;
    bool is_past_first = false;
    bool is_tall = false;
    for (int walked = 0; walked < most_cells_walked && !is_tall && leaves_cell_at(walk) < range; ++walked) {
        float entered = leaves_cell_at(walk);
        step_to_next_cell(walk);
        float height = wall_height(walk.cell);
        is_tall = height > max(from.z, 0.0);
        // A wall below the light casts its shadow from its far edge.
        float metres = max(is_tall ? entered : leaves_cell_at(walk), 0.01);
        vec2 wall = vec2(metres, (height - from.z) / metres);
        is_past_first = is_past_first || is_tall || (first != no_wall && (height == 0.0 || wall.y <= first.y));
        first = height > 0.0 && !is_past_first ? wall : first;
        last = height > 0.0 && wall.y > last.y ? wall : last;
    }
    door = is_tall ? (door.x < last.x ? door : no_wall) : door;
    return vec4(door.x < first.x ? door : first, door.y > last.y ? door : last);
}

shared ivec2 own;  // its first wedge over fewest_wedges, and how many

// The larger lights come first, and those of one size all get their wedges or none does.
void take_wedges(uint number) {
    uint size = lights_in_view[number].wedges;
    uint asked = 0u;
    for (uint larger = size; larger < light_sizes; ++larger) {
        asked += wedges_by_size[larger];
    }
    uint count = asked <= wedge_room ? wedges_for(size) : 0u;
    own = ivec2(count == 0u ? 0u : atomicAdd(wedges_taken, count) / fewest_wedges, count);
    lights_in_view[number].wedges = pack_halves(own.x, own.y);
}

void main() {
    uint number = linear_group();
    if (gl_LocalInvocationIndex == 0u) {
        own = ivec2(0);
        near_door_count = 0u;
        if (number < lights_in_view_count) {
            take_wedges(number);
        }
    }
    barrier();
    Light light = lights_in_view[min(number, lights_in_view_count - 1u)].light;
    Door door = doors[gl_LocalInvocationIndex];  // There are as many threads as there is room for doors.
    if (gl_LocalInvocationIndex < shadows.door_count && distance(door.middle, light.position.xy) < light.range + length(door.half_span)) {
        near_doors[atomicAdd(near_door_count, 1u)] = gl_LocalInvocationIndex;
    }
    barrier();
    for (int wedge = int(gl_LocalInvocationIndex); wedge < own.y; wedge += int(fewest_wedges)) {
        wedges[own.x * int(fewest_wedges) + wedge] = cast_wedge(light, way_of(float(wedge) / float(own.y)));
    }
}
