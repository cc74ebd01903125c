// Turns a reference into a posed character. Every tier goes through here, so they all agree.
#include "shaders/render/crowd/placement.glsl"
#include "shaders/render/ground_height.glsl"
#include "shaders/shared/impostor.h"

// Include this file only where they are read: Zink 26 misbinds a shader's other blocks if they are not.
layout(std140, binding = clips_binding) uniform ClipSpheres { ClipThirds clip_spheres; };
layout(std140, binding = clips_binding + 1u) uniform ClipExtents { ClipThirds clip_extents; };
layout(std140, binding = clips_binding + 2u) uniform ClipFrames { ClipThirds clip_frames; };

const float least_walking_pace = 0.12;  // m/s
const float least_running_pace = 2.0;
const float least_clearance_aloft = 0.55;  // metres above the ground: more than a stair
const uint shortest_fall_ticks = 20u;      // half a metre; less is a slip
const float deepest_slump = 0.45;          // metres that one sinks among those under it, so that a pile has no storeys
const float climbing_stride = 1.1;         // metres of height in a loop
const float scrabbling_rate = 0.45;        // of the clip's own, for one that gets nowhere
const float reaching_share = 0.4;          // of those in a jam, at any moment
const float deepest_heave = 0.13;          // metres that a jam sways, either way
const float walked_wraps_at = 65536.0 / float(walked_units_per_metre);

struct Instance {
    Placement place;
    vec2 facing;
    float side;    // -1 mirrors it
    uint clip;     // for clip_entry
    uvec2 frames;  // of its character: the last one, and the next
    float frame_blend;
};

// `turn` is the cosine and the sine of a heading, and a side.
vec3 world_from_object(vec3 turn, vec3 vector) {
    return world_from_object(turn.xy, vec3(vector.x, turn.z * vector.y, vector.z));
}

vec3 object_from_world(vec3 turn, vec3 vector) {
    return object_from_world(turn.xy, vector) * vec3(1.0, turn.z, 1.0);
}

ClipEntry clip_entry(uint clip) {
    vec4 sphere = uintBitsToFloat(clip_spheres.words[clip]);
    vec4 extent = uintBitsToFloat(clip_extents.words[clip]);
    uvec4 frames = clip_frames.words[clip];
    return ClipEntry(sphere.xyz, sphere.w, extent.xyz, extent.w, uintBitsToFloat(frames.x), frames.y, frames.z, frames.w);
}

// `clearance` is its height above the ground. Whoever is held up by others climbs on them.
uint role_of(Body body, Motion motion, float clearance) {
    float pace = float(motion.pace) / float(pace_units);
    uint gait = pace < least_walking_pace ? role_idle : pace < least_running_pace ? role_walk : role_run;
    bool climbs = body.state == state_climbing || body.state == state_mantling || clearance > least_clearance_aloft;
    return body.state == state_dying                                                  ? role_die
           : body.state == state_attack                                               ? role_attack
           : body.state == state_falling && motion.state_ticks >= shortest_fall_ticks ? role_fall
           : climbs                                                                   ? role_climb
           : body.state == state_frozen                                               ? role_walk
                                                                                      : gait;
}

// Loops of the clip played so far. A gait follows the distance walked, so that feet don't slide, and a climb
// follows the height too.
float phase_of(Body body, Motion motion, uint role, uint clip, float scale, float height) {
    float seconds = max(clip_entry(clip).seconds, 1e-3);
    float stride = role == role_climb ? 2.0 * climbing_stride : clip_entry(clip).stride * scale;
    float behind = 1.0 - view.tick_blend;
    if (role == role_attack || role == role_die) {
        return max(float(motion.state_ticks) - behind, 0.0) / (float(ticks_per_second) * seconds);
    }
    float walked = float(motion.walked) / float(walked_units_per_metre) -
                   behind * length(vec2(motion.move)) / float(units_per_metre);
    // A whole number of strides, so that no step jumps where the distance wraps.
    float by_distance = walked / walked_wraps_at * max(round(walked_wraps_at / max(stride, 1e-3)), 1.0);
    float by_time = body.state == state_frozen ? 0.0 : view.seconds / seconds;
    bool strides = role != role_idle && role != role_fall && stride > 0.0;
    return random4(body.id).y + (role == role_climb ? by_distance + height / climbing_stride + scrabbling_rate * by_time
                                 : strides          ? by_distance
                                                    : by_time);
}

