// Finds the ground behind each pixel, and paints it and the walls.
#include "shaders/render/common.glsl"
#include "shaders/render/surface.glsl"
#include "shaders/render/view.glsl"
#include "shaders/render/world/world.glsl"

layout(local_size_x = 8, local_size_y = 8) in;
layout(binding = surface_image, rg32ui) uniform uimage2D surfaces;
layout(binding = depth_image, r32f) uniform image2D depths;
layout(binding = clearance_unit) uniform sampler2D clearances;

// A baked depth is only so exact, and the ground must not cut off feet.
const float foot_allowance = 0.06;

Surface ground_surface(vec2 point, float grime) {
    float clearance = textureLod(clearances, point / world.size, 0.0).r * most_clearance - 0.5 * world.cell_size;
    vec3 colour = clearance < 2.0 ? vec3(0.42, 0.42, 0.43) : vec3(0.27, 0.28, 0.30);
    colour *= mix(0.85, 1.1, grime) * mix(0.7, 1.0, smoothstep(0.0, 1.0, clearance));
    return Surface(colour, 0.0, vec3(0.0, 0.0, 1.0), 0.8);
}

Surface wall_surface(uint note, float grime) {
    uint facing = note & 7u;
    vec3 paint = mix(vec3(0.50, 0.36, 0.31), vec3(0.52, 0.52, 0.50), random4(note >> 3u).x);
    vec3 colour = facing == face_roof ? 0.55 * paint.ggg : paint;
    return Surface(colour * mix(0.85, 1.1, grime), 0.0, face_normal(facing), 0.9);
}

void main() {
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    if (!on_screen(pixel)) {
        return;
    }
    vec3 ray = ray_through(vec2(pixel) + 0.5);
    uvec2 note = imageLoad(surfaces, pixel).xy;
    float depth = imageLoad(depths, pixel).r;
    bool is_ground = ray.z < 0.0 && view.eye.z + depth * ray.z < -foot_allowance;
    if (!is_ground && drawn_by(note) != drawn_by_wall) {
        return;
    }
    depth = is_ground ? -view.eye.z / ray.z : depth;
    vec3 point = view.eye + depth * ray;
    float grime = noise4(0.4 * (point.xy + point.z)).x;
    uvec2 bits = is_ground ? pack_surface(ground_surface(point.xy, grime), drawn_by_ground)
                           : pack_surface(wall_surface(note.x, grime), drawn_by_wall);
    imageStore(surfaces, pixel, uvec4(bits, 0u, 0u));
    imageStore(depths, pixel, vec4(depth));
}
