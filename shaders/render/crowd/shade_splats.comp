// Shades the splat or the speck that each pixel ended up with. A rasterised quad says so in its note.
#include "shaders/render/crowd/flat.glsl"
#include "shaders/render/crowd/shading.glsl"

layout(location = 0) uniform bool paints_cells;

void main() {
    Tile tile = tile_of_group(tiles_of_splats);
    uvec2 note = imageLoad(surfaces, tile.pixel).xy;
    if (!tile.is_drawn || drawn_by(note) != noted_splat) {
        return;
    }
    count_work(work_splat_setups, 1u);
    Impostor impostor = impostor_of(instance_of(note.x), false);
    FlatImpostor picture = flat_impostor_of(impostor);
    vec2 point = crossing_of(picture, tile.pixel).xy;
    Surface surface = surface_of(read_surface(picture.tap, picture.sampling, point), impostor.facing);
    surface = appearance_of(note.x, surface, point_at(tile.pixel));
    surface.colour = paints_cells ? colour_of_cell(impostor) : surface.colour;
    store_surface(tile.pixel, surface, more_of_note(note) != 0u ? drawn_by_quad : drawn_by_splat);
}
