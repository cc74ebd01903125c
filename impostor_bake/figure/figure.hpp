#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <glm/glm.hpp>
#include <memory>
#include <string>
#include <vector>

#include "content/image.hpp"
#include "content/role.hpp"
#include "impostor_bake/import/texture_wrap.hpp"

namespace shamble::bake {

using model::TextureWrap;

/// A material's texture. One without an image reads as white, or as flat for normals.
struct Map {
    std::shared_ptr<const Image> image;
    TextureWrap wrap_u = TextureWrap::repeat;
    TextureWrap wrap_v = TextureWrap::repeat;
    bool nearest = false;  ///< pixel art: not smoothed when enlarged
};

enum MapSlot { colour_map, normal_map, roughness_map, emission_map, map_slot_count };

/// As in glTF: colour and emission maps are sRGB, roughness is in green, and factors multiply the maps.
struct FigureMaterial {
    std::array<Map, map_slot_count> maps;
    glm::vec4 colour{1.0F};    ///< linear
    glm::vec3 emission{0.0F};  ///< linear
    float roughness = 1.0F;
    float normal_scale = 1.0F;
    float alpha_cutoff = 0.0F;  ///< less alpha than this is a hole; 0 for an opaque material
    bool double_sided = false;
    /// How far a crowd's own colours replace the material's: in red, laid out as the colour map. Null for not
    /// at all.
    std::shared_ptr<const Image> recolouring_mask;
    std::string name;
};

struct FigureVertex {
    /// For each map, with its set and transform applied. (0, 0) is the image's top left.
    std::array<glm::vec2, map_slot_count> uv{};
    glm::vec4 colour{1.0F};  ///< linear
};

/// Triangles of one material, anticlockwise from outside.
struct FigurePart {
    std::uint32_t first_index = 0;
    std::uint32_t index_count = 0;
    std::uint32_t material = 0;
};

/// Every vertex at one moment.
struct FigurePose {
    std::vector<glm::vec3> positions;
    std::vector<glm::vec3> normals;  ///< of unit length
};

struct FigureClip {
    std::string name;
    float seconds = 0.0F;  ///< 0 for a still
    float stride = 0.0F;   ///< metres travelled in one loop, which the poses no longer do
    bool loops = true;
    /// The pose from 0 to `seconds`. Several threads may call it at once.
    std::function<FigurePose(float seconds)> pose_at;
};

/// A model made ready for capture: in metres at its final height, Z up, facing +X, its feet on z = 0 and
/// its body over the origin, with only the clips that have a role or were asked for.
struct Figure {
    std::string name;
    float height = 0.0F;
    glm::mat4 figure_from_model{1.0F};  ///< a turn, an even scale and a move
    std::vector<FigureVertex> vertices;
    std::vector<std::uint32_t> indices;
    std::vector<FigurePart> parts;
    std::vector<FigureMaterial> materials;
    std::vector<FigureClip> clips;               ///< at least one
    std::array<int, role_count> clip_of_role{};  ///< every role has one; several may share it

    std::vector<std::uint8_t> occlusion;  ///< as in CharacterMesh

    std::string recipe;                 ///< see Character::recipe
    std::vector<std::string> findings;  ///< what was worked out, each with the flag that overrides it
    std::vector<std::string> warnings;  ///< each with its fix
};

}  // namespace shamble::bake
