#include "shaders/render/crowd/impostor.glsl"

flat in Impostor impostor;
flat in uint reference;

layout(location = 0) out uvec2 surface_bits;
// The surface is never in front of the quad, so the early depth test still holds.
layout(depth_less) out float gl_FragDepth;

void main() {
    Surface unused;
    Hit hit = meet_impostor(impostor, ray_through(gl_FragCoord.xy), quad_steps(impostor), false, unused);
    if (hit.inside < 0.0) {
        discard;
    }
    gl_FragDepth = min(view.near_depth / max(hit.depth, view.near_depth), gl_FragCoord.z);
    surface_bits = pack_note(reference, drawn_by_quad);
}
