// Counts the zombies that own a pixel, and their pixels, while the G-buffer still holds notes.
#include "shaders/render/crowd/traced.glsl"

layout(local_size_x = 8, local_size_y = 8) in;
layout(binding = surface_image, rg32ui) readonly uniform uimage2D surfaces;
layout(std430, binding = posed_meshes_binding) readonly buffer PosedMeshes { PosedMesh posed_meshes[]; };
layout(std430, binding = seen_binding) buffer Seen {
    uint zombies_seen;
    uint pixels_covered;
    uint is_seen[];  // a bit for each zombie
};

void main() {
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    uvec2 note = imageLoad(surfaces, pixel).xy;
    if (!on_screen(pixel) || drawn_by(note) < noted_mesh) {
        return;
    }
    uint reference = drawn_by(note) == noted_mesh   ? posed_meshes[more_of_note(note)].reference
                     : drawn_by(note) == noted_quad ? traced_quads[note.x].bounds.w
                                                    : note.x;
    if (source_of(reference) == source_zombies) {
        uint bit = 1u << (reference % 32u);
        atomicAdd(zombies_seen, uint((atomicOr(is_seen[reference / 32u], bit) & bit) == 0u));
        atomicAdd(pixels_covered, 1u);
    }
}
