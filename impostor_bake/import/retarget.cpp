// Each bone turns from its rest pose as its counterpart does from its own, measured in the space of the whole
// body, where the bones' own axes don't matter.
#include "impostor_bake/import/retarget.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "impostor_bake/import/humanoid.hpp"
#include "impostor_bake/import/names.hpp"
#include "impostor_bake/import/pose.hpp"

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

glm::mat3 rotation_of(const glm::mat4& matrix) {
    return glm::mat3_cast(Transform::of(matrix).rotation);
}

glm::vec3 nearest_unit_axis(glm::vec3 vector) {
    const glm::vec3 size = glm::abs(vector);
    const int longest = size.x >= std::max(size.y, size.z) ? 0 : size.y >= size.z ? 1 : 2;
    glm::vec3 axis(0.0F);
    axis[longest] = std::copysign(1.0F, vector[longest]);
    return axis;
}

/// Files are often saved in the middle of a clip, but a skin remembers the pose that it was bound in.
std::vector<glm::mat4> bind_pose(const Model& model) {
    std::vector<glm::mat4> saved = pose_nodes(model.nodes, {}, 0.0F).model_from_node;
    const auto skin =
        std::ranges::max_element(model.meshes, {}, [](const Mesh& mesh) { return mesh.joints.size(); });
    if (skin == model.meshes.end() || !skin->skinned) {
        return saved;
    }
    const auto placement = [&](const Joint& joint) { return saved[joint.node] * joint.node_from_mesh; };
    const Joint& top = *std::ranges::min_element(skin->joints, {}, &Joint::node);
    const glm::mat3 turn = rotation_of(placement(top));
    const bool is_posed = std::ranges::any_of(skin->joints, [&](const Joint& joint) {
        const glm::mat3 own = rotation_of(placement(joint));
        return glm::distance(own[0], turn[0]) + glm::distance(own[1], turn[1]) > 0.02F;
    });
    if (!is_posed) {
        return saved;
    }
    // The mesh's space differs from the model's by quarter turns; the rest of `turn` is the top joint's pose.
    const glm::vec3 x_axis = nearest_unit_axis(turn[0]);
    const glm::vec3 y_axis = nearest_unit_axis(turn[1] * (1.0F - glm::abs(x_axis)));
    glm::mat4 model_from_mesh(glm::mat3(x_axis, y_axis, glm::cross(x_axis, y_axis)) * glm::transpose(turn) *
                              glm::mat3(placement(top)));
    model_from_mesh[3] += saved[top.node][3] - model_from_mesh * glm::inverse(top.node_from_mesh)[3];
    std::map<int, glm::mat4> joints;
    for (const Joint& joint : skin->joints) {
        joints[joint.node] = model_from_mesh * glm::inverse(joint.node_from_mesh);
    }
    std::vector<glm::mat4> bound = saved;
    for (int node = 0; node < static_cast<int>(bound.size()); ++node) {
        if (const int parent = model.nodes[node].parent; joints.contains(node)) {
            bound[node] = joints[node];
        } else if (parent != none) {
            bound[node] = bound[parent] * glm::inverse(saved[parent]) * saved[node];
        }
    }
    return bound;
}

struct Skeleton {
    explicit Skeleton(const Model& source)
        : model(source), body(find_body_parts(source)), rest(bind_pose(source)) {}

    glm::vec3 offset(int from, int to) const { return rest[to][3] - rest[from][3]; }

    /// From the first part to the second; zero if the body lacks either.
    glm::vec3 between(std::string_view from, std::string_view to) const {
        const int start = node_of(body, from);
        const int end = node_of(body, to);
        return start == none || end == none ? glm::vec3(0.0F) : offset(start, end);
    }

    /// Forward, left and up.
    glm::mat3 stated_axes() const {
        const Conventions& stated = model.conventions;
        return {stated.forward, glm::cross(stated.up, stated.forward), stated.up};
    }

    /// The same by its limbs, if it has them.
    std::optional<glm::mat3> body_axes() const {
        constexpr float square_enough = 0.94F;  // the cosine of 20 degrees
        const glm::vec3 rise =
            between("left foot", "hips") + between("right foot", "hips") + between("hips", "head");
        const glm::vec3 up = rise == glm::vec3(0.0F) ? model.conventions.up : nearest_unit_axis(rise);
        glm::vec3 left =
            between("right upperleg", "left upperleg") + between("right upperarm", "left upperarm");
        left -= up * glm::dot(left, up);
        if (left == glm::vec3(0.0F)) {
            return std::nullopt;
        }
        left = glm::normalize(left);
        left = glm::dot(left, nearest_unit_axis(left)) > square_enough ? nearest_unit_axis(left) : left;
        return glm::mat3(glm::cross(left, up), left, up);
    }

