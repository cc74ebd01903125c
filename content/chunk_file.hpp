#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

/// The container of an `.imp` file, which docs/imp-format.md specifies. It knows nothing of characters.
namespace shamble::imp {

/// As in PNG, the bytes around the name show up a transfer that treated the file as text.
inline constexpr std::string_view magic = "\x89IMP\r\n\x1a\n";
inline constexpr std::uint16_t major_version = 1;
inline constexpr std::uint16_t minor_version = 1;

struct Chunk {
    std::string tag;       ///< four characters
    bool required = true;  ///< a reader that doesn't know the tag must then refuse the file
    std::string payload;
};

std::string pack_chunks(std::span<const Chunk> chunks);

/// The payloads of the chunks with the given tags, in that order. Every checksum is verified, and their
/// total size is held against `most_bytes`, before any is expanded. Throws an InputError that starts
/// with `name`. The last `optional_tags` may be missing, and are then empty.
std::vector<std::string> unpack_chunks(std::string_view bytes, std::span<const std::string_view> tags,
                                       std::size_t most_bytes, std::string_view name,
                                       std::size_t optional_tags = 0);

}  // namespace shamble::imp
