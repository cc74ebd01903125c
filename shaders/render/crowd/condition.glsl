// What shows on a body that burns, is frozen, has been hit or is turning.
#include "shaders/render/crowd/wound.glsl"
#include "shaders/render/surface.glsl"

// A wound keeps its place while the body bends and falls, so it must fade soon.
const float wound_seconds = 0.4;
const float wound_radius = 0.075;  // in the body's heights

// From 0 to 1 and back in each unit.
vec3 waves(vec3 along) {
    return abs(2.0 * fract(along) - 1.0);
}

// From 0 to 1, in patches of about a third of a unit.
float mottle(vec3 point) {
    return dot(waves(point + 0.45 * waves(1.37 * point.yzx + 0.61 * point.zxy)), vec3(1.0 / 3.0));
}

// Flames lick upwards over a body that chars. On the dead they sink to embers. `seconds` are since it died.
Surface burnt(Surface surface, float patches, float seconds, float metres) {
    float alive = max(1.0 - 0.5 * seconds, 0.0);
    // From afar it has no particles, and is a flame itself.
    float heat = patches + mix(-0.06 - 0.012 * seconds, 0.02 + min(0.005 * metres, 0.25), alive);
    float flame = smoothstep(0.5, 0.8, heat);
    // It is dark and all aglow, or the fire's own light would bleach it.
    vec3 ember = mix(vec3(0.4, 0.15, 0.02), vec3(0.58, 0.33, 0.06), flame * flame);
    surface.colour = mix(surface.colour * vec3(0.2, 0.16, 0.14) + 0.06, ember, min(2.0 * flame, 1.0));
    surface.emission = flame;
    surface.roughness = 0.9;
    return surface;
}

// `from_feet` is in the body's heights, and `pixel` is a pixel's width in those.
Surface wounded(Surface surface, Wound wound, vec3 from_feet, float patches, float seconds, float pixel) {
    vec3 away = from_feet - wound.offset;
    vec2 across = vec2(away.x * wound.blow.y - away.y * wound.blow.x, away.z);
    across.y *= across.y < 0.0 ? 1.0 / (1.0 + 3.0 * seconds) : 1.0;  // It runs down.
    float inside = 0.1 + 1.8 * patches - length(across) / max(wound_radius, 1.2 * pixel);
    float blood = clamp(6.0 * inside, 0.0, 1.0) * clamp(1.0 - 5.0 * dot(surface.normal.xy, wound.blow), 0.0, 1.0) *
                  (1.0 - smoothstep(0.7 * wound_seconds, wound_seconds, seconds));
    float fresh = max(1.0 - seconds / wound_seconds, 0.0);
    surface.colour = mix(surface.colour, vec3(0.35 + 0.3 * fresh, 0.02, 0.02) * (1.0 - 0.75 * smoothstep(0.3, 0.75, inside)), blood);
    surface.emission = mix(surface.emission, 0.25 * fresh, blood);  // or the night would hide it
    surface.roughness = mix(surface.roughness, 0.3, blood);
    return surface;
}

// `point` is where the surface is, relative to the eye.
Surface show_state(Surface surface, Body body, Motion motion, vec3 point) {
    float seconds = float(motion.state_ticks) / float(ticks_per_second);
    float value = luminance(surface.colour);
    Placement place = placement_of(body);
    place.feet.z = float(height_of(body, motion)) / float(height_units) - view.eye.z;
    place.feet.xy -= (body.gone ? 0.0 : 1.0 - view.tick_blend) * vec2(motion.move) / float(units_per_metre);
    float height = place.scale * character_table.characters[place.character].height;
    vec3 from_feet = (point - place.feet) / height;
    float metres = dot(point, view.forward);
    bool licks = is_alight(body) && body.state != state_dying;
    float patches = mottle(from_feet * (licks ? vec3(5.0, 5.0, 2.2) : vec3(7.0)) + 0.37 * float(body.id & 63u) -
                           vec3(0.0, 0.0, licks ? 2.4 * view.seconds : 0.0));

    if (is_alight(body)) {
        float lying = body.gone ? float(corpse_age(motion, view.tick)) / float(ticks_per_second) : 0.0;
        surface = burnt(surface, patches, body.state == state_dying ? seconds + lying : 0.0, metres);
    } else if (body.state == state_frozen) {
        surface.colour = mix(vec3(0.36, 0.62, 0.86), vec3(0.86, 0.96, 1.0), value);
        surface.emission = 0.05;
        surface.roughness = 0.2;
    } else if (body.state == state_stagger || body.state == state_dying) {
        float death = body.state == state_dying ? min(seconds, 1.0) : 0.0;
        surface.colour *= mix(vec3(1.0), vec3(0.66, 0.5, 0.48), death);
        surface.emission *= 1.0 - death;
        // Triangular waves are near enough to a cosine and a sine.
        vec2 facing = 2.0 * waves(float(motion.heading) / float(units_per_turn) - vec3(0.0, 0.25, 0.0)).xy - 1.0;
        surface = wounded(surface, wound_of(body, motion, facing), from_feet, patches, seconds,
                          metres / (view.focal_length * height));
    } else if (body.state == state_turning) {
        surface.colour = mix(surface.colour, value * vec3(0.78, 1.0, 0.7), float(motion.state_ticks) / float(turning_ticks));
    }
    return surface;
}
