// Shades the one impostor that each pixel ended up with.
#include "shaders/render/crowd/appearance.glsl"
#include "shaders/render/crowd/impostor.glsl"
#include "shaders/render/crowd/tiles.glsl"

layout(location = 0) uniform bool paints_cells;

// For the debug view: the nearest cell's column as a hue, and its row as a brightness.
vec3 colour_of_cell(Impostor impostor) {
    vec2 cell = vec2(impostor.first_cell) + step(0.5, impostor.blend.xy);
    vec3 hue = 0.5 + 0.5 * cos(full_turn * (cell.x / float(impostor.grid.theta_count) - vec3(0.0, 1.0, 2.0) / 3.0));
    return hue * (1.0 - 0.7 * cell.y / float(impostor.grid.phi_count));
}

void main() {
    Tile tile = tile_of_group(tiles_to_shade);
    uvec2 note = tile.is_drawn ? imageLoad(surfaces, tile.pixel).xy : uvec2(0u);
    bool is_quad = drawn_by(note) == drawn_by_quad;
    if (is_quad || drawn_by(note) == drawn_by_splat) {
        Impostor impostor = impostor_of(instance_of(note.x), is_quad);
        vec3 ray = ray_through(vec2(tile.pixel) + 0.5);
        Surface surface;
        meet_impostor(impostor, ray, is_quad ? quad_steps(impostor) : 0, true, surface);
        surface = appearance_of(note.x, surface, ray * imageLoad(depths, tile.pixel).r);
        if (paints_cells) {
            surface.colour = colour_of_cell(impostor);
        }
        imageStore(surfaces, tile.pixel, uvec4(pack_surface(surface, drawn_by(note)), 0u, 0u));
    }
}
