#include "render/crowd/cast.hpp"

#include <algorithm>
#include <bit>
#include <map>

#include "core/error.hpp"
#include "shaders/shared/zombie.h"

namespace shamble::render {
namespace {

static_assert(glsl::roles == role_count && glsl::mesh_levels == mesh_detail_levels);
static_assert(std::max(sizeof(glsl::Cast), sizeof(glsl::ClipThirds)) <= 16384,
              "the uniform block that OpenGL promises");
static_assert(sizeof(MeshVertex) == 16 && sizeof(PosedVertex) == 8, "as mesh.vert reads them");
static_assert(std::tuple_size_v<decltype(Wardrobe::kinds)> == glsl::kind_count);

/// Where a texture's layers go in an array whose own layers may be larger.
struct Slots {
    int first = 0;  ///< counted through all the layers, as if each had this grid
    glm::ivec2 count{1};
    glm::ivec2 pixels{0};
};

void upload_blocks(const BlockTexture& blocks, const gpu::Texture& texture, const Slots& slots) {
    for (int level = 0; level < static_cast<int>(blocks.levels.size()); ++level) {
        const std::size_t bytes = blocks.layer_bytes(level);
        for (int frame = 0; frame < blocks.layers; ++frame) {
            const int slot = slots.first + frame;
            const int row = slot / slots.count.x;
            texture.write(
                std::span(blocks.levels[level]).subspan(bytes * frame, bytes),
                {.size = blocks.level_size(level),
                 .corner = glm::ivec2(slot % slots.count.x, row % slots.count.y) * slots.pixels >> level,
                 .level = level,
                 .layer = row / slots.count.y});
        }
    }
}

/// The array texture that all the characters' frames share.
struct SharedAtlas {
    explicit SharedAtlas(std::span<const Character> characters) {
        constexpr int step = 4 << (atlas_levels - 1);  // so that every level of a slot is whole blocks
        for (const Character& character : characters) {
            slots.push_back({.pixels = (character.layout.size() + step - 1) / step * step});
            size = glm::max(size, slots.back().pixels);
        }
        // Slots of one size follow each other, or every small prop would take a whole layer.
        std::map<std::pair<int, int>, std::vector<std::size_t>> by_size;
        for (std::size_t index = 0; index < slots.size(); ++index) {
            by_size[{slots[index].pixels.x, slots[index].pixels.y}].push_back(index);
        }
        for (const auto& [pixels, alike] : by_size) {
            const glm::ivec2 count = size / slots[alike.front()].pixels;
            const int a_layer = count.x * count.y;
            int next = layers * a_layer;
            for (const std::size_t index : alike) {
                slots[index].first = next;
                slots[index].count = count;
                next += characters[index].frame_count();
            }
            layers = (next + a_layer - 1) / a_layer;
        }
        constexpr int most_layers = 2048;  // what OpenGL 4.5 promises
        if (characters.size() > glsl::most_characters || layers > most_layers) {
            throw InputError(
                "{} characters and props with {} atlas layers are in use; the limits are {} and {}",
                characters.size(), layers, glsl::most_characters, most_layers);
        }
    }

    gpu::Texture make_texture(std::string_view label, GLenum format) const {
        return {label,
                {.format = format,
                 .size = size,
                 .layers = std::max(layers, 1),
                 .levels = atlas_levels,
                 .filter = GL_LINEAR}};
    }

