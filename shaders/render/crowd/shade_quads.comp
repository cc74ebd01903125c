// Shades the quad that each pixel ended up with, from the taps that the trace trusted.
#include "shaders/render/crowd/shading.glsl"
#include "shaders/render/crowd/traced.glsl"

// Also reads the shading, which is too coarse to be worth blending, from the most trusted tap.
AtlasTexel blend_taps(uint number, uint trust_bits, Sampling sampling, vec3 point, out vec2 shading) {
    vec4 trusts = vec4((uvec4(trust_bits) >> (share_bits * uvec4(0u, 1u, 2u, 3u))) & ((1u << share_bits) - 1u));
    trusts = trusts * trusts + vec4(1e-3, 0.0, 0.0, 0.0);
    trusts *= step(0.08 * dot(trusts, vec4(1.0)), trusts);
    trusts /= dot(trusts, vec4(1.0));

    Tap tap = traced_quads[number].taps[0];
    vec3 move = read_motion(number, tap, (vec4(point, 1.0) * tap.cell_from_relative).xy).xyz;
    vec4 warps = traced_quads[number].warps;
    float most_trust = 0.0;
    Tap trusted = tap;
    vec2 in_trusted = vec2(0.0);
    AtlasTexel blended = AtlasTexel(vec4(0.0), vec4(0.0));
    uint taps = uint(dot(sign(trusts), vec4(1.0, 2.0, 4.0, 8.0)));
    do {
        int index = findLSB(taps);
        tap = traced_quads[number].taps[index];
        vec2 in_cell = (vec4(point + warps[index] * move, 1.0) * tap.cell_from_relative).xy;
        if (trusts[index] > most_trust) {
            most_trust = trusts[index];
            trusted.middle = tap.middle;
            in_trusted = in_cell;
        }
        AtlasTexel texel = read_surface(tap, sampling, in_cell);
        blended = AtlasTexel(blended.colour + trusts[index] * texel.colour, blended.normal + trusts[index] * texel.normal);
        taps &= taps - 1u;
    } while (taps != 0u);
    shading = read_shading(trusted, sampling, in_trusted);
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
    vec2 in_cell = ray_in_cell(tap, ray_through(vec2(tile.pixel) + 0.5), reading.z, vec3(0.0)).at_middle;
    AtlasTexel texel = read_surface(tap, sampling, in_cell);
    vec2 shading = read_shading(tap, sampling, in_cell);
#else
    vec2 shading;
    AtlasTexel texel = blend_taps(note.x, more_of_note(note), sampling, point, shading);
#endif
    Surface surface = finished_surface(traced_quads[note.x].bounds.w, surface_of(texel, traced_quads[note.x].facing), shading, point);
    surface.colour = is_lit_and_paints_cells.y ? unpackUnorm4x8(floatBitsToUint(reading.w)).rgb : surface.colour;
    store_surface(tile.pixel, surface, drawn_by_quad);
}
