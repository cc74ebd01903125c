// How a character passes from one tier to the next, and from one clip to the next.
#include "shaders/render/crowd/instance.glsl"
#include "shaders/render/crowd/lists.glsl"

const float quad_blending_growth = 1.4;  // from a quad that reads one cell, as a splat does, to one that blends fully
const float clip_fade_seconds = 0.22;

// The smallest meshes are quads too, and the two share out their pixels. This is the mesh's part, of dither_steps.
uint mesh_share_of(uint reference, uint rank) {
    float buckets = size_in_buckets(pixels_tall(placement_of(reference))) - float(plan.least_mesh_bucket);
    return rank >= mesh_count()                                               ? 0u
           : rank < plan.first_quad || source_of(reference) == source_actors ? dither_steps
                                                                              : uint(float(dither_steps) * clamp(buckets / float(fading_buckets), 0.0, 1.0));
}

// For impostor_of.
float quad_blending_of(Placement place) {
    return clamp((pixels_tall(place) / max(tiers.quad_pixels, 1e-3) - 1.0) / (quad_blending_growth - 1.0), 0.0, 1.0);
}

// A zombie's state does not say what it did before, so remember_poses.comp keeps that for the meshes and quads. A texel
// holds an id, and then as halves: the clip and the frame last shown; those that it fades from; when it was last
// shown, and when the fade began.
layout(binding = shown_poses_unit) uniform usampler2D shown_poses;

const float clock_ticks_a_second = 4096.0;  // so that frames differ in slow motion too

uint clock_now() {
    return uint(view.seconds * clock_ticks_a_second);
}

float seconds_since(uint clock) {
    return float((clock_now() - clock) & 0xFFFFu) / clock_ticks_a_second;
}

uint pose_key_of(uint reference) {
    return source_of(reference) == source_actors ? ~index_of(reference) : body_of(reference).id;
}

// Of two that share one, neither fades.
ivec2 shown_pose_texel(uint key) {
    return ivec2(key % uint(shown_poses_side), key / uint(shown_poses_side) % uint(shown_poses_side));
}

float earlier_share(uvec4 shown) {
    return shown.z == ~0u ? 0.0 : 1.0 - smoothstep(0.0, clip_fade_seconds, seconds_since(shown.w >> 16u));
}

struct EarlierPose {
    uint clip;
    uint frame;
    float share;
};

EarlierPose earlier_pose_of(uint reference, Instance instance) {
    uint key = pose_key_of(reference);
    uvec4 shown = texelFetch(shown_poses, shown_pose_texel(key), 0);
    uint clip = shown.z & 0xFFFFu;
    bool is_its_own = clip >= clip_of(instance.place.character, 0u) && clip <= clip_of(instance.place.character, roles - 1u);
    bool fades = shown.x == key && (shown.y & 0xFFFFu) == instance.clip && is_its_own;
    return fades ? EarlierPose(clip, shown.z >> 16u, earlier_share(shown)) : EarlierPose(instance.clip, instance.frames.x, 0.0);
}