    glm::ivec2 size{4 << (atlas_levels - 1)};
    int layers = 0;
    std::vector<Slots> slots;
};

glsl::CharacterEntry character_entry(const Character& character, const Slots& slots) {
    constexpr float farthest_move = 0.5F;  // metres in a tick: culling looks at where it is, not where it was
    const glm::vec3 middle(0.0F, 0.0F, 0.5F * character.height);
    float reach = 0.0F;
    for (const Clip& clip : character.clips) {
        reach = std::max(reach, glm::distance(clip.bounds.centre(), middle) + clip.radius + farthest_move);
    }
    constexpr float farthest_step = 0.1F;
    float radius = 0.0F;
    Box upright;
    for (const Role role : {Role::idle, Role::walk, Role::run}) {
        const Box& bounds = character.clip(role).bounds;
        radius = std::max(radius, glm::length(glm::vec2(glm::max(-bounds.low, bounds.high))) + farthest_step);
        upright.include(bounds.low);
        upright.include(bounds.high);
    }
    const CharacterMesh& mesh = character.mesh;
    const glm::vec3 standing = character.clip(Role::idle).bounds.size();
    return {.mesh_corner = mesh.bounds.low,
            .height = character.height,
            .mesh_size = mesh.bounds.size(),
            .reach = reach,
            .views = {character.layout.theta_count, character.layout.phi_count},
            .phi_range = view_grid_of(character.layout).phi_range,
            .cell = static_cast<float>(character.layout.cell),
            .first_index = {mesh.detail[0].first, mesh.detail[1].first, mesh.detail[2].first},
            .first_slot = static_cast<std::uint32_t>(slots.first),
            .index_count = {mesh.detail[0].count, mesh.detail[1].count, mesh.detail[2].count},
            .vertex_count = static_cast<std::uint32_t>(mesh.vertices.size()),
            .slots = slots.count,
            .slot_pixels = glsl::pack_halves(slots.pixels.x, slots.pixels.y),
            .span = std::max({character.height, standing.x, standing.y}),
            .cylinder = {radius, upright.centre().z, 0.5F * upright.size().z}};
}

glsl::ClipEntry clip_entry(const Clip& clip) {
    return {.centre = clip.bounds.centre(),
            .radius = clip.radius,
            .half_size = 0.5F * clip.bounds.size(),
            .seconds = clip.seconds,
            .stride = clip.stride,
            .first_frame = static_cast<std::uint32_t>(clip.first_frame),
            .frame_count = static_cast<std::uint32_t>(clip.frame_count),
            .loops = clip.loops ? 1U : 0U};
}

}  // namespace

glsl::ViewGrid view_grid_of(const AtlasLayout& layout) {
    return {layout.theta_count, layout.phi_count, layout.full_sphere ? pi : 0.5F * pi};
}

Cast::Mesh::Mesh(const CharacterMesh& mesh)
    : vertices("mesh vertices", mesh.vertices),
      poses("mesh poses", mesh.poses),
      indices("mesh indices", mesh.indices),
      vertex_array("mesh", indices.name()) {
    if (mesh.maps.layers > 0) {
        maps = gpu::Texture("mesh maps", {.format = GL_COMPRESSED_RGBA_S3TC_DXT5_EXT,
                                          .size = mesh.maps.size,
                                          .layers = mesh.maps.layers,
                                          .levels = static_cast<int>(mesh.maps.levels.size()),
                                          .filter = GL_LINEAR,
                                          .wrap = GL_REPEAT});
        upload_blocks(mesh.maps, maps, {});
    }
}

Cast::Cast(std::span<const Character> characters, const Wardrobe& wardrobe) {
    const SharedAtlas atlas(characters);
    shape_ = atlas.make_texture("shape atlas", GL_COMPRESSED_RG_RGTC2);
    colour_ = atlas.make_texture("colour atlas", GL_COMPRESSED_RGBA_S3TC_DXT5_EXT);
    normal_ = atlas.make_texture("normal atlas", GL_COMPRESSED_RGBA_S3TC_DXT5_EXT);
    glsl::Cast table{.atlas_texel = 1.0F / glm::vec2(atlas.size),
                     .character_count = static_cast<std::uint32_t>(characters.size())};
    std::array<glsl::ClipThirds, glsl::clip_thirds> clips{};
    for (std::size_t index = 0; index < characters.size(); ++index) {
        const Character& character = characters[index];
        upload_blocks(character.shape, shape_, atlas.slots[index]);
        upload_blocks(character.colour, colour_, atlas.slots[index]);
        upload_blocks(character.normal, normal_, atlas.slots[index]);
        meshes_.emplace_back(character.mesh);
        table.characters[index] = character_entry(character, atlas.slots[index]);
        for (std::size_t role = 0; role < role_count; ++role) {
            const auto words = std::bit_cast<std::array<glm::uvec4, glsl::clip_thirds>>(
                clip_entry(character.clip(static_cast<Role>(role))));
            for (std::size_t third = 0; third < words.size(); ++third) {
                clips[third].words[index * role_count + role] = words[third];
            }
        }
    }
    for (int kind = 0; kind < static_cast<int>(glsl::kind_count); ++kind) {
        table.character_of_kind[kind] = wardrobe.kinds[kind].character;
        worn_.set(wardrobe.kinds[kind].character);
        table.recolours_kinds |= wardrobe.kinds[kind].recoloured ? 1U << kind : 0U;
    }
    table_.write(table);
    for (const glsl::ClipThirds& third : clips) {
        clips_.emplace_back("clips", 1).write(third);
    }
}

void Cast::bind() const {
    table_.bind_uniform(glsl::cast_binding);
    for (GLuint third = 0; third < glsl::clip_thirds; ++third) {
        clips_[third].bind_uniform(glsl::clips_binding + third);
    }
    shape_.bind_sampler(glsl::atlas_unit);
    colour_.bind_sampler(glsl::atlas_unit + 1);
    normal_.bind_sampler(glsl::atlas_unit + 2);
}

void Cast::bind_mesh(std::size_t character) const {
    const Mesh& mesh = meshes_[character];
    mesh.vertex_array.bind();
    mesh.vertices.bind_storage(glsl::mesh_vertices_binding);
    mesh.poses.bind_storage(glsl::mesh_poses_binding);
    mesh.maps.bind_sampler(glsl::mesh_maps_unit);
}

}  // namespace shamble::render
