// The ring of corpses. The step lays one as it marks a zombie gone, and the next scatter puts it in use as it
// drops that zombie, so that exactly one of the two is drawn.
#include "shaders/shared/sim_bindings.h"
#include "shaders/shared/zombie.h"

layout(binding = sim_corpse_body_unit, rgba32ui) uniform restrict writeonly uimage2D corpse_bodies;
layout(binding = sim_corpse_motion_unit, rgba32ui) uniform restrict writeonly uimage2D corpse_motions;

layout(std430, binding = sim_corpses_block) restrict buffer CorpsesBlock {
    uint corpses_in_use;
    uint corpses_ever;
    uint corpse_mask;
};

void lay_corpse(Body body, Motion motion) {
    ivec2 texel = state_texel(atomicAdd(corpses_ever, 1u) & corpse_mask);
    imageStore(corpse_bodies, texel, pack_body(body));
    imageStore(corpse_motions, texel, pack_motion(motion));
}

// The count of all corpses may wrap, but those in use never get fewer.
void put_corpses_in_use(uint thread) {
    uint laid = max(corpses_in_use, min(corpses_ever, corpse_mask + 1u));
    if (thread == 0u) {
        corpses_in_use = laid;
    }
}
