// The middle tier. Each pixel tries the quads of its tile from the front, and stops at those behind what it
// has met, so a deep crowd costs little more than its first ranks.
#include "shaders/render/crowd/tiles.glsl"
#include "shaders/render/crowd/traced.glsl"

const uint no_quad = ~0u;

struct Search {
    int word;
    uint bits;  // of that word, yet to be tried
};

// The next quad that covers the pixel and reaches in front of `depth`.
uint next_quad(Tile tile, inout Search search, float depth) {
    uint found = no_quad;
    while (found == no_quad && (search.bits != 0u || search.word < tile.words.y)) {
        if (search.bits == 0u) {
            search.bits = quads_in_tile(tile.place, uint(++search.word));
        }
        if (search.bits != 0u) {
            uint number = 32u * uint(search.word) + uint(findLSB(search.bits));
            search.bits &= search.bits - 1u;
            uvec3 bounds = traced_quads[number].bounds.xyz;
            float nearest = uintBitsToFloat(bounds.z);
            bool covers = all(greaterThanEqual(tile.pixel, unpack_halves(bounds.x))) &&
                          all(lessThan(tile.pixel, unpack_halves(bounds.y)));
            found = covers && nearest <= depth ? number : no_quad;
            search = depth_bucket(nearest) > depth_bucket(depth) ? Search(tile.words.y, 0u) : search;
        }
    }
    return found;
}

void main() {
    Tile tile = tile_of_group(tiles_to_trace);
    if (!tile.is_drawn) {
        return;
    }
    vec3 ray = ray_through(vec2(tile.pixel) + 0.5);
    float depth = imageLoad(depths, tile.pixel).r;
    uint met = no_quad;
    Search search = Search(tile.words.x - 1, 0u);
    uint number = next_quad(tile, search, depth);
    // Threads search apart and trace together.
    do {
        if (number != no_quad) {
            Impostor impostor = traced_quads[number].impostor;
            Surface unused;
            Hit hit = meet_impostor(impostor, ray, quad_steps(impostor), false, unused);
            float hit_depth = max(hit.depth, uintBitsToFloat(traced_quads[number].bounds.z));
            if (hit.inside >= 0.0 && hit_depth <= depth) {
                depth = hit_depth;
                met = number;
            }
            number = next_quad(tile, search, depth);
        }
    } while (number != no_quad);
    if (met != no_quad) {
        imageStore(depths, tile.pixel, vec4(depth));
        imageStore(surfaces, tile.pixel, uvec4(pack_note(traced_quads[met].bounds.w, drawn_by_quad), 0u, 0u));
    }
}
