#include <assimp/commonMetaData.h>
#include <assimp/scene.h>

#include <algorithm>
#include <glm/gtc/color_space.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <map>
#include <span>

#include "core/text.hpp"
#include "impostor_bake/import/assimp_scene.hpp"
#include "impostor_bake/import/limits.hpp"
#include "impostor_bake/import/readers.hpp"

namespace shamble::model {
namespace {

using NodesByName = std::map<std::string, int>;

glm::mat4 matrix_from(const aiMatrix4x4& rows) {
    return glm::transpose(glm::make_mat4(&rows.a1));
}

std::vector<glm::vec3> vectors_from(const aiVector3D* vectors, std::size_t count) {
    std::vector<glm::vec3> result(vectors == nullptr ? 0 : count);
    std::transform(vectors, vectors + result.size(), result.begin(),
                   [](const aiVector3D& vector) { return glm::vec3(vector.x, vector.y, vector.z); });
    return result;
}

/// Assimp's morph targets hold whole vertices.
std::vector<glm::vec3> offsets_from(std::vector<glm::vec3> target, const std::vector<glm::vec3>& base) {
    target.resize(std::min(target.size(), base.size()));
    std::transform(target.begin(), target.end(), base.begin(), target.begin(), std::minus());
    return target;
}

void add_assimp_skin(const aiMesh& source, const NodesByName& nodes, Mesh& mesh) {
    std::vector<std::vector<Influence>> by_vertex(source.mNumVertices);
    std::size_t most = 0;
    for (const aiBone* bone : std::span(source.mBones, source.mNumBones)) {
        const auto node = nodes.find(bone->mName.C_Str());
        if (node == nodes.end()) {
            continue;
        }
        for (const aiVertexWeight& weight : std::span(bone->mWeights, bone->mNumWeights)) {
            if (weight.mVertexId < by_vertex.size() && weight.mWeight > 0.0F) {
                by_vertex[weight.mVertexId].push_back(
                    {static_cast<std::uint32_t>(mesh.joints.size()), weight.mWeight});
                most = std::clamp(by_vertex[weight.mVertexId].size(), most, most_influences);
            }
        }
        mesh.joints.push_back({node->second, matrix_from(bone->mOffsetMatrix)});
    }
    for (std::vector<Influence>& influences : by_vertex) {
        std::stable_sort(influences.begin(), influences.end(),
                         [](Influence left, Influence right) { return left.weight > right.weight; });
        influences.resize(most);
        mesh.influences.insert(mesh.influences.end(), influences.begin(), influences.end());
    }
}

Mesh read_assimp_mesh(const aiMesh& source, const NodesByName& nodes, bool textured) {
    Mesh mesh{.name = source.mName.C_Str(),
              .material = static_cast<int>(source.mMaterialIndex),
              .positions = vectors_from(source.mVertices, source.mNumVertices),
              .normals = vectors_from(source.mNormals, source.mNumVertices)};
    for (const aiFace& face : std::span(source.mFaces, source.mNumFaces)) {
        if (face.mNumIndices == 3) {
            mesh.indices.insert(mesh.indices.end(), face.mIndices, face.mIndices + 3);
        }
    }
    for (unsigned set = 0; source.HasTextureCoords(set); ++set) {
        std::vector<glm::vec2>& uvs = mesh.uv_sets.emplace_back();
        for (const aiVector3D& uv : std::span(source.mTextureCoords[set], source.mNumVertices)) {
            uvs.emplace_back(uv.x, 1.0F - uv.y);
        }
    }
    // Beside a texture, these formats' vertex colours are usually masks for some game's shader.
    if (source.HasVertexColors(0) && !textured) {
        for (const aiColor4D& colour : std::span(source.mColors[0], source.mNumVertices)) {
            mesh.colours.emplace_back(glm::convertSRGBToLinear(glm::vec3(colour.r, colour.g, colour.b)),
                                      1.0F);
        }
    }
    for (const aiAnimMesh* target : std::span(source.mAnimMeshes, source.mNumAnimMeshes)) {
        mesh.morph_targets.push_back(
            {offsets_from(vectors_from(target->mVertices, target->mNumVertices), mesh.positions),
             offsets_from(vectors_from(target->mNormals, target->mNumVertices), mesh.normals)});
    }
    add_assimp_skin(source, nodes, mesh);
    return mesh;
}

template <typename Key>
AnimationTrack track_from(std::span<Key> keys, int node, Property property, double ticks_a_second) {
    AnimationTrack track{.node = node, .property = property};
    for (const Key& key : keys) {
        const auto seconds = static_cast<float>(key.mTime / ticks_a_second);
        track.times.push_back(track.times.empty() ? seconds : std::max(seconds, track.times.back()));
        if constexpr (!std::is_same_v<Key, aiMeshMorphKey>) {
            track.values.insert(track.values.end(), {key.mValue.x, key.mValue.y, key.mValue.z});
        }
        if constexpr (std::is_same_v<Key, aiQuatKey>) {
            track.values.push_back(key.mValue.w);
        }
    }
    return track;
}

constexpr float unkeyed_weight = std::numeric_limits<float>::max();

/// A shape that a clip doesn't move keeps its weight at rest.
void fill_unkeyed_weights(Model& model) {
    for (Animation& clip : model.clips) {
        for (AnimationTrack& track : clip.tracks) {
            const std::vector<float>& rest = model.nodes[track.node].morph_weights;
            for (std::size_t index = 0; index < track.values.size(); ++index) {
                if (track.property == Property::morph_weights && track.values[index] == unkeyed_weight) {
                    const std::size_t target = index % track.width();
                    track.values[index] = target < rest.size() ? rest[target] : 0.0F;
                }
            }
        }
    }
}

AnimationTrack morph_track_from(const aiMeshMorphAnim& channel, int node, const Model& model,
                                double ticks_a_second) {
    std::size_t width = 1;
    for (const Mesh& mesh : model.meshes) {
        width = std::max(width, mesh.node == node ? mesh.morph_targets.size() : 0);
    }
    AnimationTrack track =
        track_from(std::span(channel.mKeys, channel.mNumKeys), node, Property::morph_weights, ticks_a_second);
    track.values.assign(width * channel.mNumKeys, unkeyed_weight);
    for (std::size_t index = 0; index < channel.mNumKeys; ++index) {
        const aiMeshMorphKey& key = channel.mKeys[index];
        for (unsigned entry = 0; entry < key.mNumValuesAndWeights; ++entry) {
            if (key.mValues[entry] < width) {
                track.values[index * width + key.mValues[entry]] = static_cast<float>(key.mWeights[entry]);
            }
        }
    }
    return track;
}

Animation read_assimp_clip(const aiAnimation& source, const NodesByName& nodes, const Model& model) {
    constexpr double usual_ticks_a_second = 25.0;
    const double rate = source.mTicksPerSecond > 0.0 ? source.mTicksPerSecond : usual_ticks_a_second;
    Animation clip{.name = source.mName.C_Str()};
    for (const aiNodeAnim* channel : std::span(source.mChannels, source.mNumChannels)) {
        if (const auto found = nodes.find(channel->mNodeName.C_Str()); found != nodes.end()) {
            const int node = found->second;
            clip.tracks.push_back(track_from(std::span(channel->mPositionKeys, channel->mNumPositionKeys),
                                             node, Property::translation, rate));
            clip.tracks.push_back(track_from(std::span(channel->mRotationKeys, channel->mNumRotationKeys),
                                             node, Property::rotation, rate));
            clip.tracks.push_back(track_from(std::span(channel->mScalingKeys, channel->mNumScalingKeys), node,
                                             Property::scale, rate));
        }
    }
    for (const aiMeshMorphAnim* channel :
         std::span(source.mMorphMeshChannels, source.mNumMorphMeshChannels)) {
        const std::string name = channel->mName.C_Str();  // FBX's is "node*0".
        if (const auto found = nodes.find(name.substr(0, name.rfind('*'))); found != nodes.end()) {
            clip.tracks.push_back(morph_track_from(*channel, found->second, model, rate));
        }
    }
    return clip;
}

template <typename Value>
Value metadata_or(const aiScene& scene, const std::string& key, Value value) {
    if (scene.mMetaData != nullptr) {
        scene.mMetaData->Get(key, value);
    }
    return value;
}

Conventions fbx_conventions(const aiScene& scene) {
    const auto axis = [&](const std::string& key, std::int32_t usual) {
        glm::vec3 direction(0.0F);
        direction[std::clamp(metadata_or(scene, key, usual), 0, 2)] =
            metadata_or<std::int32_t>(scene, key + "Sign", 1) < 0 ? -1.0F : 1.0F;
        return direction;
    };
    // Its type differs between versions of Assimp.
    const auto centimetres = static_cast<float>(
        metadata_or<double>(scene, "UnitScaleFactor", metadata_or(scene, "UnitScaleFactor", 1.0F)));
    Conventions conventions{axis("UpAxis", 1), axis("FrontAxis", 2)};
    if (glm::dot(conventions.up, conventions.forward) != 0.0F) {
        conventions = {};
    }
    conventions.metres_a_unit = 0.01F * (centimetres > 0.0F ? centimetres : 1.0F);
    return conventions;
}

std::string format_of(const aiScene& scene) {
    const std::string importer = metadata_or(scene, AI_METADATA_SOURCE_FORMAT, aiString()).C_Str();
    for (const auto& [part, format] :
         {std::pair("FBX", "FBX"), std::pair("Collada", "Collada"), std::pair("Wavefront", "OBJ")}) {
        if (importer.find(part) != std::string::npos) {
            return format;
        }
    }
    return importer.substr(0, importer.find(" Importer"));
}

}  // namespace

Model read_with_assimp(std::string_view bytes, const std::filesystem::path& path) {
    Model model;
    const std::shared_ptr<const aiScene> scene = import_scene(path, model.warnings);
    model.format = format_of(*scene);
    for (const aiMaterial* material : std::span(scene->mMaterials, scene->mNumMaterials)) {
        model.materials.push_back(read_assimp_material(*scene, *material, model.images));
    }

    NodesByName by_name;
    std::vector<std::pair<const aiNode*, int>> nodes{{scene->mRootNode, none}};
    for (int index = 0; index < static_cast<int>(nodes.size()); ++index) {
        const auto [node, parent] = nodes[index];
        const glm::mat4 matrix = matrix_from(node->mTransformation);
        model.nodes.push_back(
            {.name = node->mName.C_Str(), .parent = parent, .rest = Transform::of(matrix), .matrix = matrix});
        by_name.emplace(node->mName.C_Str(), index);
        for (const aiNode* child : std::span(node->mChildren, node->mNumChildren)) {
            nodes.emplace_back(child, index);
        }
    }
    for (int index = 0; index < static_cast<int>(nodes.size()); ++index) {
        for (const unsigned mesh : std::span(nodes[index].first->mMeshes, nodes[index].first->mNumMeshes)) {
            const aiMesh& source = *scene->mMeshes[mesh];
            const bool textured = model.materials.at(source.mMaterialIndex).colour_texture.image != none;
            model.meshes.emplace_back(read_assimp_mesh(source, by_name, textured)).node = index;
        }
    }
    for (const aiAnimation* clip : std::span(scene->mAnimations, scene->mNumAnimations)) {
        model.clips.push_back(read_assimp_clip(*clip, by_name, model));
    }

    if (model.format == "FBX") {
        model.conventions = fbx_conventions(*scene);
        model.nodes[0] = {
            .name = model.nodes[0].name};  // Later versions of Assimp turn and scale the root by them.
        restore_fbx_objects(bytes, model);
    } else if (model.format == "Collada") {
        restore_collada_clips(decode_text(bytes), model.clips);
    }
    fill_unkeyed_weights(model);
    return model;
}

}  // namespace shamble::model
