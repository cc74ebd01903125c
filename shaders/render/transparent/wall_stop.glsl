// Keeps particles on their emitter's side of the walls and the doors.
#include "shaders/render/light/cell_walk.glsl"
#include "shaders/render/light/doors.glsl"
#include "shaders/render/transparent/particle.glsl"

const float run_a_rise = 4.0;  // metres past a wall for each above its top

// The metres, up to `most`, that a particle at `height` can go along the ground from a point. All are relative to
// the eye. Walls no higher than the point don't count. The higher it is above another, the farther past it gets,
// so that smoke climbs a house and then rolls over the roof.
float room_along(vec3 from, vec2 way, float height, float most) {
    float room = most;
    for (uint number = 0u; number < shadows.door_count; ++number) {
        float metres = crossing_of(doors[number], from.xy, way);
        float top = doors[number].top;
        room = metres >= 0.0 && top > from.z ? min(room, metres + run_a_rise * max(height - top, 0.0)) : room;
    }
    CellWalk walk = begin_cell_walk(view.eye.xy + from.xy, way, 0.0);
    for (int walked = 0; walked < most_cells_walked && leaves_cell_at(walk) < room; ++walked) {
        float entered = leaves_cell_at(walk);
        step_to_next_cell(walk);
        float top = wall_height(walk.cell) - view.eye.z;
        room = top > from.z + 0.3 ? min(room, entered + run_a_rise * max(height - top, 0.0)) : room;
    }
    return room;
}

// A billow that is stopped rises.
void stop_at_walls(inout Particle particle, vec3 from) {
    vec2 path = particle.position.xy - from.xy;
    float metres = length(path);
    vec2 way = metres > 1e-4 ? path / metres : vec2(1.0, 0.0);
    float wanted = metres + 0.5 * particle.radius + abs(dot(particle.stretch.xy, way));
    float lost = min(wanted - room_along(from, way, particle.position.z, wanted), metres);
    particle.position += vec3(-lost * way, particle.shape == shape_billow ? 1.2 * lost / (3.0 + lost) : 0.0);
}

// A wide billow would reach through a wall beside it, so it moves off and shrinks to the room that there is.
void fit_between_walls(inout Particle particle, vec3 from) {
    if (particle.shape != shape_billow) {
        return;
    }
    float wanted = max(0.7 * particle.radius, 1e-3);
    vec4 rooms;
    for (int side = 0; side < 4; ++side) {
        vec2 way = (side < 2 ? 1.0 : -1.0) * vec2(1 - side % 2, side % 2);
        rooms[side] = room_along(vec3(particle.position.xy, from.z), way, particle.position.z, wanted);
    }
    vec2 widths = rooms.xy + rooms.zw;
    particle.position.xy += 0.5 * (rooms.xy - rooms.zw);
    particle.radius *= min(widths.x, widths.y) / (2.0 * wanted);
}
