// Lists the tiles that any rectangle of the strips touches, with a thread to a tile.
#include "shaders/render/strips.glsl"
#include "shaders/render/tiles.glsl"

layout(location = 0) uniform uint list;

void main() {
    ivec2 tile = ivec2(gl_GlobalInvocationID.xy);
    if (any(greaterThanEqual(tile, tiles_on_screen()))) {
        return;
    }
    ivec2 words = words_of_tile(tile);
    bool is_touched = false;
    for (int word = words.x; word < words.y && !is_touched; ++word) {
        is_touched = bits_of_tile(tile, word) != 0u;
    }
    if (is_touched) {
        list_tile(list, tile);
    }
}
