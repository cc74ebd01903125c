// The shadows of walls. Points are relative to the eye; the result is 0 behind a wall and 1 in the open.
#include "shaders/render/light/cell_walk.glsl"
#include "shaders/render/light/lights_in_view.glsl"
#include "shaders/render/light/moon_shade.glsl"
#include "shaders/render/view.glsl"
#include "shaders/shared/zombie.h"

layout(binding = wedges_unit) uniform samplerBuffer wedges;

// `place` is a distance from the light, and a height above it.
float past_wedge(int slot, vec2 place) {
    vec4 both = texelFetch(wedges, slot);
    vec2 headroom = place.y - both.yw * place.x;
    vec2 light = max(clamp(headroom / (0.04 + 0.025 * place.x) + 0.5, 0.0, 1.0), step(vec2(place.x), both.xz));
    return min(light.x, light.y);
}

// Blends the two wedges on either side. `own_wedges` is the light's.
float past_walls_to_light(vec3 point, vec3 normal, vec3 light_position, uint own_wedges) {
    ivec2 own = unpack_halves(own_wedges);
    vec3 away = point - light_position;
    // By the width of a wedge, or a wall would shadow itself.
    away.xy += normal.xy * (8.0 * length(away.xy) / float(max(own.y, 1)));
    float turn = turn_of(away.xy) * float(own.y);
    ivec2 slots = own.x * int(fewest_wedges) + ((int(turn) + ivec2(0, 1)) & max(own.y - 1, 0));
    vec2 place = vec2(length(away.xy), away.z);
    return own.y == 0 ? 1.0 : mix(past_wedge(slots.x, place), past_wedge(slots.y, place), fract(turn));
}

// Exact, by a walk towards the moon. At the start of each column, the baked bounds usually end it.
float past_walls_to_moon(vec3 point) {
    vec3 start = view.eye + point;
    vec3 path = walls.to_moon;
    // Only the part of the way that is over the level and below its tallest wall.
    vec2 way = mix(max(path.xy, 1e-9), path.xy, lessThan(path.xy, vec2(-1e-9)));
    vec2 to_low = -start.xy / way;
    vec2 to_high = (vec2(walls.cells) * walls.cell_size - start.xy) / way;
    vec2 enters = min(to_low, to_high);
    vec2 leaves = max(to_low, to_high);
    float from = max(max(enters.x, enters.y) - 0.25 * walls.cell_size, 0.0);
    float end = min(min(leaves.x, leaves.y), (walls.tallest - start.z) / path.z);
    if (from >= end) {
        return 1.0;
    }
    end = min(end, from + float(most_cells_walked) * walls.cell_size / (abs(path.x) + abs(path.y)));

    CellWalk walk = begin_cell_walk(start.xy, path.xy, from);
    int slot = slot_of_band(sheared(start.xy / walls.cell_size).y);
    float light = 1.0;
    bool goes_on;
    do {
        float entered = leaves_cell_at(walk);
        bool starts_column = step_to_next_cell(walk) == (walls.column_axis.x != 0.0);
        float height = start.z + entered * path.z;
        float softness = least_softness + softness_a_metre * entered * path.z;
        float wall = wall_height(walk.cell);
        vec2 bounds = shade_bounds(int(dot(vec2(walk.cell) + 0.5, walls.column_axis) + walls.column_offset + 1.0), slot);
        wall = starts_column && height + softness < bounds.x ? bounds.x : wall;
        light = entered < end && wall > 0.0 ? min(light, max(0.5 * (height - wall) / softness + 0.5, 0.0)) : light;
        goes_on = light > 0.0 && leaves_cell_at(walk) < end && !(starts_column && height - softness >= bounds.y);
    } while (goes_on);
    return light;
}
