// Keeps the pose that each mesh and quad shows, and begins a fade from the last where its clip has changed.
#include "shaders/render/crowd/fades.glsl"

layout(local_size_x = 64) in;
layout(binding = output_image, rgba32ui) uniform uimage2D kept_poses;

const float longest_frame_seconds = 0.3;  // after a longer gap, or none, there is nothing to fade from

void main() {
    uint rank = gl_GlobalInvocationID.x;
    uint reference = lists[ranked_slot(min(rank, tiers.rank_room - 1u))];
    bool is_scenery = source_of(reference) == source_actors && index_of(reference) < tiers.scenery_count;
    if (rank >= plan.quad_end || source_of(reference) == source_corpses || is_scenery) {
        return;
    }
    Instance instance = instance_of(reference);
    uint key = pose_key_of(reference);
    uvec4 shown = imageLoad(kept_poses, shown_pose_texel(key));
    float gap = seconds_since(shown.w);
    bool changes = (shown.y & 0xFFFFu) != instance.clip;
    bool follows = shown.x == key && shown != uvec4(0u) && gap < longest_frame_seconds && (gap > 0.0 || !changes);
    // A fade that has hardly begun goes on, towards the newer clip.
    bool begins = changes && earlier_share(shown) < 0.5;
    uint earlier = !follows ? ~0u : begins ? shown.y : earlier_share(shown) > 0.0 ? shown.z : ~0u;
    imageStore(kept_poses, shown_pose_texel(key),
               uvec4(key, instance.clip | (instance.frames[int(instance.frame_blend > 0.5)] << 16u), earlier,
                     pack_halves(int(clock_now()), int(begins ? shown.w : shown.w >> 16u))));
}
