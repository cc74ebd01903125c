// Takes each pixel of a tile through the rectangles that touch the tile, in their order.
#include "shaders/render/strips.glsl"
#include "shaders/render/tiles.glsl"

shared uint tile_words[most_strip_words];
shared uint words_in_use[most_strip_words / 32u];

struct StripWalk {
    int block;   // of 32 words
    int blocks;
    uint words;  // of that block, and
    uint bits;   // of this word, that are yet to come
    int word;
};

// The whole group calls it.
StripWalk begin_walk(ivec2 tile) {
    if (gl_LocalInvocationIndex < most_strip_words / 32u) {
        words_in_use[gl_LocalInvocationIndex] = 0u;
    }
    barrier();
    ivec2 words = words_of_tile(tile);
    for (int word = words.x + int(gl_LocalInvocationIndex); word < words.y; word += tile_side * tile_side) {
        uint bits = bits_of_tile(tile, word);
        if (bits != 0u) {
            tile_words[word] = bits;
            atomicOr(words_in_use[word / 32], 1u << (word % 32));
        }
    }
    barrier();
    return StripWalk(words.x / 32 - 1, (words.y + 31) / 32, 0u, 0u, 0);
}

bool is_over(StripWalk walk) {
    return walk.bits == 0u && walk.words == 0u && walk.block + 1 >= walk.blocks;
}

// Whether it has come to a rectangle. A step may find none without the walk being over.
bool step_walk(inout StripWalk walk, out uint number) {
    if (walk.bits == 0u && walk.words == 0u && !is_over(walk)) {
        walk.words = words_in_use[++walk.block];
    }
    if (walk.bits == 0u && walk.words != 0u) {
        walk.word = 32 * walk.block + findLSB(walk.words);
        walk.words &= walk.words - 1u;
        walk.bits = tile_words[walk.word];
    }
    bool found = walk.bits != 0u;
    number = found ? uint(32 * walk.word + findLSB(walk.bits)) : 0u;
    walk.bits &= walk.bits - 1u;
    return found;
}
