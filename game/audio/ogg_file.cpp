#include "game/audio/ogg_file.hpp"

#define STB_VORBIS_HEADER_ONLY
#include <stb_vorbis.h>

#include <array>
#include <memory>
#include <string>
#include <string_view>

#include "core/error.hpp"
#include "core/file.hpp"

namespace shamble::audio {
namespace {

constexpr std::size_t most_ogg_bytes = 16 * mebibyte;
constexpr std::size_t most_ogg_seconds = 120;

// A page's header, from RFC 3533. A table of its segments' sizes follows, and then the segments.
constexpr std::string_view page_magic = "OggS";
constexpr std::size_t page_flags_at = 5;
constexpr std::size_t page_checksum_at = 22;
constexpr std::size_t page_header_size = 27;
constexpr std::uint32_t last_page_flag = 4;

std::uint32_t byte_at(std::string_view bytes, std::size_t index) {
    return static_cast<unsigned char>(bytes[index]);
}

/// The size of the page that `bytes` start with. It is more than there are if the page is cut short.
std::size_t page_size(std::string_view bytes) {
    if (bytes.size() < page_header_size) {
        return page_header_size;
    }
    const std::size_t segments = byte_at(bytes, page_header_size - 1);
    std::size_t size = page_header_size + segments;
    for (const char segment_size : bytes.substr(page_header_size, segments)) {
        size += static_cast<unsigned char>(segment_size);
    }
    return size;
}

bool checksum_holds(std::string_view page) {
    constexpr std::uint32_t polynomial = 0x04C11DB7;
    std::uint32_t stored = 0;
    std::uint32_t computed = 0;
    for (std::size_t index = 0; index < page.size(); ++index) {
        if (index >= page_checksum_at && index < page_checksum_at + sizeof stored) {
            stored |= byte_at(page, index) << (8 * (index - page_checksum_at));
        } else {
            computed ^= byte_at(page, index) << 24U;
        }
        for (int bit = 0; bit < 8; ++bit) {
            computed = (computed << 1U) ^ ((computed >> 31U) * polynomial);
        }
    }
    return computed == stored;
}

/// stb_vorbis ignores the checksums, and would turn a damaged file into noise or a shorter sound.
void check_pages(std::string_view bytes, const std::string& name) {
    if (!bytes.starts_with(page_magic)) {
        throw InputError("{}: it is not an Ogg Vorbis file", name);
    }
    for (std::size_t start = 0;;) {
        const std::size_t size = page_size(bytes.substr(start));
        const std::string_view page = bytes.substr(start, size);
        if (page.size() < size) {
            throw InputError("{}: the sound is cut short, in the page at byte {}", name, start);
        }
        if (!checksum_holds(page)) {
            throw InputError("{}: the sound is damaged: the page at byte {} fails its checksum", name, start);
        }
        if ((byte_at(page, page_flags_at) & last_page_flag) != 0) {
            return;
        }
        start += size;
    }
}

}  // namespace

Recording read_ogg(const std::filesystem::path& path) {
    const std::string bytes = read_file(path, most_ogg_bytes);
    check_pages(bytes, path.string());
    int error = 0;
    const std::unique_ptr<stb_vorbis, decltype(&stb_vorbis_close)> decoder(
        stb_vorbis_open_memory(reinterpret_cast<const unsigned char*>(bytes.data()),
                               static_cast<int>(bytes.size()), &error, nullptr),
        &stb_vorbis_close);
    if (!decoder) {
        throw InputError("{}: the Ogg file holds something other than Vorbis sound", path.string());
    }

    Recording recording{.samples_per_second =
                            static_cast<int>(stb_vorbis_get_info(decoder.get()).sample_rate)};
    std::array<std::int16_t, 4096> block{};
    while (const int count =
               stb_vorbis_get_samples_short_interleaved(decoder.get(), 1, block.data(), block.size())) {
        recording.samples.insert(recording.samples.end(), block.begin(), block.begin() + count);
        if (recording.samples.size() > most_ogg_seconds * recording.samples_per_second) {
            throw InputError("{}: the sound is longer than the limit of {} s", path.string(),
                             most_ogg_seconds);
        }
    }
    if (recording.samples.empty()) {
        throw InputError("{}: the sound has no samples", path.string());
    }
    return recording;
}

}  // namespace shamble::audio
