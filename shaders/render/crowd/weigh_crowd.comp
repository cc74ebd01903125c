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

    ivec2 corner = ivec2(-1);
    ivec4 pending = ivec4(0);
    // A turn past the last member adds what is left.
    for (uint index = first; index <= end && first < end; ++index) {
        Body body = unpack_body(texelFetch(zombie_bodies, state_texel(min(index, end - 1u)), 0));
        vec2 place = vec2(body.position) / float(units_per_metre) * texels_a_metre + 0.5;
        if (index > first && (ivec2(place) != corner || index == end)) {
            imageAtomicAdd(sums, corner, uint(pending.x));
            imageAtomicAdd(sums, corner + ivec2(1, 0), uint(pending.y));
            imageAtomicAdd(sums, corner + ivec2(0, 1), uint(pending.z));
            imageAtomicAdd(sums, corner + 1, uint(pending.w));
            pending = ivec4(0);
        }
        corner = ivec2(place);
        vec2 along = fract(place);
        vec4 shares = vec4(1.0 - along.x, along.x, 1.0 - along.x, along.x) * vec4(1.0 - along.yy, along.yy);
        float weight = body.state == state_dying ? 0.0 : density_units * texels_a_metre.x * texels_a_metre.y;
        pending += ivec4(shares * weight + 0.5) * (1 + (body.level << density_bits));
    }
}
