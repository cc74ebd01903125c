#include "render/crowd/shared_layers.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <map>

#include "core/error.hpp"
#include "shaders/shared/zombie.h"

namespace shamble::render {
namespace {

/// The size of a layer that leaves least room unused. It holds the largest slot, and is at most twice that.
glm::ivec2 tightest_layer(glm::ivec2 least,
                          const std::map<std::pair<int, int>, std::vector<Slots*>>& by_size) {
    glm::ivec2 best = least;
    std::int64_t fewest_texels = std::numeric_limits<std::int64_t>::max();
    for (const auto& [pixels, unused] : by_size) {
        const glm::ivec2 slot(pixels.first, pixels.second);
        for (const glm::ivec2 size : {least, least * glm::ivec2(2, 1), (least + slot - 1) / slot * slot}) {
            std::int64_t texels = 0;
            for (const auto& [other, alike] : by_size) {
                const int a_layer = (size.x / other.first) * (size.y / other.second);
                int used = 0;
                for (const Slots* own : alike) {
                    used += own->used;
                }
                texels += std::int64_t{size.x} * size.y * ((used + a_layer - 1) / a_layer);
            }
            if (texels < fewest_texels) {
                best = size;
                fewest_texels = texels;
            }
        }
    }
    return best;
}

}  // namespace

int levels_spared(const Wardrobe& wardrobe, std::size_t character) {
    const auto zombies_wear_it = [&](std::uint32_t most_bodies) {
        for (std::size_t kind = 0; kind < wardrobe.kinds.size(); ++kind) {
            if (std::ranges::count(wardrobe.costumes_of(kind, most_bodies), character,
                                   &Wardrobe::Costume::character) > 0) {
                return true;
            }
        }
        return false;
    };
    if (zombies_wear_it(most_bodies_when_small)) {
        // Ours is one in a hundred, and pays for the walkers' bodies.
        const Wardrobe::Costume& brute = wardrobe.kinds[glsl::kind_brute];
        return brute.recoloured && brute.character == character ? 1 : 0;
    }
    return zombies_wear_it(Wardrobe::most_costumes) ? 2 : 1;
}

SharedLayers::SharedLayers(std::vector<Slots> wanted) : slots(std::move(wanted)) {
    // Slots of one size follow each other, or every small prop would take a whole layer.
    std::map<std::pair<int, int>, std::vector<Slots*>> by_size;
    for (Slots& own : slots) {
        size = glm::max(size, own.pixels);
        by_size[{own.pixels.x, own.pixels.y}].push_back(&own);
    }
    size = tightest_layer(size, by_size);
    for (const auto& [pixels, alike] : by_size) {
        const glm::ivec2 grid = size / alike.front()->pixels;
        const int a_layer = grid.x * grid.y;
        int next = layers * a_layer;
        for (Slots* own : alike) {
            own->first = next;
            own->grid = grid;
            next += own->used;
        }
        layers = (next + a_layer - 1) / a_layer;
    }
    constexpr int most_layers = 2048;  // what OpenGL 4.5 promises
    if (layers > most_layers) {
        throw InputError("the {} characters and props in use need {} layers of a texture; the limit is {}",
                         slots.size(), layers, most_layers);
    }
}

gpu::Texture SharedLayers::make_texture(std::string_view label, GLenum format, int levels,
                                        int levels_left_out) const {
    return {label,
            {.format = format,
             .size = glm::max(size, 4 << (levels - 1)) >> levels_left_out,
             .layers = std::max(layers, 1),
             .levels = levels - levels_left_out,
             .filter = GL_LINEAR}};
}

void SharedLayers::upload(std::size_t index, const BlockTexture& blocks, const gpu::Texture& texture,
                          int first_level) const {
    const int left_out =
        slots[index].levels_left_out + std::countr_zero(static_cast<unsigned>(size.x / texture.size().x));
    for (int level = left_out - first_level; level < static_cast<int>(blocks.levels.size()); ++level) {
        const std::size_t bytes = blocks.layer_bytes(level);
        for (int frame = 0; frame < blocks.layers; ++frame) {
            gpu::TextureRegion region =
                region_of(index, frame, first_level + level, blocks.level_size(level));
            region.level = first_level + level - left_out;
            texture.write(std::span(blocks.levels[level]).subspan(bytes * frame, bytes), region);
        }
    }
}

gpu::TextureRegion SharedLayers::region_of(std::size_t index, int layer, int level,
                                           glm::ivec2 region_size) const {
    const Slots& own = slots[index];
    const int slot = own.first + layer;
    const int row = slot / own.grid.x;
    return {.size = region_size,
            .corner =
                glm::ivec2(slot % own.grid.x, row % own.grid.y) * own.pixels >> (level - own.levels_left_out),
            .layer = row / own.grid.y};
}

}  // namespace shamble::render
