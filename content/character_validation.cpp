#include "content/character_validation.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "core/error.hpp"
#include "core/file.hpp"
#include "core/text.hpp"

namespace shamble {
namespace {

/// Metres or seconds. Squares and sums of such numbers are still far from overflowing.
constexpr float largest_quantity = 1e6F;
constexpr int most_map_layers = 2048;  ///< the least that OpenGL 4.5 guarantees

bool is_quantity(float value) {
    return value >= 0.0F && value <= largest_quantity;
}

bool is_finite_box(const Box& box) {
    const glm::vec3 limit(largest_quantity);
    return glm::all(glm::lessThanEqual(-limit, box.low)) && glm::all(glm::lessThanEqual(box.low, box.high)) &&
           glm::all(glm::lessThanEqual(box.high, limit));
}

void validate_layout(const AtlasLayout& layout) {
    if (layout.cell < atlas_cell_step || layout.cell > largest_atlas_cell ||
        layout.cell % atlas_cell_step != 0) {
        throw InputError("its cells are {} pixels a side, not a multiple of {} up to {}", layout.cell,
                         atlas_cell_step, largest_atlas_cell);
    }
    if (std::min(layout.theta_count, layout.phi_count) < 1 ||
        std::max(layout.theta_count, layout.phi_count) > largest_atlas_side / layout.cell) {
        throw InputError("{}x{} views of {} pixels make no atlas of at most {} pixels a side",
                         layout.theta_count, layout.phi_count, layout.cell, largest_atlas_side);
    }
}

void validate_texture(const BlockTexture& texture, std::string_view what, glm::ivec2 size, int layers,
                      int levels) {
    if (texture.size != size || texture.layers != layers || std::ssize(texture.levels) != levels) {
        throw InputError("its {} is {}x{}x{} with {} mip levels, and should be {}x{}x{} with {}", what,
                         texture.size.x, texture.size.y, texture.layers, texture.levels.size(), size.x,
                         size.y, layers, levels);
    }
    for (int level = 0; level < levels; ++level) {
        const std::size_t expected = texture.layer_bytes(level) * layers;
        if (texture.levels[level].size() != expected) {
            throw InputError("mip level {} of its {} has {} bytes, and should have {}", level, what,
                             texture.levels[level].size(), expected);
        }
    }
}

void validate_atlases(const Character& character) {
    validate_layout(character.layout);
    const int frames = character.frame_count();
    if (frames < 1 || frames > most_frames) {
        throw InputError("it has {} frames, not 1 to {}", frames, most_frames);
    }
    const glm::ivec2 size = character.layout.size();
    validate_texture(character.shape, "shape atlas", size, frames, atlas_levels);
    validate_texture(character.colour, "colour atlas", size, frames, atlas_levels);
    validate_texture(character.normal, "normal atlas", size, frames, atlas_levels);
    if (character.shading != BlockTexture{}) {
        validate_texture(character.shading, "shading atlas", size >> shading_level, frames,
                         atlas_levels - shading_level);
    }
    const MotionAtlas& motion = character.motion;
    const std::size_t texels =
        static_cast<std::size_t>(size.x >> motion_level) * (size.y >> motion_level) * frames;
    if (motion != MotionAtlas{} && (motion.texels.size() != texels || !is_quantity(motion.reach))) {
        throw InputError("its motion atlas has {} texels that reach {} m, and should have {}",
                         motion.texels.size(), motion.reach, texels);
    }
}

void validate_clip(const Clip& clip, int frames) {
    if (clip.first_frame < 0 || clip.frame_count < 1 || clip.frame_count > frames - clip.first_frame) {
        throw InputError("clip {} takes {} frames from frame {}, but there are {}", in_quotes(clip.name),
                         clip.frame_count, clip.first_frame, frames);
    }
    if (!is_quantity(clip.seconds) || !is_quantity(clip.stride)) {
        throw InputError("clip {} has an impossible length ({} s) or stride ({} m)", in_quotes(clip.name),
                         clip.seconds, clip.stride);
    }
    if (!is_finite_box(clip.bounds) || !glm::all(glm::lessThan(clip.bounds.low, clip.bounds.high)) ||
        !is_quantity(clip.radius) || clip.radius == 0.0F) {
        throw InputError("clip {} has bounds that are empty or not finite", in_quotes(clip.name));
    }
}

void validate_clips(const Character& character) {
    for (const Clip& clip : character.clips) {
        validate_clip(clip, character.frame_count());
    }
    for (std::size_t role = 0; role < role_count; ++role) {
        const int index = character.clip_of_role[role];
        if (index < 0 || index >= std::ssize(character.clips)) {
            throw InputError("the role {} has clip {}, but there are {} clips", role_names[role], index,
                             character.clips.size());
        }
    }
}

void validate_maps(const BlockTexture& maps) {
    const int side = maps.size.x;
    if (side < 4 || side > largest_atlas_side || !std::has_single_bit(static_cast<unsigned>(side))) {
        throw InputError("its mesh's maps are {} pixels wide, not a power of two from 4 to {}", side,
                         largest_atlas_side);
    }
    if (maps.layers < 1 || maps.layers > most_map_layers || maps.layers % maps_a_material != 0) {
        throw InputError("its mesh has {} maps, not a multiple of {} up to {}", maps.layers, maps_a_material,
                         most_map_layers);
    }
    const int levels = std::countr_zero(static_cast<unsigned>(side / 4)) + 1;
    validate_texture(maps, "mesh's array of maps", glm::ivec2(side), maps.layers, levels);
}

void validate_triangles(const CharacterMesh& mesh) {
    for (const std::uint32_t index : mesh.indices) {
        if (index >= mesh.vertices.size()) {
            throw InputError("a triangle uses vertex {} of {}", index, mesh.vertices.size());
        }
    }
    for (const IndexRange& range : mesh.detail) {
        if (range.first % 3 != 0 || range.count % 3 != 0 ||
            std::uint64_t{range.first} + range.count > mesh.indices.size()) {
            throw InputError("a level of detail takes {} indices from {}: no whole triangles among its {}",
                             range.count, range.first, mesh.indices.size());
        }
    }
}

void validate_mesh(const CharacterMesh& mesh, int frames) {
    validate_triangles(mesh);
    if (mesh.poses.size() != mesh.vertices.size() * frames) {
        throw InputError("its mesh has {} posed vertices for {} vertices in {} frames", mesh.poses.size(),
                         mesh.vertices.size(), frames);
    }
    if (!mesh.occlusion.empty() && mesh.occlusion.size() != mesh.vertices.size()) {
        throw InputError("its mesh has occlusion for {} of its {} vertices", mesh.occlusion.size(),
                         mesh.vertices.size());
    }
    if (mesh.vertices.empty() && mesh.maps == BlockTexture{}) {
        return;
    }
    validate_maps(mesh.maps);
    if (!mesh.vertices.empty() && !is_finite_box(mesh.bounds)) {
        throw InputError("its mesh has bounds that are empty or not finite");
    }
    const auto materials = static_cast<std::uint32_t>(mesh.maps.layers / maps_a_material);
    for (const MeshVertex& vertex : mesh.vertices) {
        if (vertex.material >= materials) {
            throw InputError("a vertex uses material {} of {}", vertex.material, materials);
        }
        if (!std::isfinite(vertex.uv.x) || !std::isfinite(vertex.uv.y)) {
            throw InputError("a vertex has texture coordinates that are not finite");
        }
    }
}

}  // namespace

void validate_character(const Character& character, std::string_view name) {
    try {
        if (!is_quantity(character.height) || character.height == 0.0F) {
            throw InputError("its height is {} m", character.height);
        }
        validate_atlases(character);
        validate_clips(character);
        validate_mesh(character.mesh, character.frame_count());
        if (character.gpu_bytes() > most_character_bytes) {
            throw InputError("it takes {} MiB; the limit is {} MiB", character.gpu_bytes() / mebibyte,
                             most_character_bytes / mebibyte);
        }
    } catch (const InputError& fault) {
        throw InputError("{}: not a valid character: {}", name, fault.what());
    }
}

}  // namespace shamble
