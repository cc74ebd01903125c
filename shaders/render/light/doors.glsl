// Doors, as light meets them: upright panels, relative to the eye.
#include "shaders/render/light/shadows.glsl"

layout(std140, binding = doors_binding) uniform DoorsBlock { Door doors[most_doors]; };  // shadows.door_count of them

// The t at which start + t * way crosses a door, seen from above; negative if it never does.
float crossing_of(Door door, vec2 start, vec2 way) {
    vec2 to_middle = door.middle - start;
    float across = way.x * door.half_span.y - way.y * door.half_span.x;
    float from_middle = to_middle.x * way.y - to_middle.y * way.x;
    return abs(from_middle) < abs(across) ? (to_middle.x * door.half_span.y - to_middle.y * door.half_span.x) / across : -1.0;
}
