// Shades the splat or the speck that each pixel ended up with. A rasterised quad says so in its note.
#include "shaders/render/crowd/flat.glsl"
#include "shaders/render/crowd/shading.glsl"

void main() {
    Tile tile = tile_of_group(tiles_of_splats);
    uvec2 note = imageLoad(surfaces, tile.pixel).xy;
    if (!tile.is_drawn || drawn_by(note) != noted_splat) {
        return;
    }
    count_work(work_splat_setups, 1u);
    Impostor impostor = impostor_of(instance_of(note.x), 0.0);
    FlatImpostor picture = flat_impostor_of(impostor);
    vec2 point = crossing_of(picture, tile.pixel).xy;
    Surface surface = surface_of(read_surface(picture.tap, picture.sampling, point), impostor.turn);
    surface = finished_surface(note.x, surface, read_shading(picture.tap, picture.sampling, point), point_at(tile.pixel));
    surface.colour = is_lit_and_paints_cells.y ? colour_of_cell(impostor) : surface.colour;
    store_surface(tile.pixel, note.x, surface, more_of_note(note) != 0u ? drawn_by_quad : drawn_by_splat);
}
