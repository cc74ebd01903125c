#include "content/character_file.hpp"

#include <algorithm>
#include <array>
#include <fstream>

#include "content/byte_stream.hpp"
#include "content/character_validation.hpp"
#include "content/chunk_file.hpp"
#include "core/file.hpp"
#include "core/text.hpp"
#include "core/trace.hpp"

namespace shamble {
namespace {

static_assert(sizeof(MeshVertex) == 16 && sizeof(PosedVertex) == 8 && sizeof(Box) == 24 && sizeof(int) == 4,
              "these are stored as they lie in memory");

enum class CharacterPart : std::uint8_t { info, shape, colour, normal, mesh, maps, shading, motion };
constexpr std::array<std::string_view, 8> part_tags{"INFO", "SHAP", "COLR", "NORM",
                                                    "MESH", "MAPS", "SHAD", "MOTN"};
constexpr std::size_t required_parts = 6;  ///< those of version 1.0, whose readers skip the others

/// The GPU's share, with room for names, lengths and the recipe.
constexpr std::size_t most_payload_bytes = most_character_bytes + mebibyte;
constexpr std::size_t most_mip_levels = 16;

// Each transfer function writes a const object to a ByteWriter, or reads one from a ByteReader.

void transfer_info(auto& stream, auto& character) {
    stream.array(character.name);
    stream.values(character.height, character.layout.theta_count, character.layout.phi_count,
                  character.layout.cell);
    stream.flag(character.layout.full_sphere);
    stream.length(character.clips, most_frames);
    for (auto& clip : character.clips) {
        stream.array(clip.name);
        stream.values(clip.seconds, clip.stride);
        stream.flag(clip.loops);
        stream.values(clip.first_frame, clip.frame_count, clip.bounds, clip.radius);
    }
    stream.values(character.clip_of_role);
    stream.array(character.recipe);
}

void transfer_texture(auto& stream, auto& texture) {
    stream.values(texture.size, texture.layers);
    stream.length(texture.levels, most_mip_levels);
    for (auto& level : texture.levels) {
        stream.array(level);
    }
}

void transfer_mesh(auto& stream, auto& mesh) {
    stream.values(mesh.bounds, mesh.detail);
    stream.array(mesh.vertices);
    stream.array(mesh.indices);
    stream.array(mesh.poses);
}

void transfer_part(CharacterPart part, auto& stream, auto& character) {
    switch (part) {
        case CharacterPart::info:
            return transfer_info(stream, character);
        case CharacterPart::shape:
            return transfer_texture(stream, character.shape);
        case CharacterPart::colour:
            return transfer_texture(stream, character.colour);
        case CharacterPart::normal:
            return transfer_texture(stream, character.normal);
        case CharacterPart::mesh:
            return transfer_mesh(stream, character.mesh);
        case CharacterPart::maps:
            return transfer_texture(stream, character.mesh.maps);
        case CharacterPart::shading:
            transfer_texture(stream, character.shading);
            return stream.array(character.mesh.occlusion);
        case CharacterPart::motion:
            stream.values(character.motion.reach);
            return stream.array(character.motion.texels);
    }
}

}  // namespace

std::string encode_character(const Character& character) {
    std::vector<imp::Chunk> chunks;
    for (std::size_t part = 0; part < part_tags.size(); ++part) {
        imp::ByteWriter writer;
        transfer_part(static_cast<CharacterPart>(part), writer, character);
        chunks.push_back({.tag = std::string(part_tags[part]),
                          .required = part < required_parts,
                          .payload = writer.take()});
    }
    return imp::pack_chunks(chunks);
}

Character decode_character(std::string_view bytes, std::string_view name) {
    std::vector<std::string> payloads =
        imp::unpack_chunks(bytes, part_tags, most_payload_bytes, name, part_tags.size() - required_parts);
    Character character;
    for (std::size_t part = 0; part < part_tags.size(); ++part) {
        const std::string payload = std::move(payloads[part]);  // Freed as soon as it is copied.
        if (part >= required_parts && payload.empty()) {
            continue;
        }
        imp::ByteReader reader(payload, fmt::format("{}: chunk {}", name, in_quotes(part_tags[part])));
        transfer_part(static_cast<CharacterPart>(part), reader, character);
    }
    character.name = as_utf8(character.name);
    for (Clip& clip : character.clips) {
        clip.name = as_utf8(clip.name);
    }
    validate_character(character, name);
    return character;
}

void save_character(const std::filesystem::path& path, const Character& character) {
    validate_character(character, path.string());
    write_file(path, encode_character(character));
}

Character load_character(const std::filesystem::path& path) {
    const trace::Scope scope("load character");
    // What zstd can't shrink grows by less than one part in 128.
    return decode_character(read_file(path, most_payload_bytes + most_payload_bytes / 128), path.string());
}

bool is_imp_file(const std::filesystem::path& path) {
    std::string start(imp::magic.size(), '\0');
    std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
    return start == imp::magic;
}

}  // namespace shamble