    float leg_length() const {
        return glm::length(between("left upperleg", "left lowerleg")) +
               glm::length(between("left lowerleg", "left foot"));
    }

    const Model& model;
    std::vector<BodyPart> body;
    std::vector<glm::mat4> rest;
};

/// For each node of `character`, the same part of the body in `source`, or else its namesake there.
std::vector<int> counterparts(const Skeleton& character, const Skeleton& source) {
    std::map<std::string, int> by_name;
    std::map<std::string, int> by_key;
    for (int index = 0; index < static_cast<int>(source.model.nodes.size()); ++index) {
        by_name.emplace(source.model.nodes[index].name, index);
        by_key.emplace(bone_key(source.model.nodes[index].name), index);
    }
    std::vector<int> found;
    for (const Node& node : character.model.nodes) {
        const std::string key = bone_key(node.name);
        const bool helper = node.name.find("$AssimpFbx$") != std::string::npos;
        found.push_back(key.empty() || helper         ? none
                        : by_name.contains(node.name) ? by_name[node.name]
                        : by_key.contains(key)        ? by_key[key]
                                                      : none);
    }
    for (const BodyPart& part : character.body) {
        if (const int same = node_of(source.body, part.name); same != none) {
            found[part.node] = same;
        }
    }
    return found;
}

class Retargeter {
public:
    Retargeter(const Animation& clip, const Model& source, const Model& character)
        : own_(character),
          source_(source),
          counterpart_(counterparts(own_, source_)),
          anchor_(character.nodes.size(), none),
          is_linked_(character.nodes.size()),
          correction_(character.nodes.size(), glm::mat3(1.0F)),
          own_from_source_(own_.stated_axes() * glm::transpose(source_.stated_axes())) {
        link_nodes(clip);
        size_ratio_ = measure_size_ratio();
        is_same_rig_ = is_same_rig_in_another_pose();
        if (is_same_rig_) {
            for (const int node : linked_) {
                correction_[node] = own_from_source_ * rotation_of(source_.rest[counterpart_[node]]) *
                                    glm::transpose(rotation_of(own_.rest[node]));
            }
            return;
        }
        if (const auto own = own_.body_axes(), other = source_.body_axes(); own && other) {
            own_from_source_ = *own * glm::transpose(*other);
        }
        align_limbs();
    }

    const std::vector<int>& linked() const { return linked_; }
    const std::vector<int>& counterpart() const { return counterpart_; }

    /// Each of the character's nodes relative to its parent.
    std::vector<Transform> follow(const NodePose& pose) const {
        std::vector<glm::mat4> placed = place_linked(pose.model_from_node);
        std::vector<Transform> locals;
        for (std::size_t index = 0; index < placed.size(); ++index) {
            const Node& node = own_.model.nodes[index];
            const glm::mat4 parent = node.parent == none ? glm::mat4(1.0F) : placed[node.parent];
            const glm::vec3 ignored = node.ignores_parent_scale ? locals[node.parent].scale : glm::vec3(1.0F);
            const glm::mat4 local = without_scale(glm::inverse(parent) * placed[index], 1.0F / ignored);
            // A bone that is scaled to nothing has no inverse.
            const bool follows = is_linked_[index] && std::isnormal(glm::determinant(local));
            locals.push_back(follows ? Transform::of(local) : node.rest);
            placed[index] = parent * without_scale(follows ? locals.back().matrix()
                                                           : node.matrix.value_or(node.rest.matrix()),
                                                   ignored);
        }
        return locals;
    }

private:
    /// Lists the nodes that follow the source, each after the anchor that carries it.
    void link_nodes(const Animation& clip) {
        std::vector<bool> animated(source_.rest.size());
        for (const AnimationTrack& track : clip.tracks) {
            animated[track.node] = animated[track.node] || track.property != Property::morph_weights;
        }
        const auto link = [&](int node, int parent) {
            anchor_[node] = parent == none || is_linked_[parent] ? parent : anchor_[parent];
            if (counterpart_[node] != none) {
                is_linked_[node] = true;
                linked_.push_back(node);
            }
        };
        std::vector<bool> is_body_part(anchor_.size());
        for (const BodyPart& part : own_.body) {
            if (node_of(own_.body, "hips") != none) {
                is_body_part[part.node] = true;
                link(part.node, part.parent);
            }
        }
        const std::vector<int> bones = own_.model.bones();
        for (int node = 0; node < static_cast<int>(anchor_.size()); ++node) {
            const int parent = own_.model.nodes[node].parent;
            if (is_body_part[node]) {
                continue;
            }
            if (bones.empty() ? counterpart_[node] != none && animated[counterpart_[node]]
                              : std::ranges::binary_search(bones, node)) {
                link(node, parent);
            } else {
                anchor_[node] = parent == none || is_linked_[parent] ? parent : anchor_[parent];
            }
        }
    }

