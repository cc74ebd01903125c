// Notes which triangle of which mesh is there.
#include "shaders/render/surface.glsl"
#include "shaders/shared/crowd_draw.h"

flat in uint number;  // as in a PosedMesh
#if CUT_OUT
#include "shaders/render/crowd/mesh.glsl"

flat in uvec2 character_and_material;
in vec3 uv_and_alpha;
#endif

layout(location = 0) out uvec2 surface_bits;

void main() {
#if CUT_OUT
    vec2 uv = uv_and_alpha.xy;
    MapPlace place = map_place(character_and_material.x, character_and_material.y, uv, mat2(dFdx(uv), dFdy(uv)));
    // Each mip level keeps the cut-out's area, and a blend of two would not.
    if (read_map(place, 0u, floor(place.level + 0.5)).a * uv_and_alpha.z < 0.5) {
        discard;
    }
#endif
    if (dither_at(ivec2(gl_FragCoord.xy)) >= number >> 16u) {
        discard;
    }
    surface_bits = pack_note(uint(gl_PrimitiveID), number & 0xFFFFu, noted_mesh);
}
