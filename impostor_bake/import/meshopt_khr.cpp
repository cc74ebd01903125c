#include "impostor_bake/import/meshopt_khr.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <limits>

#include "impostor_bake/import/bytes.hpp"

namespace shamble::model {
namespace {

constexpr std::size_t group_size = 16;

std::string_view take_bytes(std::string_view& stream, std::size_t count) {
    if (count > stream.size()) {
        throw InputError("its meshopt data is cut off or damaged");
    }
    const std::string_view taken = stream.substr(0, count);
    stream.remove_prefix(count);
    return taken;
}

unsigned two_bits(std::string_view bytes, std::size_t index) {
    return static_cast<unsigned char>(bytes[index / 4]) >> (2 * (index % 4)) & 3U;
}

/// One byte of each element's delta, rounded up to whole groups.
std::string read_delta_bytes(std::string_view& stream, unsigned control, std::size_t count) {
    if (control >= 2) {
        return control == 2 ? std::string(count, '\0') : std::string(take_bytes(stream, count));
    }
    const std::size_t groups = (count + group_size - 1) / group_size;
    const std::string_view header = take_bytes(stream, (groups + 3) / 4);
    std::string deltas(groups * group_size, '\0');
    for (std::size_t group = 0; group < groups; ++group) {
        const unsigned bits = std::array{0U, 1U, 2U, 4U, 8U}[control + two_bits(header, group)];
        const std::string_view packed = take_bytes(stream, bits * group_size / 8);
        const unsigned all_set = (1U << bits) - 1;
        for (unsigned index = 0; index < group_size && bits > 0; ++index) {
            const unsigned shift = bits == 1 ? index % 8 : 8 - bits - index * bits % 8;
            const unsigned delta = static_cast<unsigned char>(packed[index * bits / 8]) >> shift & all_set;
            deltas[group * group_size + index] =
                bits < 8 && delta == all_set ? take_bytes(stream, 1)[0] : static_cast<char>(delta);
        }
    }
    return deltas;
}

/// Four bytes of an element, from the same of the one before.
std::uint32_t apply_delta(std::uint32_t before, std::uint32_t delta, unsigned char mode) {
    if ((mode & 15U) == 2) {
        return before ^ std::rotr(delta, mode >> 4U);
    }
    if (mode > 1) {
        throw InputError("its meshopt data is damaged");
    }
    const unsigned bits = 8U << mode;
    const std::uint32_t mask = (1U << bits) - 1;
    std::uint32_t value = 0;
    for (unsigned shift = 0; shift < 32; shift += bits) {
        const std::uint32_t zigzag = delta >> shift & mask;
        value |= (((before >> shift) + ((zigzag & 1U) != 0 ? ~(zigzag >> 1U) : zigzag >> 1U)) & mask)
                 << shift;
    }
    return value;
}

template <typename Channel>
void decode_colours_of(std::string& bytes) {
    constexpr double brightest = std::numeric_limits<Channel>::max();
    for (std::size_t first = 0; first < bytes.size(); first += 4 * sizeof(Channel)) {
        auto colour = stored_at<std::array<Channel, 4>>(bytes, first);
        // Alpha's highest bit marks how many bits the channels have.
        const int range = (1 << std::max<int>(std::bit_width(colour[3]), 1)) - 1;
        const int luma = colour[0];
        const auto signed_value = [](int value) {
            return value > brightest / 2 ? value - static_cast<int>(brightest) - 1 : value;
        };
        const int orange = signed_value(colour[1]);
        const int green = signed_value(colour[2]);
        const int alpha = colour[3] & (range >> 1);
        std::ranges::transform(
            std::array{luma + orange - green, luma + green, luma - orange - green, alpha << 1 | (alpha & 1)},
            colour.begin(), [&](int value) {
                return static_cast<Channel>(std::lround(std::clamp(value, 0, range) * brightest / range));
            });
        std::memcpy(&bytes[first], colour.data(), sizeof(colour));
    }
}

}  // namespace

std::string decode_meshopt_attributes(std::string_view packed, std::size_t count, std::size_t stride) {
    const std::size_t tail_size = stride + stride / 4;
    const std::size_t padded_tail = std::max<std::size_t>(tail_size, 24);
    take_bytes(packed, 1);
    std::string_view stream = take_bytes(packed, packed.size() - padded_tail);
    const std::string_view tail = packed.substr(padded_tail - tail_size);
    const std::size_t block_size = std::min<std::size_t>(8192 / stride / group_size * group_size, 256);

    std::string bytes(count * stride, '\0');
    for (std::size_t first = 0; first < count; first += block_size) {
        const std::size_t elements = std::min(block_size, count - first);
        const std::string_view controls = take_bytes(stream, stride / 4);
        for (std::size_t byte = 0; byte < stride; ++byte) {
            const std::string deltas = read_delta_bytes(stream, two_bits(controls, byte), elements);
            for (std::size_t element = 0; element < elements; ++element) {
                bytes[(first + element) * stride + byte] = deltas[element];
            }
        }
    }
    if (!stream.empty()) {
        throw InputError("its meshopt data is damaged");
    }
    for (std::size_t offset = 0; offset < bytes.size(); offset += 4) {
        const std::uint32_t value =
            apply_delta(offset < stride ? stored_at<std::uint32_t>(tail, offset)
                                        : stored_at<std::uint32_t>(bytes, offset - stride),
                        stored_at<std::uint32_t>(bytes, offset), tail[stride + offset % stride / 4]);
        std::memcpy(&bytes[offset], &value, sizeof(value));
    }
    return bytes;
}

void decode_meshopt_colours(std::string& bytes, std::size_t stride) {
    stride == 4 ? decode_colours_of<std::uint8_t>(bytes) : decode_colours_of<std::uint16_t>(bytes);
}

}  // namespace shamble::model