    glm::vec3 own_offset(int node) const { return own_.offset(anchor_[node], node); }
    glm::vec3 source_offset(int node) const {
        return source_.offset(counterpart_[anchor_[node]], counterpart_[node]);
    }

    /// By the legs where there are any, so that the feet stay planted.
    float measure_size_ratio() const {
        if (own_.leg_length() > 0.0F && source_.leg_length() > 0.0F) {
            return own_.leg_length() / source_.leg_length();
        }
        float length = 0.0F;
        float source_length = 0.0F;
        for (const int node : linked_) {
            if (anchor_[node] != none) {
                length += glm::length(own_offset(node));
                source_length += glm::length(source_offset(node));
            }
        }
        return length > 0.0F && source_length > 0.0F
                   ? length / source_length
                   : source_.model.conventions.metres_a_unit / own_.model.conventions.metres_a_unit;
    }

    /// A file of clips has no skin to tell its rest pose. If its joints lie elsewhere than the character's
    /// although every bone has the same length along the same axes, it is the character's own rig.
    bool is_same_rig_in_another_pose() const {
        bool is_posed = own_.model.bones().empty();
        for (const int node : linked_) {
            if (const int anchor = anchor_[node]; anchor != none) {
                const glm::vec3 own = own_offset(node);
                const glm::vec3 other = source_offset(node) * size_ratio_;
                const float tolerance = 0.02F * glm::length(own) + 1e-5F;
                // A product with the vector first undoes the rotation.
                if (own_.model.nodes[node].parent == anchor &&
                    glm::distance(own * rotation_of(own_.rest[anchor]),
                                  other * rotation_of(source_.rest[counterpart_[anchor]])) > tolerance) {
                    return false;
                }
                is_posed = is_posed || glm::distance(own, own_from_source_ * other) > tolerance;
            }
        }
        return is_posed && source_.model.bones().empty();
    }

    /// Takes arms and legs from an A pose to a T pose, or to whichever the source rests in. The trunk keeps
    /// its own posture, and the feet stay flat.
    void align_limbs() {
        std::map<int, glm::mat3> turns;
        for (const std::string side : {"left ", "right "}) {
            for (const auto& [bone, next] : {std::pair("upperarm", "hand"),
                                             {"upperarm", "lowerarm"},
                                             {"lowerarm", "hand"},
                                             {"upperleg", "foot"},
                                             {"upperleg", "lowerleg"},
                                             {"lowerleg", "foot"}}) {
                const glm::vec3 own = own_.between(side + bone, side + next);
                const glm::vec3 other = own_from_source_ * source_.between(side + bone, side + next);
                if (own != glm::vec3(0.0F) && other != glm::vec3(0.0F)) {
                    turns[node_of(own_.body, side + bone)] =
                        glm::mat3_cast(glm::quat(glm::normalize(own), glm::normalize(other)));
                }
            }
            turns[node_of(own_.body, side + "foot")] = glm::mat3(1.0F);
        }
        for (const int node : linked_) {
            correction_[node] = turns.contains(node)    ? turns[node]
                                : anchor_[node] != none ? correction_[anchor_[node]]
                                                        : glm::mat3(1.0F);
        }
    }

