#include "render/read_picture.hpp"

#include <algorithm>

namespace shamble::render {

Image read_picture(const gpu::Texture& texture) {
    const std::vector<glm::u8vec4> bottom_up = texture.read<glm::u8vec4>();
    Image image(texture.size().x, texture.size().y);
    for (int y = 0; y < image.height; ++y) {
        std::copy_n(&bottom_up[static_cast<std::size_t>(y) * image.width], image.width,
                    &image.at(0, image.height - 1 - y));
    }
    return image;
}

}  // namespace shamble::render
