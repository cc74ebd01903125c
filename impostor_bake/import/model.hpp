#pragma once

#include <cstdint>
#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>
#include <optional>
#include <string>
#include <vector>

#include "impostor_bake/import/texture_wrap.hpp"

/// A 3D model as its file describes it, in the same shape whatever the format.
namespace shamble::model {

inline constexpr int none = -1;  ///< in place of an index

struct Transform {
    glm::vec3 translation{0.0F};
    glm::quat rotation{1.0F, 0.0F, 0.0F, 0.0F};
    glm::vec3 scale{1.0F};

    /// Shear is lost, and a mirror becomes a negative scale along x.
    static Transform of(const glm::mat4& matrix);
    glm::mat4 matrix() const;
};

struct Node {
    std::string name;
    int parent = none;
    Transform rest;
    /// The exact rest transform, where the file gives a matrix: it may hold a shear.
    std::optional<glm::mat4> matrix;
    std::vector<float> morph_weights;   ///< of its meshes, at rest
    std::string body_part;              ///< what a VRM file says that it is, such as "leftUpperArm"
    int detail_level = none;            ///< its place in a group of levels of detail, the finest being 0
    bool hidden = false;                ///< by the artist, with all below it
    bool ignores_parent_scale = false;  ///< but for its position: Maya's "segment scale compensate"
};

struct Joint {
    int node = 0;
    glm::mat4 node_from_mesh{1.0F};
};

struct Influence {
    std::uint32_t joint = 0;
    float weight = 0.0F;
};

/// Offsets from a mesh's own vertices. Either list may be empty.
struct MorphTarget {
    std::vector<glm::vec3> positions;
    std::vector<glm::vec3> normals;
};

/// Triangles of one material at one node.
struct Mesh {
    std::string name;
    int node = 0;
    int material = none;
    std::vector<std::uint32_t> indices;
    std::vector<glm::vec3> positions;
    std::vector<glm::vec3> normals;
    /// In place of normals: for each vertex, the first of those that share its normal in every pose.
    std::vector<std::uint32_t> smoothed_with;
    std::vector<std::vector<glm::vec2>> uv_sets;  ///< (0, 0) is an image's top left
    std::vector<glm::vec4> colours;               ///< linear; may be empty
    std::vector<MorphTarget> morph_targets;

    bool skinned = false;  ///< once loaded, a rigid mesh has its own node as its one joint
    std::vector<Joint> joints;
    std::vector<Influence> influences;  ///< equally many for each vertex; once loaded, they sum to 1

    std::size_t influences_a_vertex() const { return influences.size() / positions.size(); }
};

/// A picture that is not yet decoded, nor looked for.
struct ImageSource {
    std::string name;   ///< the path that the model stores, or a label for an embedded one
    std::string bytes;  ///< the embedded file; empty if it lies outside the model
};

struct TextureUse {
    int image = none;
    int uv_set = 0;
    glm::mat3 uv_transform{1.0F};
    TextureWrap wrap_u = TextureWrap::repeat;
    TextureWrap wrap_v = TextureWrap::repeat;
    bool nearest = false;
};

/// How a material's roughness texture is to be read.
enum class RoughnessSource : std::uint8_t {
    green,           ///< roughness, in green or as grey
    grey_gloss,      ///< a gloss or specular map: brighter is smoother
    specular_gloss,  ///< specular colour, with gloss in alpha
};

enum class Alpha : std::uint8_t {
    opaque,
    mask,
    blend,
    unstated,  ///< the format doesn't say: the colour texture's alpha decides
};

struct Material {
    glm::vec4 colour{1.0F};  ///< linear, like the other colours
    glm::vec3 emission{0.0F};
    glm::vec3 specular{0.0F};  ///< of a specular-glossiness material, whose metals have no other colour
    float roughness = 1.0F;
    float normal_scale = 1.0F;
    float transmission = 0.0F;  ///< the share of light that passes through, whatever the alpha
    Alpha alpha = Alpha::opaque;
    float alpha_cutoff = 0.5F;
    bool double_sided = false;
    RoughnessSource roughness_source = RoughnessSource::green;
    TextureUse colour_texture;
    TextureUse opacity_texture;
    TextureUse transmission_texture;  ///< in red
    TextureUse normal_texture;
    TextureUse roughness_texture;
    TextureUse emission_texture;
    std::string name;  ///< once loaded, not empty
};

enum class Property : std::uint8_t { translation, rotation, scale, morph_weights };
enum class Interpolation : std::uint8_t { step, linear, cubic };

struct AnimationTrack {
    int node = 0;
    Property property = Property::translation;
    Interpolation interpolation = Interpolation::linear;
    std::vector<float> times;  ///< seconds, ascending
    /// For each key a value (a rotation is x, y, z, w); if cubic, a tangent before it and one after it too.
    std::vector<float> values;

    std::size_t values_a_key() const { return interpolation == Interpolation::cubic ? 3 : 1; }
    std::size_t width() const { return values.size() / (times.size() * values_a_key()); }
};

/// One without tracks is the rest pose.
struct Animation {
    std::string name;
    float seconds = 0.0F;
    std::vector<AnimationTrack> tracks;
};

/// What a file, or else its format, says about its space.
struct Conventions {
    glm::vec3 up{0.0F, 1.0F, 0.0F};
    glm::vec3 forward{0.0F, 0.0F, 1.0F};
    float metres_a_unit = 1.0F;
};

struct Model {
    std::string format;  ///< such as "glTF"
    Conventions conventions;
    std::vector<Node> nodes;  ///< once loaded, parents come before their children
    std::vector<Mesh> meshes;
    std::vector<Material> materials;  ///< once loaded, every mesh has one
    std::vector<ImageSource> images;
    std::vector<Animation> clips;       ///< once loaded, each has a name of its own
    std::vector<std::string> warnings;  ///< each with its fix

    /// Each name once, as `--hide` takes it.
    std::vector<std::string> mesh_names() const;
    /// Of the materials that meshes use, each once.
    std::vector<std::string> material_names() const;
    const std::string& name_of(const Mesh& mesh) const;
    std::size_t triangle_count() const;
    /// The nodes that skins are bound to, in order.
    std::vector<int> bones() const;
    /// Whether `node` is `ancestor` or lies below it.
    bool is_within(int node, int ancestor) const;
};

}  // namespace shamble::model
