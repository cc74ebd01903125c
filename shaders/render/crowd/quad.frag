#include "shaders/render/crowd/flat.glsl"

flat in FlatImpostor impostor;
flat in uint reference;

layout(location = 0) out uvec2 surface_bits;
// The surface is never in front of the quad, so the early depth test still holds.
layout(depth_less) out float gl_FragDepth;

void main() {
    float depth = meet_flat(impostor, ivec2(gl_FragCoord.xy));
    if (depth == sky_depth) {
        discard;
    }
    gl_FragDepth = min(view.near_depth / depth, gl_FragCoord.z);
    surface_bits = pack_note(reference, 1u, noted_splat);
}
