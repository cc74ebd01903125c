// Whether what is in a box needs drawing. CASTERS is for the view of a light so far off that its rays are
// parallel: it draws only those whose shadows could be seen.
#include "shaders/render/bounds.glsl"
#include "shaders/shared/work.h"

#if CASTERS
#include "shaders/render/light/moon_shade.glsl"

layout(std140, binding = eye_view_binding) uniform EyeViewBlock { View eye_view; };
layout(location = 1) uniform bool is_moon;

bool is_wanted(ViewBounds bounds, int span) {
    count_work(work_cull_tests, 1u);
    vec3 centre = view.eye + bounds.centre;
    float top = max(centre.z + bounds.half_size.z, 0.0);
    vec2 half_shadow = 0.5 * top * view.forward.xy / max(-view.forward.z, 0.02);
    ViewBounds shadow = ViewBounds(vec3(centre.xy + half_shadow, 0.5 * top) - eye_view.eye,
                           vec3(bounds.half_size.xy + abs(half_shadow), 0.5 * top));
    return in_frustum(view, bounds) && may_see(eye_view, shadow, span) &&
           !(is_moon && in_walls_shade(centre.xy, max(bounds.half_size.x, bounds.half_size.y), top));
}
#else
bool is_wanted(ViewBounds bounds, int span) {
    count_work(work_cull_tests, 1u);
    return may_see(view, bounds, span);
}
#endif
