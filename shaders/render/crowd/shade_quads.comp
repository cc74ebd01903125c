// Shades the quad that each pixel ended up with, from the taps that the trace trusted.
#include "shaders/render/crowd/shading.glsl"
#include "shaders/render/crowd/traced.glsl"

// Also reads the shading, which is too coarse to be worth blending, from the most trusted tap.
AtlasTexel blend_taps(uint number, uint trust_bits, Sampling sampling, vec3 point, out vec2 shading) {
    uvec4 views = uvec4(trust_bits) >> trust_shifts;
    vec4 of_views = vec4(views >> 2u & full_trust);
    vec4 of_other = of_views * vec4(views & 3u);
    vec4 of_nearer = 3.0 * of_views - of_other;
    uint reads = uint(dot(sign(of_nearer) + 2.0 * sign(of_other), vec4(1.0, 4.0, 16.0, 64.0)));

    Tap trusted = traced_quads[number].taps[0];
    vec2 in_trusted = (vec4(point, 1.0) * trusted.cell_from_relative).xy;
    vec3 move = vec3(0.0);
    if (traced_quads[number].motion.w != 0.0) {
        move = read_motion(number, trusted, in_trusted).xyz;
    }
    AtlasTexel sum = AtlasTexel(vec4(0.0), vec4(0.0));
    float most_trust = 0.0;
    do {
        int read = max(findLSB(reads), 0);
        float trust = ((read & 1) == 0 ? of_nearer : of_other)[read >> 1];
        float warp;
        Tap tap = tap_of_read(number, read, warp);
        vec2 in_cell = (vec4(point + warp * move, 1.0) * tap.cell_from_relative).xy;
        if (trust > most_trust) {
            most_trust = trust;
            trusted.middle = tap.middle;
            in_trusted = in_cell;
        }
        AtlasTexel texel = read_surface(tap, sampling, in_cell);
        sum = AtlasTexel(sum.colour + trust * texel.colour, sum.normal + trust * texel.normal);
        reads &= reads - 1u;
    } while (reads != 0u);
    float total = 3.0 * dot(of_views, vec4(1.0));
    shading = read_shading(trusted, sampling, in_trusted);
    return AtlasTexel(sum.colour / total, sum.normal / total);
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
    uint reference = traced_quads[note.x].bounds.w;
    Surface surface = finished_surface(reference, surface_of(texel, traced_quads[note.x].turn), shading, point);
    surface.colour = is_lit_and_paints_cells.y ? unpackUnorm4x8(floatBitsToUint(reading.w)).rgb : surface.colour;
    store_surface(tile.pixel, reference, surface, drawn_by_quad);
}
