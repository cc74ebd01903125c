#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace shamble {

inline constexpr std::size_t block_bytes = 16;  ///< of 4 x 4 texels, in a BlockTexture

/// The 4 x 4 values of the half of a block that starts at `bytes`: a channel of BC5, or the alpha of BC3.
inline std::array<int, 16> values_of_block(const std::uint8_t* bytes) {
    const int first = bytes[0];
    const int last = bytes[1];
    std::array<int, 8> palette{first, last, 0, 0, 0, 0, 0, 255};
    const int steps = first > last ? 7 : 5;
    for (int step = 1; step < steps; ++step) {
        palette[step + 1] = ((steps - step) * first + step * last) / steps;
    }
    std::uint64_t choices = 0;
    for (std::size_t byte = 8; byte-- > 2;) {
        choices = choices << 8U | bytes[byte];
    }
    std::array<int, 16> values{};
    for (int& value : values) {
        value = palette[choices & 7U];
        choices >>= 3U;
    }
    return values;
}

}  // namespace shamble
