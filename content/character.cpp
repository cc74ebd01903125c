#include "content/character.hpp"

#include <span>

namespace shamble {

BlockTexture BlockTexture::blank(glm::ivec2 size, int layers, int levels) {
    BlockTexture texture{.size = size, .layers = layers};
    for (int level = 0; level < levels; ++level) {
        texture.levels.emplace_back(texture.layer_bytes(level) * layers);
    }
    return texture;
}

std::size_t Character::gpu_bytes() const {
    std::size_t total = std::span(mesh.vertices).size_bytes() + std::span(mesh.indices).size_bytes() +
                        std::span(mesh.poses).size_bytes() + std::span(motion.texels).size_bytes();
    for (const BlockTexture* texture : {&shape, &colour, &normal, &shading, &mesh.maps}) {
        for (const std::vector<std::uint8_t>& level : texture->levels) {
            total += level.size();
        }
    }
    return total;
}

}  // namespace shamble
