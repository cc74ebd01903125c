// Boxes along the world's axes, and whether a view can see them.
#include "shaders/render/view.glsl"

layout(binding = occluders_unit) uniform sampler2D occluders;

// Relative to the eye of the view that it is tested against.
struct ViewBounds {
    vec3 centre;
    vec3 half_size;
};

// A rectangle of pixels that may show something, and its nearest depth.
struct ScreenRect {
    vec2 low;
    vec2 high;
    float depth;
};

bool in_frustum(View from, ViewBounds bounds) {
    float least = 0.0;
    for (int plane = 0; plane < 6; ++plane) {
        least = min(least, dot(from.frustum[plane], vec4(bounds.centre, 1.0)) +
                               dot(abs(from.frustum[plane].xyz), bounds.half_size));
    }
    return least == 0.0;
}

// Of a box that lies any way. It may reach beyond the screen.
ScreenRect screen_rect_of(View from, vec3 box_centre, mat3 half_edges) {
    mat3 to_view = transpose(mat3(from.right, from.up, from.forward));
    vec3 centre = to_view * box_centre;
    mat3 edges = to_view * half_edges;
    vec3 reach = abs(edges[0]) + abs(edges[1]) + abs(edges[2]);
    vec2 low = vec2(sky_depth);
    vec2 high = -low;
    for (int corner = 0; corner < 8; ++corner) {
        vec3 point = centre + edges * vec3(2 * ((ivec3(corner) >> ivec3(0, 1, 2)) & 1) - 1);
        vec2 slope = point.xy / max(point.z, from.near_depth);
        low = min(low, slope);
        high = max(high, slope);
    }
    if (centre.z - reach.z < from.near_depth) {  // Its edges cut the near plane, anywhere across its width.
        low = min(low, (centre.xy - reach.xy) / from.near_depth);
        high = max(high, (centre.xy + reach.xy) / from.near_depth);
    }
    vec2 middle = 0.5 * vec2(from.size);
    return ScreenRect(middle + low * from.focal_length, middle + high * from.focal_length,
                     max(centre.z - reach.z, from.near_depth));
}

ScreenRect screen_rect_of(View from, ViewBounds bounds) {
    vec3 half_size = bounds.half_size;
    return screen_rect_of(from, bounds.centre, mat3(half_size.x, 0.0, 0.0, 0.0, half_size.y, 0.0, 0.0, 0.0, half_size.z));
}

ScreenRect round_both(ScreenRect one, ScreenRect other) {
    return ScreenRect(min(one.low, other.low), max(one.high, other.high), min(one.depth, other.depth));
}

// The pixels on screen whose centres are within it: the first, and the one past the last.
ivec4 pixels_within(ScreenRect footprint) {
    return ivec4(clamp(vec4(footprint.low, footprint.high), vec4(0.0), vec4(view.size, view.size)) + 0.5);
}

// Whether walls cover all of it. It reads `span` texels a side, at the level of the pyramid where they suffice.
bool behind_walls(View from, ScreenRect footprint, int span) {
    if (from.has_occluders == 0u) {
        return false;
    }
    ivec4 box = ivec4(clamp(vec4(footprint.low, footprint.high), vec4(0.0), vec4(from.size - 1, from.size - 1)));
    int side = max(box.z - box.x, box.w - box.y) / (occluder_texel * (span - 1));
    int level = min(findMSB(side) + 1, occluder_levels - 1);
    box = (box / occluder_texel) >> level;
    float farthest = 1.0;  // depth is reversed
    for (int y = 0; y < span; ++y) {
        for (int x = 0; x < span; ++x) {
            farthest = min(farthest, texelFetch(occluders, min(box.xy + ivec2(x, y), box.zw), level).r);
        }
    }
    return all(lessThan(box.zw - box.xy, ivec2(span))) && farthest * footprint.depth > from.near_depth;
}

bool may_see(View from, ViewBounds bounds, int span) {
    return in_frustum(from, bounds) && !behind_walls(from, screen_rect_of(from, bounds), span);
}
