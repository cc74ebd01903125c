#include "content/model/retarget.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "content/model/names.hpp"
#include "content/model/pose.hpp"

namespace shamble::model {
namespace {

constexpr float keys_a_second = 60.0F;
constexpr int most_keys = 1800;

/// Exporters add, number or drop a prefix: "mixamorig1:Hips", "mixamorig_Hips" and "Hips" are one bone.
std::string bone_key(const std::string& name) {
    std::string key = lower_case(name.substr(name.find_last_of(":|") + 1));
    if (constexpr std::string_view prefix = "mixamorig"; key.starts_with(prefix)) {
        key.erase(0, key.find_first_not_of("0123456789", prefix.size()));
    }
    std::erase_if(key, [](char letter) { return letter == '_' || letter == '.' || letter == ' '; });
    return key;
}

/// For each node of `character`, its namesake in `source`.
std::vector<int> namesakes(const Model& character, const Model& source) {
    std::map<std::string, int> by_name;
    std::map<std::string, int> by_key;
    for (int index = 0; index < static_cast<int>(source.nodes.size()); ++index) {
        by_name.emplace(source.nodes[index].name, index);
        by_key.emplace(bone_key(source.nodes[index].name), index);
    }
    std::vector<int> found;
    for (const Node& node : character.nodes) {
        const std::string key = bone_key(node.name);
        const bool helper = node.name.find("$AssimpFbx$") != std::string::npos;
        found.push_back(key.empty() || helper         ? none
                        : by_name.contains(node.name) ? by_name[node.name]
                        : by_key.contains(key)        ? by_key[key]
                                                      : none);
    }
    return found;
}

glm::mat4 matrix_of(const NodePose& pose, int node) {
    return node == none ? glm::mat4(1.0F) : pose.model_from_node[node];
}

glm::mat3 axes_of(const Conventions& conventions) {
    return {conventions.forward, glm::cross(conventions.up, conventions.forward), conventions.up};
}

/// One of the character's nodes, moved relative to its anchor as its namesake is relative to the anchor's.
struct Link {
    int node = 0;
    int source = 0;
    int anchor = none;  ///< the nearest linked ancestor
    int source_anchor = none;
};

std::vector<Link> link_nodes(const Animation& clip, const Model& source, const Model& character) {
    std::vector<bool> animated(source.nodes.size());
    for (const Track& track : clip.tracks) {
        animated[track.node] = animated[track.node] || track.property != Property::morph_weights;
    }
    const std::vector<int> namesake = namesakes(character, source);
    const std::vector<int> bones = character.bones();
    std::vector<int> nearest_linked(character.nodes.size(), none);
    std::vector<Link> links;
    for (int node = 0; node < static_cast<int>(namesake.size()); ++node) {
        const int parent = character.nodes[node].parent;
        const int anchor = parent == none ? none : nearest_linked[parent];
        const bool is_bone = std::binary_search(bones.begin(), bones.end(), node);
        const bool linked =
            namesake[node] != none && (is_bone || (bones.empty() && animated[namesake[node]]));
        nearest_linked[node] = linked ? node : anchor;
        if (linked) {
            links.push_back({node, namesake[node], anchor, anchor == none ? none : namesake[anchor]});
        }
    }
    return links;
}

class Retargeter {
public:
    Retargeter(const Model& source, const Model& character, std::span<const Link> links)
        : character_(character),
          rest_(pose_nodes(character.nodes, {}, 0.0F)),
          source_rest_(pose_nodes(source.nodes, {}, 0.0F)),
          own_from_source_(axes_of(character.conventions) * glm::transpose(axes_of(source.conventions))) {
        float length = 0.0F;
        float source_length = 0.0F;
        for (const Link& link : links) {
            if (link.anchor != none) {
                length += glm::distance(matrix_of(rest_, link.node)[3], matrix_of(rest_, link.anchor)[3]);
                source_length += glm::distance(matrix_of(source_rest_, link.source)[3],
                                               matrix_of(source_rest_, link.source_anchor)[3]);
            }
        }
        size_ratio_ = length > 0.0F && source_length > 0.0F
                          ? length / source_length
                          : source.conventions.metres_a_unit / character.conventions.metres_a_unit;
    }