// Metres that it rose in the last tick, as far as its state tells.
float last_rise(Body body, Motion motion, float clearance) {
    bool falls = (body.state == state_falling || body.state == state_dying) && clearance > least_clearance_aloft;
    int rise = body.state == state_climbing || body.state == state_mantling ? 1 : falls ? -next_drop(body, motion) : 0;
    return float(rise) / float(height_units);
}

float side_of(Body body) {
    return is_our_own(body) && (scramble(~body.id + 1u) & 1u) != 0u ? -1.0 : 1.0;
}

// From 0 to 1: how hard one of our own zombies is held back in its chase. It sets in over half a second.
float jam_of(Body body, Motion motion) {
    float held_back = clamp(1.0 - float(motion.pace) / (0.5 * float(pace_units)), 0.0, 1.0);
    bool presses = body.state == state_chase && dress_of(body) == dress_dead && is_our_own(body);
    return presses ? held_back * min(float(motion.state_ticks) / 30.0, 1.0) : 0.0;
}

// From -1 to 1. Two swells cross the crowd, so that neighbours move together and the whole never does.
float heave_at(ivec2 position) {
    vec2 point = vec2(position) / float(units_per_metre);
    return 0.6 * sin(dot(point, vec2(0.53, 0.31)) - 2.1 * view.seconds) + 0.4 * sin(dot(point, vec2(-0.37, 0.71)) - 2.9 * view.seconds);
}

Instance instance_of(uint reference) {
    Instance instance;
    instance.place = placement_of(reference);
    instance.side = 1.0;
    float heading;
    float phase;
    float heave = 0.0;
    if (source_of(reference) == source_actors) {
        Actor actor = actors[index_of(reference)];
        heading = actor.heading;
        instance.clip = clip_of(actor.character, actor.role);
        phase = actor.phase;
    } else {
        Body body = body_of(reference);
        Motion motion = motion_of(reference);
        float behind = source_of(reference) == source_zombies ? 1.0 - view.tick_blend : 0.0;
        float sinking = max(seconds_as_corpse(reference) - corpse_seconds + sinking_seconds, 0.0);
        float height = float(height_of(body, motion)) / float(height_units);
        float clearance = 0.0;
        if (body.level > 0 && source_of(reference) == source_zombies) {
            clearance = height - ground_height(vec2(body.position) / float(units_per_metre));
            height -= behind * last_rise(body, motion, clearance);
        }
        // It wears off as one mantles, or there would be a jump at the top.
        float slump = deepest_slump * random4(body.id).w * smoothstep(0.0, 1.0, clearance) *
                      (body.state == state_mantling ? max(1.0 - float(motion.state_ticks) / 16.0, 0.0) : 1.0);
        instance.place.feet.z = height - slump - sinking_depth * sinking / sinking_seconds - view.eye.z;
        instance.place.feet.xy -= behind * vec2(motion.move) / float(units_per_metre);
        heading = (float(motion.heading) - behind * float(motion.turn)) * (full_turn / float(units_per_turn));
        instance.side = side_of(body);

        // In a jam each reaches out for whole swings of its attack, now and then.
        float jam = jam_of(body, motion);
        float swings = view.seconds / max(clip_entry(clip_of(instance.place.character, role_attack)).seconds, 0.1) + random4(body.id).z;
        uint role = role_of(body, motion, clearance);
        bool reaches = role <= role_walk && jam > 0.5 && random4(body.id + 977u * uint(0.5 * swings)).x < reaching_share;
        heave = deepest_heave * jam * heave_at(body.position);
        instance.clip = clip_of(instance.place.character, reaches ? role_attack : role);
        phase = source_of(reference) == source_corpses ? 1.0
                : reaches                              ? fract(swings)
                                                       : phase_of(body, motion, role, instance.clip, instance.place.scale, height);
    }
    instance.facing = vec2(cos(heading), sin(heading));
    instance.place.feet += vec3(heave * instance.facing, 0.4 * min(heave, 0.0));

    uint count = clip_entry(instance.clip).frame_count;
    bool loops = clip_entry(instance.clip).loops != 0u;
    float frame = loops ? fract(phase) * float(count) : clamp(phase, 0.0, 1.0) * float(count - 1u);
    uint last = min(uint(frame), count - 1u);
    uint next = last + 1u < count ? last + 1u : loops ? 0u : last;
    instance.frames = clip_entry(instance.clip).first_frame + uvec2(last, next);
    instance.frame_blend = next == last ? 0.0 : frame - float(last);
    return instance;
}
