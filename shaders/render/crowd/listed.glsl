// The characters in this frame's lists as one sequence, the tallest tiers first.
#include "shaders/render/crowd/lists.glsl"

// All but the small splats, of which there can be millions.
uint near_character_count() {
    return plan.meshes + plan.quads + min(plan.wide_splats, tiers.wide_splat_room);
}

uint listed_reference(uint number) {
    if (number < plan.meshes) {
        return short_list[mesh_slot(number)];
    }
    if (number < plan.meshes + plan.quads) {
        return long_list[quad_slot(number - plan.meshes)];
    }
    return number < near_character_count() ? short_list[number - plan.meshes - plan.quads]
                                           : long_list[number - near_character_count()];
}
