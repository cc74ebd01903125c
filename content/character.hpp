#pragma once

#include <array>
#include <cstdint>
#include <glm/glm.hpp>
#include <glm/gtc/type_precision.hpp>
#include <string>
#include <vector>

#include "content/role.hpp"
#include "core/geometry.hpp"

namespace shamble {

/// An array texture in 4x4 blocks of 16 bytes (BC3 or BC5), the top row first.
struct BlockTexture {
    glm::ivec2 size{0};
    int layers = 0;
    /// Each mip level's blocks, layer after layer. A level's size is rounded up to whole blocks.
    std::vector<std::vector<std::uint8_t>> levels;

    /// One of the right size, all zeros.
    static BlockTexture blank(glm::ivec2 size, int layers, int levels);

    glm::ivec2 level_size(int level) const { return ((size >> level) + 3) / 4 * 4; }
    std::size_t layer_bytes(int level) const {
        return static_cast<std::size_t>(level_size(level).x) * level_size(level).y;
    }
    bool operator==(const BlockTexture&) const = default;
};

/// Cells are a multiple of this many pixels, so that no mip level has a texel in two cells.
inline constexpr int atlas_cell_step = 16;
inline constexpr int atlas_levels = 5;
/// The mip levels of the other atlases that have the size of the shading atlas, and of the motion atlas.
inline constexpr int shading_level = 1;
inline constexpr int motion_level = 2;
inline constexpr int largest_atlas_cell = 512;
inline constexpr int largest_atlas_side = 8192;
inline constexpr int most_frames = 512;  ///< of all a character's clips together
inline constexpr std::size_t most_character_bytes = std::size_t{1} << 30U;

/// The grid of views in each frame's layer: theta by column, phi by row. shaders/shared/impostor.h maps
/// directions to it.
struct AtlasLayout {
    int theta_count = 12;
    int phi_count = 4;
    int cell = 64;             ///< pixels a side
    bool full_sphere = false;  ///< otherwise phi covers the upper hemisphere

    glm::ivec2 size() const { return glm::ivec2(theta_count, phi_count) * cell; }
    bool operator==(const AtlasLayout&) const = default;
};

/// One baked animation. Object space is metres, Z up, facing +X, the ground at z = 0.
struct Clip {
    std::string name;  ///< in the source model
    float seconds = 0.0F;
    float stride = 0.0F;  ///< metres travelled in one loop; 0 for a clip that stays in place
    bool loops = true;    ///< then the last frame leads back to the first; otherwise it is the end
    int first_frame = 0;
    int frame_count = 1;
    Box bounds;           ///< of all its frames, with the cells' margin
    float radius = 0.0F;  ///< of a sphere at the box's centre that holds them too

    /// When its frame `index` was captured.
    float seconds_at(int index) const {
        const int steps = loops ? frame_count : frame_count - 1;
        return steps == 0 ? 0.0F : seconds * static_cast<float>(index) / static_cast<float>(steps);
    }
    bool operator==(const Clip&) const = default;
};

/// What of a mesh vertex does not move.
struct MeshVertex {
    glm::vec2 uv{0.0F};       ///< (0, 0) is the top left of the maps, which repeat
    glm::u8vec4 colour{255};  ///< sRGB; multiplies the colour map
    std::uint32_t material = 0;
    bool operator==(const MeshVertex&) const = default;
};

/// A mesh vertex in one frame.
struct PosedVertex {
    glm::u16vec3 position{0};  ///< from 0 to 65535 across CharacterMesh::bounds
    glm::i8vec2 normal{0};     ///< octahedral (shaders/shared/octahedral.h), from -127 to 127
    bool operator==(const PosedVertex&) const = default;
};

struct IndexRange {
    std::uint32_t first = 0;
    std::uint32_t count = 0;
    bool operator==(const IndexRange&) const = default;
};

inline constexpr int mesh_detail_levels = 3;
inline constexpr int maps_a_material = 3;

/// A simplified mesh with its animation baked per vertex, for the characters nearest to the camera.
struct CharacterMesh {
    std::vector<MeshVertex> vertices;
    std::vector<std::uint32_t> indices;  ///< anticlockwise triangles; back faces are not drawn
    std::array<IndexRange, mesh_detail_levels> detail{};  ///< finest first
    Box bounds;
    std::vector<PosedVertex> poses;  ///< every vertex of frame 0, then of frame 1, and so on
    /// BC3, a square power of two with mips down to 4x4. Each material has three layers: sRGB colour with
    /// an alpha that is cut at one half; sRGB emission with roughness in alpha; a tangent-space normal with
    /// one minus the recolouring mask in alpha.
    BlockTexture maps;
    std::vector<std::uint8_t> occlusion;  ///< ambient, of each vertex, from 0 for none; or empty
    bool operator==(const CharacterMesh&) const = default;
};

/// How the surface moves from each frame to the next, as each view sees it halfway between the two.
struct MotionAtlas {
    float reach = 0.0F;  ///< metres
    /// Layer after layer. A texel is the move in object space, as 128 + 127 move / reach, and the depth.
    std::vector<glm::u8vec4> texels;
    bool operator==(const MotionAtlas&) const = default;
};

/// A baked character, as an `.imp` file holds it.
struct Character {
    std::string name;
    float height = 0.0F;  ///< metres
    AtlasLayout layout;
    std::vector<Clip> clips;
    std::array<int, role_count> clip_of_role{};  ///< every role has one; several may share it

    // One layer a frame, each with atlas_levels mip levels.
    BlockTexture shape;   ///< BC5: signed distance to the silhouette; depth
    BlockTexture colour;  ///< BC3: sRGB colour; emission in alpha
    BlockTexture normal;  ///< BC3: object-space normal; roughness in alpha
    CharacterMesh mesh;

    /// JSON: the choices it was baked with, so that the baker can pose the source model the same way again.
    std::string recipe;

    // Either may be empty.
    BlockTexture shading;  ///< BC5, from shading_level down: ambient occlusion; the recolouring mask
    MotionAtlas motion;    ///< at motion_level alone

    const Clip& clip(Role role) const { return clips[clip_of_role[static_cast<std::size_t>(role)]]; }
    int frame_count() const { return shape.layers; }
    /// What the renderer uploads for it.
    std::size_t gpu_bytes() const;
    bool operator==(const Character&) const = default;
};

}  // namespace shamble
