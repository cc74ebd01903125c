#include "impostor_bake/import/webp.hpp"

#include <webp/decode.h>

#include <algorithm>

#include "core/error.hpp"

namespace shamble::model {

bool is_webp(std::string_view bytes) {
    return bytes.size() >= 12 && bytes.starts_with("RIFF") && bytes.substr(8, 4) == "WEBP";
}

Image decode_webp(std::string_view bytes) {
    const auto* data = reinterpret_cast<const std::uint8_t*>(bytes.data());
    int width = 0;
    int height = 0;
    if (WebPGetInfo(data, bytes.size(), &width, &height) == 0) {
        throw InputError("the WebP image's header is damaged");
    }
    if (std::max(width, height) > largest_image_side) {
        throw InputError("it is {} x {} pixels; the limit is {} a side", width, height, largest_image_side);
    }
    Image image(width, height);
    if (WebPDecodeRGBAInto(data, bytes.size(), &image.pixels[0].r, 4 * image.pixels.size(), 4 * width) ==
        nullptr) {
        throw InputError("the WebP image is damaged, cut off or animated");
    }
    return image;
}

}  // namespace shamble::model
