// Outlines as lines: a box or a sphere for each listed character, or the frozen camera's frustum.
#define LIST_ACCESS readonly
#include "shaders/render/crowd/instance.glsl"
#include "shaders/render/crowd/lists.glsl"
#include "shaders/shared/outlines.h"

layout(location = 0) uniform uint outline;
layout(location = 1) uniform vec3 frustum_corners[8];  // relative to the eye, numbered as box_corner's

flat out vec3 colour;
flat out float hidden_opacity;

// A bit for each axis. The 12 edges go in fours along x, y and z.
uint box_corner(uint vertex) {
    uint along_x = vertex % 8u;
    uint axis = vertex / 8u;
    return ((along_x << axis) | (along_x >> (3u - axis))) & 7u;
}

// The box round all of the clip that it is playing.
vec3 on_box(Instance instance, uint vertex) {
    ClipEntry clip = clip_entry(instance.clip);
    vec3 side = 2.0 * vec3((uvec3(box_corner(vertex)) >> uvec3(0u, 1u, 2u)) & 1u) - 1.0;
    vec3 own = instance.place.scale * (clip.centre + side * clip.half_size);
    return instance.place.feet + world_from_object(vec3(instance.facing, instance.side), own);
}

// The sphere's equator, then the circle that faces the camera.
vec3 on_sphere(ViewBounds bounds, uint vertex) {
    float angle = full_turn * float((vertex + 1u) / 2u) / float(circle_lines);
    vec3 outwards = vertex < 2u * circle_lines ? vec3(cos(angle), sin(angle), 0.0)
                                               : cos(angle) * view.right + sin(angle) * view.up;
    return bounds.centre + length(bounds.half_size.xz) * outwards;
}

void main() {
    uint vertex = uint(gl_VertexID) % vertices_of(outline);
    uint number = uint(gl_VertexID) / vertices_of(outline);
    colour = outline == outline_box      ? vec3(0.15, 0.8, 0.15)
             : outline == outline_sphere ? vec3(0.1, 0.45, 0.9)
                                         : vec3(1.0, 0.75, 0.05);
    hidden_opacity = outline == outline_frustum ? 0.3 : 0.0;
    vec3 point = -view.forward;  // Lines left over lie behind the eye.
    if (outline == outline_frustum) {
        point = frustum_corners[box_corner(vertex)];
    } else if (number < plan.splat_end + plan.unranked) {
        uint reference = lists[number < plan.splat_end ? ranked_slot(number) : unranked_slot(number - plan.splat_end)];
        Instance instance = instance_of(reference);
        point = outline == outline_box ? on_box(instance, vertex) : on_sphere(bounds_of(reference, placement_of(reference)), vertex);
    }
    gl_Position = view.clip_from_relative * vec4(point, 1.0);
}
