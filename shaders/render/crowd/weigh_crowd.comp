// Sums the zombies in view into the crowding, each among the four texels round it. A thread takes a run, whose
// members mostly share those, and so adds several at once.
#include "shaders/render/crowd/crowding.glsl"
#include "shaders/render/crowd/placement.glsl"
#include "shaders/render/crowd/runs.glsl"
#include "shaders/shared/dispatch.glsl"

layout(local_size_x = 64) in;
layout(std430, binding = source_count_binding) readonly buffer SourceCount { uint source_count; };
layout(binding = output_image, r32ui) uniform uimage2D sums;

bool may_shade_view(uvec2 box, float reach) {
    vec3 low = vec3(unpack_corner(box.x));
    vec3 high = vec3(unpack_corner(box.y));
    return in_frustum(view, ViewBounds(0.5 * (low + high) - view.eye, 0.5 * (high - low) + vec3(reach, reach, 4.0)));
}

void main() {
    uint first = linear_thread() * run_length;
    uint end = min(first + run_length, source_count);
    // The map has a margin of one texel, so that beyond the level it reads as empty.
    vec2 texels_a_metre = vec2(imageSize(sums) - 2) / level_size();
    float reach = 1.0 + 2.0 / texels_a_metre.x;
    uvec4 bounds = run_bounds[first < end ? linear_thread() : 0u];
    end = may_shade_view(bounds.xy, reach) || may_shade_view(bounds.zw, reach) ? end : first;

    for (uint index = first; index < end;) {
        ivec2 corner = ivec2(-1);
        vec4 density = vec4(0.0);
        vec4 levels = vec4(0.0);
        for (; index < end; ++index) {
            Body body = unpack_body(texelFetch(zombie_bodies, state_texel(index), 0));
            vec2 place = vec2(body.position) / float(units_per_metre) * texels_a_metre + 0.5;
            if (corner.x >= 0 && ivec2(place) != corner) {
                break;
            }
            corner = ivec2(place);
            vec2 along = fract(place);
            vec4 shares = vec4(1.0 - along.x, along.x, 1.0 - along.x, along.x) * vec4(1.0 - along.yy, along.yy);
            // In whole units, or the sums would depend on how the runs fall.
            shares = floor(shares * (body.state == state_dying ? 0.0 : density_units * texels_a_metre.x * texels_a_metre.y) + 0.5);
            density += shares;
            levels += shares * float(body.level);
        }
        uvec4 added = uvec4(density) + (uvec4(levels) << density_bits);
        for (int texel = 0; texel < 4; ++texel) {
            imageAtomicAdd(sums, min(corner + ivec2(texel & 1, texel >> 1), imageSize(sums) - 1), added[texel]);
        }
    }
}
