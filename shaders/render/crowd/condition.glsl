// What shows on a body that burns, is frozen, has been hit or is turning.
#include "shaders/render/crowd/placement.glsl"
#include "shaders/render/surface.glsl"

const float hit_flash_seconds = 0.25;

// `point` is where the surface is, relative to the eye.
Surface show_state(Surface surface, Body body, Motion motion, vec3 point) {
    float seconds = float(motion.state_ticks) / float(ticks_per_second);
    float value = luminance(surface.colour);
    // The flames lick upwards over a body that chars.
    float height = view.eye.z + point.z;
    float own_phase = 40.0 * random4(body.id).z;
    float lick = 0.5 + 0.5 * sin(9.0 * height - 13.0 * view.seconds + own_phase + 5.0 * surface.normal.x + 3.0 * surface.normal.y);
    float flame = smoothstep(0.35, 0.9, lick) * min(4.0 * seconds + 0.3, 1.0);
    vec3 ember = mix(vec3(1.0, 0.30, 0.04), vec3(1.0, 0.62, 0.16), lick * lick);

    if (shown_state(body) == state_burning) {
        surface.colour = mix(surface.colour * vec3(0.42, 0.26, 0.2), ember, flame);
        surface.emission = 0.1 + 0.3 * flame;
    } else if (body.state == state_frozen) {
        surface.colour = mix(vec3(0.36, 0.62, 0.86), vec3(0.86, 0.96, 1.0), value);
        surface.emission = 0.05;
        surface.roughness = 0.2;
    } else if (body.state == state_stagger || body.state == state_dying) {
        float flash = max(1.0 - seconds / hit_flash_seconds, 0.0);
        float death = body.state == state_dying ? min(seconds, 1.0) : 0.0;
        surface.colour = mix(surface.colour * mix(vec3(1.0), vec3(0.74, 0.6, 0.58), death), vec3(1.0, 0.18, 0.1), 0.75 * flash);
        surface.emission = max(surface.emission * (1.0 - death), 0.2 * flash);
    } else if (body.state == state_turning) {
        surface.colour = mix(surface.colour, value * vec3(0.78, 1.0, 0.7), float(motion.state_ticks) / float(turning_ticks));
    }
    return surface;
}
