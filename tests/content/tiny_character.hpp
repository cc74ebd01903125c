#pragma once

#include "content/character.hpp"

namespace shamble::test {

inline BlockTexture patterned_texture(glm::ivec2 size, int layers,
                                      std::initializer_list<std::size_t> level_bytes, std::uint8_t pattern) {
    BlockTexture texture{.size = size, .layers = layers};
    for (const std::size_t bytes : level_bytes) {
        texture.levels.emplace_back(bytes * layers, pattern++);
    }
    return texture;
}

/// A valid character in which no field has its default value: three frames of 2x1 views, and a square.
inline Character tiny_character() {
    const Box bounds{{-0.5F, -0.25F, 0.0F}, {0.5F, 0.25F, 1.5F}};
    const auto atlas = [](std::uint8_t pattern) {
        return patterned_texture({32, 16}, 3, {512, 128, 32, 16, 16}, pattern);
    };
    return {.name = "Tiny é",
            .height = 1.5F,
            .layout = {.theta_count = 2, .phi_count = 1, .cell = 16, .full_sphere = true},
            .clips = {{"Walk", 1.25F, 0.75F, true, 0, 2, bounds, 0.9F},
                      {"Die", 0.0F, 0.0F, false, 2, 1, bounds, 1.1F}},
            .clip_of_role = {0, 0, 0, 0, 1},
            .shape = atlas(10),
            .colour = atlas(20),
            .normal = atlas(30),
            .mesh = {.vertices = {{{0, 0}, {1, 2, 3, 4}, 0}, {{1, 0}}, {{1, 1}}, {{0, 1}, {5, 6, 7, 8}, 1}},
                     .indices = {0, 1, 2, 0, 2, 3},
                     .detail = {{{0, 6}, {0, 3}, {3, 3}}},
                     .bounds = bounds,
                     .poses = std::vector<PosedVertex>(12, {{1, 2, 65535}, {-127, 5}}),
                     .maps = patterned_texture({8, 8}, 6, {64, 16}, 40),
                     .occlusion = {9, 8, 7, 6}},
            .recipe = R"({"height":1.5})",
            .shading = patterned_texture({16, 8}, 3, {128, 32, 16, 16}, 50),
            .motion = {0.25F, std::vector<glm::u8vec4>(96, {1, 2, 3, 4})}};
}

}  // namespace shamble::test
