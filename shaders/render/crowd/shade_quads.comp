// Shades the quad that each pixel ended up with, from the taps that the trace trusted.
#include "shaders/render/crowd/shading.glsl"
#include "shaders/render/crowd/traced.glsl"

layout(location = 0) uniform bool paints_cells;

AtlasTexel blend_taps(uint number, uint trust_bits, Sampling sampling, vec3 point) {
    vec4 trusts = vec4((uvec4(trust_bits) >> (share_bits * uvec4(0u, 1u, 2u, 3u))) & ((1u << share_bits) - 1u));
    trusts = trusts * trusts + vec4(1e-3, 0.0, 0.0, 0.0);
    trusts *= step(0.08 * dot(trusts, vec4(1.0)), trusts);
    trusts /= dot(trusts, vec4(1.0));

    AtlasTexel blended = AtlasTexel(vec4(0.0), vec4(0.0));
    uint taps = uint(dot(sign(trusts), vec4(1.0, 2.0, 4.0, 8.0)));
    do {
        int index = findLSB(taps);
        Tap tap = traced_quads[number].taps[index];
        AtlasTexel texel = read_surface(tap, sampling, (vec4(point, 1.0) * tap.cell_from_relative).xy);
        blended = AtlasTexel(blended.colour + trusts[index] * texel.colour, blended.normal + trusts[index] * texel.normal);
        taps &= taps - 1u;
    } while (taps != 0u);
    return blended;
}

void main() {
    Tile tile = tile_of_group(tiles_of_quads);
    uvec2 note = imageLoad(surfaces, tile.pixel).xy;
    if (!tile.is_drawn || drawn_by(note) != noted_quad) {
        return;
    }
    vec4 reading = traced_quads[note.x].reading;
    Sampling sampling = sampling_of(reading.x, reading.y);
    vec3 point = point_at(tile.pixel);
#if PLAIN
    Tap tap = traced_quads[note.x].taps[0];
    AtlasTexel texel = read_surface(tap, sampling, ray_in_cell(tap, ray_through(vec2(tile.pixel) + 0.5), reading.z).at_middle);
#else
    AtlasTexel texel = blend_taps(note.x, more_of_note(note), sampling, point);
#endif
    Surface surface = appearance_of(traced_quads[note.x].bounds.w, surface_of(texel, traced_quads[note.x].facing), point);
    surface.colour = paints_cells ? unpackUnorm4x8(floatBitsToUint(reading.w)).rgb : surface.colour;
    store_surface(tile.pixel, surface, drawn_by_quad);
}
