// Turns a reference into a posed character. Every tier goes through here, so they all agree.
#include "shaders/render/crowd/placement.glsl"
#include "shaders/shared/impostor.h"

// Include this file only where they are read: Zink 26 misbinds a shader's other blocks if they are not.
layout(std140, binding = clips_binding) uniform ClipSpheres { ClipThirds clip_spheres; };
layout(std140, binding = clips_binding + 1u) uniform ClipExtents { ClipThirds clip_extents; };
layout(std140, binding = clips_binding + 2u) uniform ClipFrames { ClipThirds clip_frames; };

const float least_walking_pace = 0.12;  // m/s
const float least_running_pace = 2.0;

struct Instance {
    Placement place;
    vec2 facing;
    uint clip;     // for clip_entry
    uvec2 frames;  // of its character: the last one, and the next
    float frame_blend;
};

ClipEntry clip_entry(uint clip) {
    vec4 sphere = uintBitsToFloat(clip_spheres.words[clip]);
    vec4 extent = uintBitsToFloat(clip_extents.words[clip]);
    uvec4 frames = clip_frames.words[clip];
    return ClipEntry(sphere.xyz, sphere.w, extent.xyz, extent.w, uintBitsToFloat(frames.x), frames.y, frames.z, frames.w);
}

uint role_of(Body body, Motion motion) {
    float pace = float(motion.pace) / float(pace_units);
    uint gait = pace < least_walking_pace ? role_idle : pace < least_running_pace ? role_walk : role_run;
    uint upright = body.state == state_attack ? role_attack : body.state == state_frozen ? role_walk : gait;
    return body.state == state_dying ? role_die : upright;
}

// Loops of the clip played so far. A gait follows the distance walked, so that feet don't slide.
float phase_of(Body body, Motion motion, uint role, uint clip, float scale) {
    float seconds = max(clip_entry(clip).seconds, 1e-3);
    float stride = clip_entry(clip).stride * scale;
    float behind = 1.0 - view.tick_blend;
    float own_offset = random4(body.id).y;
    if (role == role_attack || role == role_die) {
        return max(float(motion.state_ticks) - behind, 0.0) / (float(ticks_per_second) * seconds);
    }
    if (role != role_idle && stride > 0.0) {
        float walked = float(motion.walked) / float(walked_units_per_metre) -
                       behind * length(vec2(motion.move)) / float(units_per_metre);
        return own_offset + walked / stride;
    }
    return own_offset + (body.state == state_frozen ? 0.0 : view.seconds / seconds);
}

Instance instance_of(uint reference) {
    Instance instance;
    instance.place = placement_of(reference);
    float heading;
    float phase;
    if (source_of(reference) == source_actors) {
        Actor actor = actors[index_of(reference)];
        heading = actor.heading;
        instance.clip = actor.character * roles + actor.role;
        phase = actor.phase;
    } else {
        Body body = body_of(reference);
        Motion motion = motion_of(reference);
        float behind = source_of(reference) == source_zombies ? 1.0 - view.tick_blend : 0.0;
        float sinking = max(seconds_as_corpse(reference) - corpse_seconds + sinking_seconds, 0.0);
        instance.place.feet.z -= sinking_depth * sinking / sinking_seconds;
        instance.place.feet.xy -= behind * vec2(motion.move) / float(units_per_metre);
        heading = (float(motion.heading) - behind * float(motion.turn)) * (full_turn / float(units_per_turn));
        uint role = role_of(body, motion);
        instance.clip = instance.place.character * roles + role;
        phase = source_of(reference) == source_corpses ? 1.0 : phase_of(body, motion, role, instance.clip, instance.place.scale);
    }
    instance.facing = vec2(cos(heading), sin(heading));

    uint count = clip_entry(instance.clip).frame_count;
    bool loops = clip_entry(instance.clip).loops != 0u;
    float frame = loops ? fract(phase) * float(count) : clamp(phase, 0.0, 1.0) * float(count - 1u);
    uint last = min(uint(frame), count - 1u);
    uint next = last + 1u < count ? last + 1u : loops ? 0u : last;
    instance.frames = clip_entry(instance.clip).first_frame + uvec2(last, next);
    instance.frame_blend = next == last ? 0.0 : frame - float(last);
    return instance;
}
