#include "content/character.hpp"

#include <span>

namespace shamble {

std::size_t Character::gpu_bytes() const {
    std::size_t total = std::span(mesh.vertices).size_bytes() + std::span(mesh.indices).size_bytes() +
                        std::span(mesh.poses).size_bytes();
    for (const BlockTexture* texture : {&shape, &colour, &normal, &mesh.maps}) {
        for (const std::vector<std::uint8_t>& level : texture->levels) {
            total += level.size();
        }
    }
    return total;
}

}  // namespace shamble
