#include "render/crowd/meshes.hpp"

#include <algorithm>
#include <bit>
#include <cstddef>

#include "render/crowd/shared_layers.hpp"
#include "render/crowd/silhouettes.hpp"

namespace shamble::render {
namespace {

static_assert(sizeof(MeshVertex) == 16 && sizeof(PosedVertex) == 8 && sizeof(glsl::PosedMesh) == 64,
              "as mesh.vert reads them");

template <typename T>
gpu::Buffer<T> room_for_all(std::string_view label, std::span<const Character> characters,
                            std::vector<T> CharacterMesh::*part) {
    std::size_t count = 0;
    for (const Character& character : characters) {
        count += (character.mesh.*part).size();
    }
    return {label, count};
}

SharedLayers layers_for_maps(std::span<const Character> characters, const Wardrobe& wardrobe, bool small) {
    constexpr int least_to_halve = 64;
    std::vector<Slots> slots;
    for (const Character& character : characters) {
        const BlockTexture& maps = character.mesh.maps;
        const int left_out =
            small && maps.size.x >= least_to_halve ? levels_spared(wardrobe, slots.size()) : 0;
        slots.push_back({glm::max(maps.size >> left_out, 4), maps.layers, left_out});
    }
    return SharedLayers(std::move(slots));
}

}  // namespace

Meshes::Meshes(std::span<const Character> characters, const Wardrobe& wardrobe, bool small_atlases)
    : vertices_(room_for_all("mesh vertices", characters, &CharacterMesh::vertices)),
      poses_(room_for_all("mesh poses", characters, &CharacterMesh::poses)),
      indices_(room_for_all("mesh indices", characters, &CharacterMesh::indices)),
      vertex_array_("meshes", indices_.name()) {
    const SharedLayers layers = layers_for_maps(characters, wardrobe, small_atlases);
    maps_ = layers.make_texture("mesh maps", GL_COMPRESSED_RGBA_S3TC_DXT5_EXT,
                                std::countr_zero(static_cast<unsigned>(layers.size.x / 2)));
    glsl::MeshTable table{};
    std::uint32_t first_vertex = 0;
    std::uint32_t first_pose = 0;
    std::uint32_t first_index = 0;
    for (std::size_t index = 0; index < characters.size(); ++index) {
        const CharacterMesh& mesh = characters[index].mesh;
        std::vector<std::uint32_t> indices = mesh.indices;
        std::ranges::for_each(indices, [first_vertex](std::uint32_t& vertex) { vertex += first_vertex; });
        std::vector<MeshVertex> vertices = mesh.vertices;
        for (std::size_t vertex = 0; vertex < mesh.occlusion.size(); ++vertex) {
            vertices[vertex].material |= std::uint32_t{mesh.occlusion[vertex]} << 24U;
        }
        vertices_.write(vertices, first_vertex);
        poses_.write(mesh.poses, first_pose);
        indices_.write(indices, first_index);
        layers.upload(index, mesh.maps, maps_);
        has_cut_outs_.push_back(has_cut_outs(mesh));
        table.meshes[index] = {
            .corner = mesh.bounds.low,
            .first_pose = first_pose,
            .size = mesh.bounds.size(),
            .first_vertex = first_vertex,
            .first_index =
                first_index + glm::uvec3(mesh.detail[0].first, mesh.detail[1].first, mesh.detail[2].first),
            .vertex_count = static_cast<std::uint32_t>(mesh.vertices.size()),
            .first_map = static_cast<std::uint32_t>(layers.slots[index].first),
            .map_side = static_cast<std::uint32_t>(layers.slots[index].pixels.x)};
        first_vertex += mesh.vertices.size();
        first_pose += mesh.poses.size();
        first_index += mesh.indices.size();
    }
    table_.write(table);
    for (std::size_t kind = 0; kind < Wardrobe::most_kinds; ++kind) {
        for (const Wardrobe::Costume& costume : wardrobe.costumes_of(kind)) {
            if (costume.recoloured) {
                mirrored_.insert(costume.character);
            }
        }
    }

    // Each instance's PosedMesh comes as attributes, which alone follow a draw's first instance.
    vertex_array_.bind();
    glBindVertexBuffer(0, posed_.name(), 0, sizeof(glsl::PosedMesh));
    glVertexBindingDivisor(0, 1);
    for (GLuint word = 0; word < sizeof(glsl::PosedMesh) / sizeof(glm::uvec4); ++word) {
        glEnableVertexAttribArray(word);
        glVertexAttribIFormat(word, 4, GL_UNSIGNED_INT, word * sizeof(glm::uvec4));
        glVertexAttribBinding(word, 0);
    }
    glBindVertexArray(0);
}

void Meshes::bind() const {
    table_.bind_uniform(glsl::mesh_table_binding);
    vertex_texels_.bind(glsl::mesh_buffers_unit, vertices_);
    pose_texels_.bind(glsl::mesh_buffers_unit + 1, poses_);
    index_texels_.bind(glsl::mesh_buffers_unit + 2, indices_);
    posed_texels_.bind(glsl::mesh_buffers_unit + 3, posed_);
    posed_.bind_storage(glsl::posed_meshes_binding);
    maps_.bind_sampler(glsl::mesh_maps_unit);
}

void Meshes::draw(const TierLists& lists) const {
    bind();
    pose_.dispatch_threads(1);
    glMemoryBarrier(GL_COMMAND_BARRIER_BIT | GL_SHADER_STORAGE_BARRIER_BIT |
                    GL_VERTEX_ATTRIB_ARRAY_BARRIER_BIT | GL_TEXTURE_FETCH_BARRIER_BIT);
    vertex_array_.bind();
    glBindBuffer(GL_DRAW_INDIRECT_BUFFER, lists.plan().name());
    draw_side(0, static_cast<std::uint32_t>(has_cut_outs_.size()), 0);
    glFrontFace(GL_CW);
    for (const std::uint32_t character : mirrored_) {
        draw_side(character, character + 1, glsl::mesh_draws_a_side);
    }
    glFrontFace(GL_CCW);
}

void Meshes::draw_side(std::uint32_t first, std::uint32_t end, std::uint32_t first_draw) const {
    while (first < end) {
        std::uint32_t next = first + 1;
        while (next < end && has_cut_outs_[next] == has_cut_outs_[first]) {
            ++next;
        }
        const std::size_t offset = offsetof(glsl::DrawPlan, mesh_draws) +
                                   (first_draw + first * glsl::mesh_levels) * sizeof(glsl::MeshDraw);
        (has_cut_outs_[first] ? cut_out_ : solid_).use();
        glMultiDrawElementsIndirect(GL_TRIANGLES, GL_UNSIGNED_INT, reinterpret_cast<const void*>(offset),
                                    static_cast<GLsizei>((next - first) * glsl::mesh_levels), 0);
        first = next;
    }
}

}  // namespace shamble::render