    /// In the character's space.
    std::vector<glm::mat4> place_linked(const std::vector<glm::mat4>& pose) const {
        std::vector<glm::mat4> placed = own_.rest;
        std::vector<glm::mat3> source_change(placed.size());
        std::vector<glm::mat3> own_change(placed.size());
        for (const int node : linked_) {
            const int source = counterpart_[node];
            source_change[node] = glm::mat3(pose[source]) * glm::inverse(glm::mat3(source_.rest[source]));
            own_change[node] =
                own_from_source_ * source_change[node] * glm::transpose(own_from_source_) * correction_[node];
            // The character keeps its own limb lengths, and adds how far the source's joint slides.
            glm::vec3 place(0.0F);
            glm::vec3 slide = pose[source][3];
            if (const int anchor = anchor_[node]; anchor != none) {
                place = glm::vec3(placed[anchor][3]) + own_change[anchor] * own_offset(node);
                slide -=
                    glm::vec3(pose[counterpart_[anchor]][3]) + source_change[anchor] * source_offset(node);
            } else if (!is_same_rig_) {
                place = own_.rest[node][3];
                slide -= glm::vec3(source_.rest[source][3]);
            }
            placed[node] = own_change[node] * glm::mat3(own_.rest[node]);
            placed[node][3] = {place + own_from_source_ * slide * size_ratio_, 1.0F};
        }
        return placed;
    }

    Skeleton own_;
    Skeleton source_;
    // For each of the character's nodes:
    std::vector<int> counterpart_;
    std::vector<int> anchor_;
    std::vector<bool> is_linked_;
    std::vector<glm::mat3> correction_;  ///< turns it from its rest pose into the source's

    std::vector<int> linked_;
    glm::mat3 own_from_source_;
    float size_ratio_ = 1.0F;
    bool is_same_rig_ = false;
};

void add_key(AnimationTrack& track, float seconds, std::initializer_list<float> value) {
    track.times.push_back(seconds);
    track.values.insert(track.values.end(), value);
}

float matched_share(const std::vector<int>& nodes, const std::vector<int>& counterpart) {
    const auto found = std::ranges::count_if(nodes, [&](int node) { return counterpart[node] != none; });
    return static_cast<float>(found) / static_cast<float>(std::max<std::size_t>(nodes.size(), 1));
}

}  // namespace

float skeleton_overlap(const Model& character, const Model& source) {
    constexpr std::size_t least_body_parts = 10;
    const Skeleton own(character);
    const std::vector<int> counterpart = counterparts(own, Skeleton(source));
    std::vector<int> wanted = character.bones();
    if (wanted.empty()) {
        for (const Mesh& mesh : character.meshes) {
            wanted.push_back(mesh.node);
        }
    }
    // Hair, skirts and fingers may outnumber the bones that make a walk.
    std::vector<int> body;
    for (const BodyPart& part : own.body) {
        if (!part.is_finger) {
            body.push_back(part.node);
        }
    }
    return std::max(matched_share(wanted, counterpart),
                    body.size() < least_body_parts ? 0.0F : matched_share(body, counterpart));
}

Animation retarget(const Animation& clip, const Model& source, const Model& character) {
    const Retargeter retargeter(clip, source, character);
    const std::vector<int>& linked = retargeter.linked();
    Animation result{.name = clip.name, .seconds = clip.seconds};
    for (const int node : linked) {
        for (const Property property : {Property::translation, Property::rotation, Property::scale}) {
            result.tracks.push_back({.node = node, .property = property});
        }
    }
    const int steps = std::clamp(static_cast<int>(std::round(clip.seconds * keys_a_second)), 1, most_keys);
    for (int step = 0; step <= steps; ++step) {
        const float seconds = clip.seconds * static_cast<float>(step) / static_cast<float>(steps);
        const std::vector<Transform> locals = retargeter.follow(pose_nodes(source.nodes, clip, seconds));
        for (std::size_t index = 0; index < linked.size(); ++index) {
            const auto& [place, turn, scale] = locals[linked[index]];
            add_key(result.tracks[3 * index], seconds, {place.x, place.y, place.z});
            add_key(result.tracks[3 * index + 1], seconds, {turn.x, turn.y, turn.z, turn.w});
            add_key(result.tracks[3 * index + 2], seconds, {scale.x, scale.y, scale.z});
        }
    }
    const std::vector<int>& counterpart = retargeter.counterpart();
    for (const AnimationTrack& track : clip.tracks) {
        const auto node = std::ranges::find(counterpart, track.node);
        if (track.property == Property::morph_weights && node != counterpart.end()) {
            result.tracks.emplace_back(track).node = static_cast<int>(node - counterpart.begin());
        }
    }
    return result;
}

}  // namespace shamble::model
