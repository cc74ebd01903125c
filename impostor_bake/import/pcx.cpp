#include "impostor_bake/import/pcx.hpp"

#include "impostor_bake/import/bytes.hpp"

namespace shamble::model {

bool is_pcx(std::string_view bytes) {
    return bytes.starts_with("\x0A\x05\x01");
}

Image decode_pcx(std::string_view bytes) {
    constexpr std::size_t header_bytes = 128;
    constexpr std::size_t palette_bytes = 768;
    constexpr unsigned run_mark = 0xC0;
    constexpr std::size_t longest_run = 63;
    const auto field = [&](std::size_t offset) {
        return static_cast<int>(stored_at<std::uint16_t>(bytes, offset));
    };
    const int width = field(8) - field(4) + 1;
    const int height = field(10) - field(6) + 1;
    const int row_bytes = field(66);
    if (bytes[3] != 8 || bytes[65] != 1) {
        throw InputError("only PCX with 256 colours is read; save it as a PNG");
    }
    if (width < 1 || height < 1 || row_bytes < width || row_bytes > largest_image_side ||
        height > largest_image_side) {
        throw InputError("the image is {}x{} pixels; the limit is {} a side", width, height,
                         largest_image_side);
    }
    const auto total = static_cast<std::size_t>(row_bytes) * height;
    // The palette ends the file after a marker, which a file that is cut off has lost.
    if (bytes.size() <= header_bytes + palette_bytes || bytes[bytes.size() - palette_bytes - 1] != '\x0C' ||
        total > longest_run * bytes.size()) {
        throw InputError("the image is damaged or cut off");
    }
    const std::string_view palette = bytes.substr(bytes.size() - palette_bytes);
    const std::string_view runs = bytes.substr(0, bytes.size() - palette_bytes - 1);
    Image image(width, height);
    for (std::size_t offset = header_bytes, done = 0; done < total;) {
        unsigned colour = stored_at<std::uint8_t>(runs, offset++);
        unsigned count = 1;
        if (colour >= run_mark) {
            count = colour - run_mark;
            colour = stored_at<std::uint8_t>(runs, offset++);
        }
        for (; count > 0 && done < total; --count, ++done) {
            if (const auto x = static_cast<int>(done % row_bytes); x < width) {
                image.at(x, static_cast<int>(done / row_bytes)) = {
                    stored_at<glm::u8vec3>(palette, 3 * colour), 255};
            }
        }
    }
    return image;
}

}  // namespace shamble::model
