#include "render/crowd/character_store.hpp"

#include <algorithm>
#include <bit>
#include <glm/gtc/packing.hpp>

#include "core/error.hpp"
#include "core/text.hpp"
#include "render/crowd/shared_layers.hpp"
#include "render/crowd/silhouettes.hpp"
#include "render/view_grid.hpp"
#include "render/zombie_cast.hpp"
#include "shaders/shared/zombie.h"

namespace shamble::render {
namespace {

static_assert(glsl::role_climb == role_count && glsl::mesh_levels == mesh_detail_levels);
static_assert(std::max({sizeof(glsl::CharacterTable), sizeof(glsl::ClipThirds), sizeof(glsl::MeshTable)}) <=
                  16384,
              "the uniform block that OpenGL promises");
static_assert(Wardrobe::most_kinds == glsl::kind_limit);
static_assert(Wardrobe::most_costumes == glsl::most_costumes);
static_assert(static_cast<int>(Wardrobe::Dress::civilian) == glsl::dress_civilian &&
              static_cast<int>(Wardrobe::Dress::soldier) == glsl::dress_soldier);
static_assert(glsl::shading_level == shading_level && glsl::motion_level == motion_level);

SharedLayers layers_for_atlases(std::span<const Character> characters, const Wardrobe& wardrobe, bool small) {
    if (characters.size() > glsl::most_characters) {
        throw InputError("{} characters and props are in use; the limit is {}", characters.size(),
                         glsl::most_characters);
    }
    constexpr int block = 4 << (atlas_levels - 1);  // pixels that the last level has one block for
    std::vector<Slots> slots;
    for (const Character& character : characters) {
        const int left_out = small ? levels_spared(wardrobe, slots.size()) : 0;
        const int step = block >> left_out;
        slots.push_back({((character.layout.size() >> left_out) + step - 1) / step * step,
                         character.frame_count(), left_out});
    }
    slots.push_back({glm::ivec2(block)});  // Unused, but a layer must be this large.
    return SharedLayers(std::move(slots));
}

/// A cylinder's radius, middle and half height, as the box round it.
Box box_round(glm::vec3 cylinder) {
    return {{-cylinder.x, -cylinder.x, cylinder.y - cylinder.z},
            {cylinder.x, cylinder.x, cylinder.y + cylinder.z}};
}

/// `role` is one of crowd_draw.h. A character that has no clip for climbing or falling runs.
const Clip& clip_for(const Character& character, std::uint32_t role) {
    if (role < role_count) {
        return character.clip(static_cast<Role>(role));
    }
    for (int index = 0; index < std::ssize(character.clips); ++index) {
        // A death may well be called "fall".
        if (lower_case(character.clips[index].name) == (role == glsl::role_climb ? "climb" : "fall") &&
            std::ranges::count(character.clip_of_role, index) == 0) {
            return character.clips[index];
        }
    }
    return character.clip(Role::run);
}

/// The upright cylinder on the axis that holds these roles' clips, whichever way they face.
glm::vec3 cylinder_round(const Character& character, std::initializer_list<std::uint32_t> roles) {
    constexpr float farthest_move = 0.5F;  // metres in a tick: culling looks at where it is, not where it was
    float radius = 0.0F;
    Box all;
    for (const std::uint32_t role : roles) {
        const Box& bounds = clip_for(character, role).bounds;
        radius = std::max(radius, glm::length(glm::vec2(glm::max(-bounds.low, bounds.high))));
        all.include(bounds.low);
        all.include(bounds.high);
    }
    return {radius + farthest_move, all.centre().z, 0.5F * all.size().z};
}

glsl::CharacterEntry character_entry(const Character& character, const Slots& slots) {
    const std::array<IndexRange, mesh_detail_levels>& detail = character.mesh.detail;
    const glm::vec3 still = character.clip(Role::idle).bounds.size();
    return {.standing = cylinder_round(character, {glsl::role_idle, glsl::role_walk, glsl::role_run,
                                                   glsl::role_attack, glsl::role_climb, glsl::role_fall}),
            .height = character.height,
            .fallen = cylinder_round(character, {glsl::role_die}),
            .span = std::max({character.height, still.x, still.y}),
            .views = {character.layout.theta_count, character.layout.phi_count},
            .phi_range = view_grid_of(character.layout).phi_range,
            .cell = static_cast<float>(character.layout.cell >> slots.levels_left_out),
            .slots = glsl::pack_halves(slots.grid.x, slots.grid.y),
            .slot_pixels = glsl::pack_halves(slots.pixels.x, slots.pixels.y),
            .first_slot = static_cast<std::uint32_t>(slots.first),
            .triangles = glm::uvec3(detail[0].count, detail[1].count, detail[2].count) / 3U,
            .last_level = static_cast<float>(atlas_levels - 1 - slots.levels_left_out)};
}

/// Returns a usual zombie's height.
float dress_kinds(const Wardrobe& wardrobe, bool small, glsl::CharacterTable& table) {
    constexpr float tallest_to_usual = 1.6F;
    Box room;
    Bounds<1> heights;
    for (std::size_t kind = 0; kind < Wardrobe::most_kinds; ++kind) {
        const std::vector<Wardrobe::Costume> costumes =
            wardrobe.costumes_of(kind, small ? most_bodies_when_small : glsl::most_costumes);
        std::array<std::uint8_t, glsl::most_costumes + 1> bytes{};
        bytes.back() = costumes.size() | static_cast<unsigned>(wardrobe.dress[kind]) << 4U;
        for (std::size_t index = 0; index < costumes.size(); ++index) {
            if (costumes[index].character >= glsl::recoloured_bit) {
                throw InputError("a crowd wears character {}, but can wear only the first {}",
                                 costumes[index].character, glsl::recoloured_bit);
            }
            bytes[index] =
                costumes[index].character | (costumes[index].recoloured ? glsl::recoloured_bit : 0U);
            const glsl::CharacterEntry& worn = table.characters[costumes[index].character];
            heights.include(glm::vec1(worn.span));
            for (const glm::vec3 cylinder : {worn.standing, worn.fallen}) {
                room.include((1.0F + glsl::height_variation) * box_round(cylinder).low);
                room.include((1.0F + glsl::height_variation) * box_round(cylinder).high);
            }
        }
        table.costumes[kind] = std::bit_cast<glm::uvec4>(bytes);
    }
    table.zombie_cylinder = {room.high.x, room.centre().z, 0.5F * room.size().z};
    return std::max(heights.low.x, heights.high.x / tallest_to_usual);
}

/// Zeros stand in where a character has none.
gpu::Texture shading_texture(std::span<const Character> characters, const SharedLayers& atlas, int left_out) {
    gpu::Texture texture = atlas.make_texture("shading atlas", GL_COMPRESSED_RG_RGTC2, atlas_levels,
                                              std::max(left_out, shading_level));
    for (std::size_t index = 0; index < characters.size(); ++index) {
        const Character& character = characters[index];
        atlas.upload(index,
                     character.shading.layers > 0
                         ? character.shading
                         : BlockTexture::blank(character.layout.size() >> shading_level,
                                               character.frame_count(), atlas_levels - shading_level),
                     texture, shading_level);
    }
    return texture;
}

/// Gives those that it holds their reach in the table.
gpu::Texture motion_texture(std::span<const Character> characters, const SharedLayers& atlas,
                            glsl::CharacterTable& table) {
    gpu::Texture texture("motion atlas",
                         {.size = characters.empty() ? glm::ivec2(1) : atlas.size >> motion_level,
                          .layers = characters.empty() ? 1 : atlas.layers,
                          .filter = GL_LINEAR});
    for (std::size_t index = 0; index < characters.size(); ++index) {
        const MotionAtlas& motion = characters[index].motion;
        const glm::ivec2 size = characters[index].layout.size() >> motion_level;
        const std::size_t texels = static_cast<std::size_t>(size.x) * size.y;
        for (std::size_t frame = 0; frame < motion.texels.size() / texels; ++frame) {
            texture.write(std::span(motion.texels).subspan(frame * texels, texels),
                          atlas.region_of(index, static_cast<int>(frame), motion_level, size));
        }
        table.characters[index].motion_reach = motion.reach;
    }
    return texture;
}

gpu::Texture texture_of(std::vector<SilhouetteBox> boxes) {
    const glm::ivec2 size(1 << glsl::state_row_bits, (boxes.size() >> glsl::state_row_bits) + 1);
    boxes.resize(static_cast<std::size_t>(size.x) * size.y);
    gpu::Texture texture("silhouettes", {.format = GL_RG32UI, .size = size});
    texture.write(boxes);
    return texture;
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

/// Gives each character its place among them in the table.
std::array<glsl::ClipThirds, glsl::clip_thirds> list_clips(std::span<const Character> characters,
                                                           glsl::CharacterTable& table) {
    std::array<glsl::ClipThirds, glsl::clip_thirds> thirds{};
    int next = 0;
    for (std::size_t index = 0; index < characters.size(); ++index) {
        const int count = characters[index].clips.size() == 1 ? 1 : static_cast<int>(glsl::roles);
        if (next + count > static_cast<int>(glsl::most_clips)) {
            throw InputError(
                "the {} characters and props in use need over {} clips: {} each, or one if it has no other",
                characters.size(), glsl::most_clips, glsl::roles);
        }
        table.characters[index].clips =
            glsl::pack_halves(next, count - 1) | (has_body_map(characters[index]) ? glsl::body_map_bit : 0U);
        for (int role = 0; role < count; ++role, ++next) {
            const auto words = std::bit_cast<std::array<glm::uvec4, glsl::clip_thirds>>(
                clip_entry(clip_for(characters[index], role)));
            for (std::size_t third = 0; third < words.size(); ++third) {
                thirds[third].words[next] = words[third];
            }
        }
    }
    return thirds;
}

}  // namespace

CharacterStore::CharacterStore(std::span<const Character> characters, const Wardrobe& wardrobe,
                               bool small_atlases) {
    const SharedLayers atlas = layers_for_atlases(characters, wardrobe, small_atlases);
    const int normal_levels_left_out = small_atlases ? 2 : 0;
    shape_ = atlas.make_texture("shape atlas", GL_COMPRESSED_RG_RGTC2, atlas_levels);
    colour_ = atlas.make_texture("colour atlas", GL_COMPRESSED_RGBA_S3TC_DXT5_EXT, atlas_levels);
    normal_ = atlas.make_texture("normal atlas", GL_COMPRESSED_RGBA_S3TC_DXT5_EXT, atlas_levels,
                                 normal_levels_left_out);
    glsl::CharacterTable table{.atlas_texel = 1.0F / glm::vec2(shape_.size()),
                               .character_count = static_cast<std::uint32_t>(characters.size()),
                               .normal_levels_left_out = static_cast<float>(normal_levels_left_out)};
    std::vector<SilhouetteBox> boxes;
    for (std::size_t index = 0; index < characters.size(); ++index) {
        const Character& character = characters[index];
        atlas.upload(index, character.shape, shape_);
        atlas.upload(index, character.colour, colour_);
        atlas.upload(index, character.normal, normal_);
        const Silhouettes silhouettes = measure_silhouettes(character);
        table.characters[index] = character_entry(character, atlas.slots[index]);
        table.characters[index].areas = std::bit_cast<glm::uvec2>(glm::packHalf4x16(silhouettes.areas));
        table.characters[index].first_silhouette = static_cast<std::uint32_t>(boxes.size());
        boxes.insert(boxes.end(), silhouettes.boxes.begin(), silhouettes.boxes.end());
    }
    shading_ = shading_texture(characters, atlas, normal_levels_left_out);
    motion_ = motion_texture(small_atlases ? std::span<const Character>() : characters, atlas, table);
    silhouettes_ = texture_of(std::move(boxes));
    zombie_height_ = dress_kinds(wardrobe, small_atlases, table);
    for (const glsl::ClipThirds& third : list_clips(characters, table)) {
        clips_.emplace_back("clips", 1).write(third);
    }
    table_.write(table);
}

void CharacterStore::bind() const {
    table_.bind_uniform(glsl::character_table_binding);
    for (GLuint third = 0; third < glsl::clip_thirds; ++third) {
        clips_[third].bind_uniform(glsl::clips_binding + third);
    }
    shape_.bind_sampler(glsl::atlas_unit);
    colour_.bind_sampler(glsl::atlas_unit + 1);
    normal_.bind_sampler(glsl::atlas_unit + 2);
    shading_.bind_sampler(glsl::shading_atlas_unit);
    motion_.bind_sampler(glsl::motion_atlas_unit);
    silhouettes_.bind_sampler(glsl::silhouettes_unit);
}

}  // namespace shamble::render
