// Which of a sorted list of rectangles touch each tile. Every column and every row of tiles, a strip, has a
// bit for each rectangle, and a tile's are those with both bits set.
#include "shaders/render/view.glsl"
#include "shaders/shared/tiles.h"

// A word of every strip, then the next word, so that a frame uses only the start of the buffer. The first two
// tell which of a strip's words are in use.
layout(std430, binding = strips_binding) buffer Strips { uint strips[]; };

const int first_word_in_use = -2;  // counted back from the most there are
const int words_in_use_end = -1;

ivec2 tiles_on_screen() {
    return (view.size + tile_side - 1) / tile_side;
}

// Of the tile's column and of its row.
ivec2 strip_slots(ivec2 tile, int word) {
    ivec2 tiles = tiles_on_screen();
    return (word + 2) * (tiles.x + tiles.y) + tile + ivec2(0, tiles.x);
}

// `end` is past its last pixel.
void mark_strips(uint number, ivec2 first, ivec2 end) {
    int word = int(number / 32u);
    ivec2 end_tile = all(lessThan(first, end)) ? (end + tile_side - 1) / tile_side : ivec2(0);
    for (int axis = 0; axis < 2; ++axis) {
        for (int strip = first[axis] / tile_side; strip < end_tile[axis]; ++strip) {
            if (atomicOr(strips[strip_slots(ivec2(strip), word)[axis]], 1u << (number % 32u)) == 0u) {
                atomicMax(strips[strip_slots(ivec2(strip), first_word_in_use)[axis]], most_strip_words - uint(word));
                atomicMax(strips[strip_slots(ivec2(strip), words_in_use_end)[axis]], uint(word) + 1u);
            }
        }
    }
}

uint least_of_strips(ivec2 tile, int word) {
    ivec2 slots = strip_slots(tile, word);
    return min(strips[slots.x], strips[slots.y]);
}

// The first that may have a bit set, and the one past the last.
ivec2 words_of_tile(ivec2 tile) {
    return ivec2(most_strip_words - least_of_strips(tile, first_word_in_use), least_of_strips(tile, words_in_use_end));
}

uint bits_of_tile(ivec2 tile, int word) {
    ivec2 slots = strip_slots(tile, word);
    return strips[slots.x] & strips[slots.y];
}
