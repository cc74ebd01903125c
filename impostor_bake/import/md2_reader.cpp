// Quake II's MD2: every vertex is stored anew in each frame, and frames are grouped into clips by name.
#include <algorithm>
#include <array>
#include <glm/gtc/type_precision.hpp>
#include <map>

#include "impostor_bake/import/bytes.hpp"
#include "impostor_bake/import/finish_model.hpp"
#include "impostor_bake/import/load_model.hpp"
#include "impostor_bake/import/names.hpp"

namespace shamble::model {
namespace {

constexpr float md2_frames_a_second = 10.0F;
constexpr float md2_unit = 1.0F / 32.0F;  ///< metres: the player is 56 units tall
constexpr int most_md2_frames = 1024;
constexpr int most_md2_elements = 65'536;
constexpr std::size_t most_md2_posed_vertices = 8'000'000;

struct Md2Header {
    std::array<char, 4> magic;
    std::int32_t version, skin_width, skin_height, frame_bytes;
    std::int32_t skin_count, vertex_count, uv_count, triangle_count, command_count, frame_count;
    std::uint32_t skins_at, uvs_at, triangles_at, frames_at, commands_at, file_bytes;
};

struct Md2Triangle {
    std::array<std::uint16_t, 3> vertices;
    std::array<std::uint16_t, 3> uvs;
};

/// Its vertices follow it, four bytes each.
struct Md2Frame {
    glm::vec3 scale;
    glm::vec3 offset;
    std::array<char, 16> name;
};

std::string up_to_null(std::string_view field) {
    return std::string(field.substr(0, field.find('\0')));
}

void require_count(int count, int least, int most, std::string_view what) {
    if (count < least || count > most) {
        throw InputError("its header gives {} {}; expected {} to {}", count, what, least, most);
    }
}

Md2Header read_md2_header(std::string_view bytes) {
    const auto header = stored_at<Md2Header>(bytes, 0);
    if (!bytes.starts_with("IDP2") || header.version != 8) {
        throw InputError("not an MD2 file of version 8");
    }
    if (header.file_bytes > bytes.size()) {
        throw InputError("the file is cut off: it has {} of its {} bytes", bytes.size(), header.file_bytes);
    }
    require_count(header.vertex_count, 1, most_md2_elements, "vertices");
    require_count(header.triangle_count, 1, most_md2_elements, "triangles");
    require_count(header.uv_count, 0, 3 * most_md2_elements, "texture coordinates");
    require_count(header.frame_count, 1, most_md2_frames, "frames");
    require_count(header.frame_bytes, static_cast<int>(sizeof(Md2Frame)) + 4 * header.vertex_count,
                  8 * most_md2_elements, "bytes a frame");
    bytes_at(bytes, header.frames_at, static_cast<std::size_t>(header.frame_count) * header.frame_bytes);
    return header;
}

/// Adds triangles and texture coordinates, and returns the stored vertex behind each of the mesh's.
std::vector<std::size_t> read_md2_triangles(std::string_view bytes, const Md2Header& header, Mesh& mesh) {
    const glm::vec2 skin_size = glm::max(glm::ivec2(header.skin_width, header.skin_height), 1);
    std::vector<std::size_t> stored_vertices;
    std::map<std::pair<int, int>, std::uint32_t> vertex_of;
    std::map<int, std::uint32_t> first_copy;
    std::vector<glm::vec2>& uvs = mesh.uv_sets.emplace_back();
    for (std::size_t index = 0; index < static_cast<std::size_t>(header.triangle_count); ++index) {
        const auto triangle =
            stored_at<Md2Triangle>(bytes, header.triangles_at + index * sizeof(Md2Triangle));
        for (const int corner : {0, 2, 1}) {  // They are stored clockwise.
            const int vertex = triangle.vertices[corner];
            const int uv = header.uv_count == 0 ? none : triangle.uvs[corner];
            if (vertex >= header.vertex_count || uv >= header.uv_count) {
                throw InputError("triangle {}: an index is out of range", index);
            }
            const auto [entry, is_new] = vertex_of.emplace(std::pair(vertex, uv), stored_vertices.size());
            mesh.indices.push_back(entry->second);
            if (is_new) {
                stored_vertices.push_back(vertex);
                mesh.smoothed_with.push_back(first_copy.emplace(vertex, entry->second).first->second);
                const auto texel = uv == none
                                       ? glm::i16vec2(0)
                                       : stored_at<glm::i16vec2>(bytes, header.uvs_at + std::size_t{4} * uv);
                uvs.push_back(glm::vec2(texel) / skin_size);
            }
        }
    }
    return stored_vertices;
}

/// "pain204" is the stem "pain" and the number 204.
struct FrameName {
    std::string stem;
    int number = 0;

