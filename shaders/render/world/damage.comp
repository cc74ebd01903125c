// Claws and cracks the walls of damaged cells, and the models that stand for them, such as a door.
#include "shaders/render/surface.glsl"
#include "shaders/render/view.glsl"
#include "shaders/render/world/cell_marks.glsl"
#include "shaders/render/world/paint.glsl"

layout(local_size_x = 8, local_size_y = 8) in;
layout(binding = surface_image, rg32ui) uniform uimage2D surfaces;
layout(binding = depth_image, r32f) readonly uniform image2D depths;

const vec3 bared_colour = vec3(0.74, 0.68, 0.58);  // sRGB
const vec3 smear_colour = vec3(0.34, 0.04, 0.03);
const float widest_crack = 0.13;  // metres

// Four strokes side by side, in more and more of a surface's squares.
float claw_marks(float damage, vec2 at, float blur) {
    const float square = 0.55;
    at.y += 0.37 * square * floor(at.x / square);
    vec4 lot = random4(ivec2(floor(at / square)));
    vec2 turn = normalize(vec2(1.0, 1.6 * lot.y - 0.8));
    vec2 own = mat2(turn, -turn.y, turn.x) * (fract(at / square) - mix(vec2(0.42), vec2(0.58), lot.zw)) * square;
    own.x += 0.6 * own.y * own.y;
    float width = 0.024 * max(1.0 - own.y * own.y / 0.045, 0.0);
    return step(lot.x, 0.8 * sqrt(damage)) * stripes(own.x + 0.025, 0.05, width, blur) * between(own.x, -0.1, 0.1, blur);
}

// Scratches come first, then smears and cracks, and holes at the last. `at` is metres across the surface.
vec3 damaged(vec3 colour, float damage, vec2 at, float blur) {
    vec4 broad = faded_noise(at, 0.7, vec2(blur));
    vec4 fine = faded_noise(at, 0.13, vec2(blur));
    colour = mix(colour, smear_colour, 0.75 * smoothstep(0.0, 0.25, 0.8 * broad.z + 0.2 * fine.z - 0.85 + 0.45 * damage));
    colour = mix(colour, bared_colour, 0.8 * claw_marks(damage, at, blur));

    vec2 crumpled = mat2(0.87, 0.5, -0.5, 0.87) * at + 0.45 * broad.yw + 0.07 * fine.zw;
    vec2 widths = widest_crack * max(damage + 1.2 * broad.zx - 1.0, 0.0);
    float crack = max(stripes(crumpled.x, 0.6, widths.x, blur), stripes(crumpled.y, 0.8, widths.y, blur));
    float hole = above(0.8 * broad.w + 0.2 * fine.w - 1.15 + 0.5 * damage, 0.02 + blur);
    return colour * (1.0 - 0.25 * damage) * (1.0 - 0.85 * max(crack, hole));
}

void main() {
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    if (!on_screen(pixel)) {
        return;
    }
    uvec2 bits = imageLoad(surfaces, pixel).xy;
    float depth = imageLoad(depths, pixel).r;
    vec3 point = view.eye + depth * ray_through(vec2(pixel) + 0.5);
    vec3 normal = unpack_surface(bits).normal;
    bool is_wall = drawn_by(bits) == drawn_by_wall;
    bool is_model = drawn_by(bits) >= drawn_by_mesh && (bits.y & actor_bit) != 0u;
    bool is_top = abs(normal.z) > 0.85;
    uint marks = is_wall || is_model ? marks_behind(point.xy, is_wall && !is_top ? normal.xy : vec2(0.0)) & damage_marks : 0u;
    if (marks == 0u) {
        return;
    }
    vec2 at = is_top ? point.xy : abs(normal.x) > abs(normal.y) ? point.yz : point.xz;
    vec4 colour = unpackUnorm4x8(bits.x);
    colour.rgb = damaged(colour.rgb, float(marks) / float(damage_marks), at, 1.15 * depth / view.focal_length);
    imageStore(surfaces, pixel, uvec4(packUnorm4x8(colour), bits.y, 0u, 0u));
}
