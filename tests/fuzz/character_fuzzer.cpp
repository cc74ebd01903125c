// The input is a change to a valid character, so it needs no seeds: its first byte picks a chunk's payload
// or the whole file, and the rest is XORed onto that. The checksums are made right afterwards.

#include <zlib.h>

#include <cstring>

#include "content/character_file.hpp"
#include "content/chunk_file.hpp"
#include "tests/content/tiny_character.hpp"
#include "tests/fuzz/fuzzing.hpp"

namespace shamble::test {
namespace {

constexpr std::array<std::string_view, 8> tags{"INFO", "SHAP", "COLR", "NORM",
                                               "MESH", "MAPS", "SHAD", "MOTN"};
constexpr std::size_t file_header_size = 12;
constexpr std::size_t chunk_header_size = 24;

std::string changed(std::string bytes, std::string_view change, bool cut_to_fit) {
    bytes.resize(cut_to_fit ? change.size() : std::max(bytes.size(), change.size()));
    for (std::size_t index = 0; index < change.size(); ++index) {
        bytes[index] ^= change[index];
    }
    return bytes;
}

/// Where the chunk that starts at `start` has its checksum, if the file is that long.
std::optional<std::size_t> checksum_place(std::string_view file, std::size_t start) {
    std::uint64_t stored_size = 0;
    if (start + chunk_header_size + 4 > file.size()) {
        return std::nullopt;
    }
    std::memcpy(&stored_size, &file[start + 16], 8);
    const std::size_t body = start + chunk_header_size;
    return stored_size <= file.size() - body - 4 ? std::optional(body + stored_size) : std::nullopt;
}

std::string with_right_checksums(std::string file) {
    for (std::size_t start = file_header_size; const auto place = checksum_place(file, start);
         start = *place + 4) {
        const std::uint32_t checksum = crc32(0, reinterpret_cast<const Bytef*>(&file[start]), *place - start);
        std::memcpy(&file[*place], &checksum, 4);
    }
    return file;
}

std::string changed_file(std::uint8_t choice, std::string_view change) {
    static const std::string valid = encode_character(tiny_character());
    static const std::vector<std::string> payloads =
        imp::unpack_chunks(valid, tags, most_character_bytes, "");
    const std::size_t index = choice % 10;
    const bool cut_to_fit = choice >= 128;
    if (index >= tags.size()) {
        return with_right_checksums(changed(valid, change, cut_to_fit));
    }
    const imp::Chunk chunk{.tag = std::string(tags[index]),
                           .payload = changed(payloads[index], change, cut_to_fit)};
    const std::string alone = imp::pack_chunks({&chunk, 1});
    const auto chunk_size = [](std::string_view file, std::size_t start) {
        return checksum_place(file, start).value_or(0) + 4 - start;
    };
    const std::size_t start = valid.find(tags[index]);
    return std::string(valid).replace(start, chunk_size(valid, start), alone, file_header_size,
                                      chunk_size(alone, file_header_size));
}

/// Whatever is accepted must be safe to index as the renderer does.
void read_character(std::string_view input) {
    const Character character =
        decode_character(input.empty() ? "" : changed_file(input[0], input.substr(1)), "input");
    const CharacterMesh& mesh = character.mesh;
    for (std::size_t role = 0; role < role_count; ++role) {
        const Clip& clip = character.clip(static_cast<Role>(role));
        const std::size_t last_frame = clip.first_frame + clip.frame_count - 1;
        require_or_crash(character.colour.levels.at(0).size() >=
                         (last_frame + 1) * character.shape.layer_bytes(0));
        for (const IndexRange range : mesh.detail) {
            for (std::uint32_t corner = 0; corner < range.count; ++corner) {
                const std::uint32_t vertex = mesh.indices.at(range.first + corner);
                require_or_crash(last_frame * mesh.vertices.size() + vertex < mesh.poses.size() &&
                                 std::int64_t{mesh.vertices.at(vertex).material} * maps_a_material <
                                     mesh.maps.layers);
            }
        }
    }
}

}  // namespace
}  // namespace shamble::test

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    return shamble::test::fuzz_reader(data, size, shamble::test::read_character);
}
