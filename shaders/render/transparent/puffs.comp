// Fills, once, the tiling noise from which sprites are cut. Red is the height of a heap of balls in three sizes
// (Worley, "A Cellular Texture Basis Function", 1996), green and blue are its slope, and alpha is a smooth noise.
#include "shaders/render/common.glsl"
#include "shaders/shared/sprites.h"
#include "shaders/shared/view.h"

layout(local_size_x = 8, local_size_y = 8) in;
layout(binding = output_image, rgba8) writeonly uniform image2D puffs;

// The height, the way that the surface leans, and the smooth noise, with `cells` balls across the texture.
vec4 balls_at(vec2 place, int cells) {
    vec3 sum = vec3(0.0);
    vec2 smooth_sum = vec2(0.0);
    for (int next = 0; next < 9; ++next) {
        ivec2 cell = ivec2(place * float(cells)) + ivec2(next % 3, next / 3) - 1;
        vec4 randoms = random4((cell + cells) % cells + 100 * cells);
        vec2 away = place * float(cells) - vec2(cell) - 0.1 - 0.8 * randoms.xy;
        // A soft minimum of the distances, so that the creases are not sharp.
        sum += exp(-20.0 * dot(away, away)) * vec3(1.0, away);
        vec2 window = 1.0 - smoothstep(0.0, 1.5, abs(place * float(cells) - vec2(cell) - 0.5));
        smooth_sum += window.x * window.y * vec2(randoms.z - 0.5, 1.0);
    }
    return vec4(0.16 + log(sum.x) / 20.0, sum.yz / sum.x, smooth_sum.x / smooth_sum.y);
}

void main() {
    vec2 place = (vec2(gl_GlobalInvocationID.xy) + 0.5) / float(puffs_side);
    vec4 noise = vec4(1.3, 0.4, 0.4, 1.1) * balls_at(place, 6) + vec4(0.8, 0.35, 0.35, 0.95) * balls_at(place, 14) +
                 vec4(0.45, 0.25, 0.25, 0.6) * balls_at(place, 33);
    imageStore(puffs, ivec2(gl_GlobalInvocationID.xy), 0.5 + noise);
}
