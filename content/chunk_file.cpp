#include "content/chunk_file.hpp"

#include <zlib.h>
#include <zstd.h>

#include <algorithm>
#include <new>

#include "content/byte_stream.hpp"
#include "core/error.hpp"
#include "core/file.hpp"
#include "core/parallel.hpp"
#include "core/text.hpp"

namespace shamble::imp {
namespace {

constexpr std::string_view end_tag = "END ";
constexpr std::uint32_t required_flag = 1;
constexpr int compression_level = 1;

/// A zstd block takes at least 4 bytes and gives at most 128 KiB.
constexpr std::uint64_t best_compression_ratio = ZSTD_BLOCKSIZE_MAX / 4;

struct StoredChunk {
    std::string_view tag;
    std::uint32_t flags = 0;
    std::uint64_t payload_size = 0;
    std::string_view compressed;
};

std::uint32_t checksum_of(std::string_view bytes) {
    return crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
}

std::string store_chunk(const Chunk& chunk) {
    std::string compressed(ZSTD_compressBound(chunk.payload.size()), '\0');
    const std::size_t size = ZSTD_compress(compressed.data(), compressed.size(), chunk.payload.data(),
                                           chunk.payload.size(), compression_level);
    if (ZSTD_isError(size) != 0) {
        throw std::bad_alloc();
    }
    ByteWriter writer;
    writer.values(chunk.required ? required_flag : 0U, std::uint64_t{chunk.payload.size()},
                  std::uint64_t{size});
    std::string stored = chunk.tag + writer.take();
    stored.append(compressed, 0, size);

    ByteWriter trailer;
    trailer.values(checksum_of(stored));
    return stored += trailer.take();
}

void read_file_header(ByteReader& reader, std::string_view bytes, std::string_view name) {
    if (!magic.starts_with(bytes.substr(0, magic.size()))) {
        throw InputError("{}: not a baked character (.imp); make one from a model with shamble-bake", name);
    }
    reader.take(magic.size());
    std::uint16_t major = 0;
    std::uint16_t minor = 0;
    reader.values(major, minor);
    if (major > major_version) {
        throw InputError("{}: made by a newer Shamble (format version {}.{}; this one reads version {})",
                         name, major, minor, major_version);
    }
    if (major != major_version) {
        throw InputError("{}: the header is damaged: there is no format version {}", name, major);
    }
}

StoredChunk read_chunk(ByteReader& reader, std::string_view bytes, std::string_view name) {
    const std::size_t start = bytes.size() - reader.left();
    StoredChunk chunk{.tag = reader.take(end_tag.size())};
    std::uint64_t compressed_size = 0;
    reader.values(chunk.flags, chunk.payload_size, compressed_size);
    if (compressed_size > reader.left()) {
        throw InputError("{}: the file is cut off or damaged: chunk {} at byte {} runs past its end", name,
                         in_quotes(chunk.tag), start);
    }
    chunk.compressed = reader.take(compressed_size);
    const std::string_view covered = bytes.substr(start, bytes.size() - reader.left() - start);
    std::uint32_t checksum = 0;
    reader.values(checksum);
    if (checksum != checksum_of(covered) || chunk.payload_size / best_compression_ratio > compressed_size) {
        throw InputError("{}: chunk {} at byte {} is damaged: its checksum or size is wrong", name,
                         in_quotes(chunk.tag), start);
    }
    return chunk;
}

std::string expand_chunk(const StoredChunk& chunk, std::string_view name) {
    std::string payload(chunk.payload_size, '\0');
    if (ZSTD_decompress(payload.data(), payload.size(), chunk.compressed.data(), chunk.compressed.size()) !=
        payload.size()) {
        throw InputError("{}: chunk {} is damaged: it does not expand to its stated size", name,
                         in_quotes(chunk.tag));
    }
    return payload;
}

}  // namespace

std::string pack_chunks(std::span<const Chunk> chunks) {
    std::vector<std::string> stored(chunks.size());
    parallel_for(chunks.size(), [&](std::size_t index) { stored[index] = store_chunk(chunks[index]); });

    ByteWriter versions;
    versions.values(major_version, minor_version);
    std::string bytes = std::string(magic) + versions.take();
    for (const std::string& chunk : stored) {
        bytes += chunk;
    }
    return bytes += store_chunk({.tag = std::string(end_tag)});
}

std::vector<std::string> unpack_chunks(std::string_view bytes, std::span<const std::string_view> tags,
                                       std::size_t most_bytes, std::string_view name,
                                       std::size_t optional_tags) {
    ByteReader reader(bytes, fmt::format("{}: the file", name));
    read_file_header(reader, bytes, name);

    std::vector<StoredChunk> wanted(tags.size());
    std::size_t total = 0;
    for (StoredChunk chunk; (chunk = read_chunk(reader, bytes, name)).tag != end_tag;) {
        const std::size_t index = std::ranges::find(tags, chunk.tag) - tags.begin();
        if (index == tags.size()) {
            if ((chunk.flags & required_flag) != 0) {
                throw InputError("{}: made by a newer Shamble: this one does not know the required chunk {}",
                                 name, in_quotes(chunk.tag));
            }
            continue;
        }
        if (!wanted[index].tag.empty()) {
            throw InputError("{}: chunk {} appears twice", name, in_quotes(chunk.tag));
        }
        if (chunk.payload_size > most_bytes - total) {
            throw InputError("{}: chunk {} takes the character past the limit of {} MiB", name,
                             in_quotes(chunk.tag), most_bytes / mebibyte);
        }
        total += chunk.payload_size;
        wanted[index] = chunk;
    }

    std::vector<std::string> payloads;
    for (std::size_t index = 0; index < tags.size(); ++index) {
        const bool is_missing = wanted[index].tag.empty();
        if (is_missing && index + optional_tags < tags.size()) {
            throw InputError("{}: chunk {} is missing", name, in_quotes(tags[index]));
        }
        payloads.push_back(is_missing ? std::string() : expand_chunk(wanted[index], name));
    }
    return payloads;
}

}  // namespace shamble::imp