    explicit FrameName(const std::string& name)
        : stem(name.substr(0, name.find_last_not_of("0123456789") + 1)) {
        number = static_cast<int>(
            std::min<std::int64_t>(parse_whole_number(name.substr(stem.size())).value_or(0), 1'000'000));
        stem.erase(stem.find_last_not_of("_-. ") + 1);
    }

    /// pain9 leads to pain10 and run99 to run100, but pain104 not to pain201.
    bool leads_to(const FrameName& next) const {
        return stem == next.stem &&
               (next.number == number + 1 || (next.number >= number && next.number / 100 == number / 100));
    }
};

Animation md2_clip(std::span<const FrameName> names, std::size_t first, std::size_t count) {
    const FrameName& name = names[first];
    const bool numbered = name.number > 100 && name.number % 100 <= 1;
    // A loop's last frame leads back to its first, which only a death doesn't do.
    const bool loops = count > 1 && lower_case(name.stem).find("death") == std::string::npos &&
                       !has_word(words_of(name.stem), {"die", "dying", "dead"});
    AnimationTrack track{.property = Property::morph_weights};
    for (std::size_t key = 0; key < count + (loops ? 1 : 0); ++key) {
        track.times.push_back(static_cast<float>(key) / md2_frames_a_second);
        track.values.resize(track.values.size() + names.size());
        track.values[key * names.size() + first + key % count] = 1.0F;
    }
    return {.name = numbered ? name.stem + std::to_string(name.number / 100) : name.stem,
            .tracks = {std::move(track)}};
}

}  // namespace

Model parse_md2(std::string_view bytes) {
    const Md2Header header = read_md2_header(bytes);
    Model model{
        .format = "MD2",
        .conventions = {.up = {0.0F, 0.0F, 1.0F}, .forward = {1.0F, 0.0F, 0.0F}, .metres_a_unit = md2_unit},
        .nodes = {Node()},
        .materials = {Material()}};
    if (constexpr std::size_t name_bytes = 64; header.skin_count > 0) {
        if (std::string skin = up_to_null(bytes_at(bytes, header.skins_at, name_bytes)); !skin.empty()) {
            model.images.push_back({.name = std::move(skin)});
            model.materials[0].colour_texture.image = 0;
        }
    }
    Mesh& mesh = model.meshes.emplace_back(Mesh{.name = "body", .material = 0});
    const std::vector<std::size_t> stored_vertices = read_md2_triangles(bytes, header, mesh);
    if (stored_vertices.size() * header.frame_count > most_md2_posed_vertices) {
        throw InputError("it has {} frames of {} vertices; the limit is {} in all", header.frame_count,
                         stored_vertices.size(), most_md2_posed_vertices);
    }
    // Each frame is a morph target, relative to the first.
    std::vector<FrameName> names;
    for (std::size_t index = 0; index < static_cast<std::size_t>(header.frame_count); ++index) {
        const std::string_view data = bytes.substr(header.frames_at + index * header.frame_bytes);
        const auto frame = stored_at<Md2Frame>(data, 0);
        names.emplace_back(up_to_null({frame.name.data(), frame.name.size()}));
        std::vector<glm::vec3>& offsets = mesh.morph_targets.emplace_back().positions;
        for (const std::size_t vertex : stored_vertices) {
            const glm::vec3 position = frame.offset + frame.scale * glm::vec3(stored_at<glm::u8vec3>(
                                                                        data, sizeof(Md2Frame) + 4 * vertex));
            if (index == 0) {
                mesh.positions.push_back(position);
            }
            offsets.push_back(position - mesh.positions[offsets.size()]);
        }
    }
    for (std::size_t first = 0, last = 0; last < names.size(); ++last) {
        if (last + 1 == names.size() || !names[last].leads_to(names[last + 1])) {
            model.clips.push_back(md2_clip(names, first, last + 1 - first));
            first = last + 1;
        }
    }
    finish_model(model);
    return model;
}

}  // namespace shamble::model
