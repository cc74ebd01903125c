#include "content/image.hpp"

#include <stb_image.h>
#include <stb_image_write.h>

#include <cstring>
#include <memory>

#include "core/error.hpp"
#include "core/file.hpp"

namespace shamble {

Image decode_image(std::string_view bytes, std::string_view name) {
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const auto size = static_cast<int>(bytes.size());
    int width = 0;
    int height = 0;
    int channels = 0;
    if (stbi_info_from_memory(data, size, &width, &height, &channels) == 0) {
        throw InputError("{}: not a PNG, JPEG, BMP or TGA image, or its header is damaged", name);
    }
    if (width > largest_image_side || std::abs(height) > largest_image_side) {
        throw InputError("{}: the image is {}x{} pixels; the limit is {} a side", name, width, height,
                         largest_image_side);
    }
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
        stbi_load_from_memory(data, size, &width, &height, &channels, 4), stbi_image_free);
    if (!pixels || width <= 0 || height <= 0) {
        throw InputError("{}: the image is damaged or cut off", name);
    }
    Image image(width, height);
    std::memcpy(image.pixels.data(), pixels.get(), image.pixels.size() * sizeof(glm::u8vec4));
    return image;
}

Image load_image(const std::filesystem::path& path) {
    return decode_image(read_file(path, 512 * mebibyte), path.string());
}

std::string encode_png(const Image& image) {
    std::string bytes;
    const auto append = [](void* context, void* data, int size) {
        static_cast<std::string*>(context)->append(static_cast<const char*>(data), size);
    };
    if (stbi_write_png_to_func(append, &bytes, image.width, image.height, 4, image.pixels.data(), 0) == 0) {
        throw std::bad_alloc();
    }
    return bytes;
}

void save_png(const std::filesystem::path& path, const Image& image) {
    write_file(path, encode_png(image));
}

}  // namespace shamble