    /// The node's transform relative to its parent.
    Transform follow(const Link& link, const NodePose& pose) const {
        const glm::mat4 anchor = matrix_of(rest_, link.anchor);
        const glm::mat4 source_anchor = matrix_of(source_rest_, link.source_anchor);
        const Transform own = Transform::of(glm::inverse(anchor) * matrix_of(rest_, link.node));
        const Transform resting =
            Transform::of(glm::inverse(source_anchor) * matrix_of(source_rest_, link.source));
        Transform moved =
            Transform::of(glm::inverse(matrix_of(pose, link.source_anchor)) * matrix_of(pose, link.source));
        moved.scale *= own.scale / resting.scale;
        if (link.anchor == none) {
            moved.translation = own_from_source_ * moved.translation * size_ratio_;
            moved.rotation = glm::quat_cast(own_from_source_) * moved.rotation;
        } else if (glm::distance(moved.translation, resting.translation) >
                   1e-3F * glm::length(resting.translation)) {
            moved.translation *= size_ratio_ * glm::length(source_anchor[0]) / glm::length(anchor[0]);
        } else {
            moved.translation = own.translation;  // The character keeps its own limb lengths.
        }
        const glm::mat4 local =
            glm::inverse(matrix_of(rest_, character_.nodes[link.node].parent)) * anchor * moved.matrix();
        // A bone that is scaled to nothing has no inverse.
        return std::isfinite(glm::determinant(local)) ? Transform::of(local)
                                                      : character_.nodes[link.node].rest;
    }

private:
    const Model& character_;
    NodePose rest_;
    NodePose source_rest_;
    glm::mat3 own_from_source_;
    float size_ratio_ = 1.0F;
};

void add_key(Track& track, float seconds, std::initializer_list<float> value) {
    track.times.push_back(seconds);
    track.values.insert(track.values.end(), value);
}

}  // namespace

float skeleton_overlap(const Model& character, const Model& source) {
    std::vector<int> wanted = character.bones();
    if (wanted.empty()) {
        for (const Mesh& mesh : character.meshes) {
            wanted.push_back(mesh.node);
        }
    }
    const std::vector<int> namesake = namesakes(character, source);
    const auto found =
        std::count_if(wanted.begin(), wanted.end(), [&](int node) { return namesake[node] != none; });
    return static_cast<float>(found) / static_cast<float>(std::max<std::size_t>(wanted.size(), 1));
}

Animation retarget(const Animation& clip, const Model& source, const Model& character) {
    const std::vector<Link> links = link_nodes(clip, source, character);
    const Retargeter retargeter(source, character, links);
    Animation result{.name = clip.name, .seconds = clip.seconds};
    for (const Link& link : links) {
        for (const Property property : {Property::translation, Property::rotation, Property::scale}) {
            result.tracks.push_back({.node = link.node, .property = property});
        }
    }
    const int steps = std::clamp(static_cast<int>(std::round(clip.seconds * keys_a_second)), 1, most_keys);
    for (int step = 0; step <= steps; ++step) {
        const float seconds = clip.seconds * static_cast<float>(step) / static_cast<float>(steps);
        const NodePose pose = pose_nodes(source.nodes, clip, seconds);
        for (std::size_t index = 0; index < links.size(); ++index) {
            const auto [place, turn, scale] = retargeter.follow(links[index], pose);
            add_key(result.tracks[3 * index], seconds, {place.x, place.y, place.z});
            add_key(result.tracks[3 * index + 1], seconds, {turn.x, turn.y, turn.z, turn.w});
            add_key(result.tracks[3 * index + 2], seconds, {scale.x, scale.y, scale.z});
        }
    }
    const std::vector<int> namesake = namesakes(character, source);
    for (const Track& track : clip.tracks) {
        const auto node = std::find(namesake.begin(), namesake.end(), track.node);
        if (track.property == Property::morph_weights && node != namesake.end()) {
            result.tracks.emplace_back(track).node = static_cast<int>(node - namesake.begin());
        }
    }
    return result;
}

}  // namespace shamble::model
