// What an FBX file says of its objects that Assimp doesn't pass on.
#include <fmt/format.h>

#include <algorithm>
#include <glm/gtc/type_ptr.hpp>
#include <limits>
#include <map>
#include <set>
#include <span>

#include "core/text.hpp"
#include "impostor_bake/import/assimp_scene.hpp"
#include "impostor_bake/import/fbx_records.hpp"
#include "impostor_bake/import/names.hpp"

namespace shamble::model {
namespace {

float fbx_number(std::string_view text, float otherwise) {
    return parse_stored<float>(text).value_or(otherwise);
}

float fbx_property(const FbxRecord& object, std::string_view name, float otherwise) {
    for (const FbxRecord& property : object.child("Properties70").children) {
        if (property.value(0) == name) {
            return fbx_number(property.value(4), otherwise);
        }
    }
    return otherwise;
}

/// An object's values are its id, its name and its class.
class FbxObjects {
public:
    explicit FbxObjects(std::string_view bytes) : root_(read_fbx_records(bytes)) {
        std::map<std::string_view, const FbxRecord*> by_id{{"0", &root_}};
        for (const FbxRecord& object : root_.child("Objects").children) {
            by_id.emplace(object.value(0), &object);
        }
        for (const FbxRecord& link : root_.child("Connections").children) {
            if (link.value(0) == "OO" && by_id.contains(link.value(1)) && by_id.contains(link.value(2))) {
                const FbxRecord* object = by_id[link.value(1)];
                attached_[{by_id[link.value(2)], object->name}].push_back(object);
            }
        }
    }

    const FbxRecord* root() const { return &root_; }

    /// The objects of one kind, such as "Model", that are connected to `owner`.
    const std::vector<const FbxRecord*>& attached(const FbxRecord* owner, std::string_view kind) {
        return attached_[{owner, kind}];
    }

private:
    FbxRecord root_;
    std::map<std::pair<const FbxRecord*, std::string_view>, std::vector<const FbxRecord*>> attached_;
};

/// Tells blend shapes apart: the sum, over all polygons' corners, of a corner's offset times its place.
using ShapeMoments = glm::dmat4x3;

ShapeMoments moments_at(glm::dvec3 place, glm::dvec3 offset) {
    return glm::outerProduct(offset, glm::dvec4(place, 1.0));
}

/// Assimp makes a vertex of each corner, and a mesh of each material.
std::vector<ShapeMoments> moments_of_targets(const Model& model, int node) {
    std::vector<ShapeMoments> moments;
    for (const Mesh& mesh : model.meshes) {
        for (std::size_t target = 0; mesh.node == node && target < mesh.morph_targets.size(); ++target) {
            moments.resize(std::max(moments.size(), target + 1), ShapeMoments(0.0));
            const std::vector<glm::vec3>& offsets = mesh.morph_targets[target].positions;
            for (std::size_t vertex = 0; vertex < offsets.size(); ++vertex) {
                moments[target] += moments_at(mesh.positions[vertex], offsets[vertex]);
            }
        }
    }
    return moments;
}

ShapeMoments moments_of_shape(const FbxRecord& shape, std::span<const double> places,
                              std::span<const double> corners) {
    const std::vector<double> moved = shape.child("Indexes").numbers();
    const std::vector<double> offsets = shape.child("Vertices").numbers();
    std::map<double, glm::dvec3> offset_of;
    for (std::size_t index = 0; index < std::min(moved.size(), offsets.size() / 3); ++index) {
        offset_of.try_emplace(moved[index], 0.0).first->second += glm::make_vec3(&offsets[3 * index]);
    }
    ShapeMoments moments(0.0);
    for (const double corner : corners) {
        const double vertex = corner < 0.0 ? -1.0 - corner : corner;  // A polygon's last is negative.
        if (const auto found = offset_of.find(vertex);
            found != offset_of.end() && vertex >= 0.0 &&
            3.0 * vertex + 2.0 < static_cast<double>(places.size())) {
            moments +=
                moments_at(glm::make_vec3(&places[3 * static_cast<std::size_t>(vertex)]), found->second);
        }
    }
    return moments;
}

/// Those whose weight at rest isn't 0. Of a channel's in-between shapes, the last is the full one.
std::vector<std::pair<const FbxRecord*, float>> weighted_shapes(FbxObjects& objects,
                                                                const FbxRecord* geometry) {
    std::vector<std::pair<const FbxRecord*, float>> weighted;
    for (const FbxRecord* deformer : objects.attached(geometry, "Deformer")) {
        for (const FbxRecord* channel : objects.attached(deformer, "Deformer")) {
            const std::vector<const FbxRecord*>& shapes = objects.attached(channel, "Geometry");
            const float percent = fbx_property(*channel, "DeformPercent",
                                               fbx_number(channel->child("DeformPercent").value(0), 0.0F));
            if (!shapes.empty() && percent != 0.0F) {
                weighted.emplace_back(shapes.back(), 0.01F * percent);
            }
        }
    }
    return weighted;
}

/// For each of the node's morph targets. Assimp 5.4 lists them in no fixed order, and their names may repeat,
/// so a shape's weight goes to the target that moves the mesh most like it.
std::vector<float> default_shape_weights(FbxObjects& objects, const FbxRecord* geometry, const Model& model,
                                         int node) {
    const auto shapes = weighted_shapes(objects, geometry);
    if (shapes.empty()) {
        return {};
    }
    const std::vector<ShapeMoments> targets = moments_of_targets(model, node);
    const std::vector<double> places = geometry->child("Vertices").numbers();
    const std::vector<double> corners = geometry->child("PolygonVertexIndex").numbers();
    std::vector<float> weights(targets.size());
    for (const auto& [shape, weight] : shapes) {
        const ShapeMoments moments = moments_of_shape(*shape, places, corners);
        float* nearest = nullptr;
        double least = std::numeric_limits<double>::infinity();
        for (std::size_t target = 0; target < targets.size(); ++target) {
            const ShapeMoments gap = targets[target] - moments;
            const double distance =
                glm::length(gap[0]) + glm::length(gap[1]) + glm::length(gap[2]) + glm::length(gap[3]);
            if (weights[target] == 0.0F && distance < least) {
                nearest = &weights[target];
                least = distance;
            }
        }
        if (nearest != nullptr) {
            *nearest = weight;
        }
    }
    return weights;
}

/// Takes the bind matrices from the file, as Assimp 5.2 does. Later versions work them out, 5.4 without the
/// mesh's own transform, which crumples the figure.
void bind_skin(FbxObjects& objects, const FbxRecord* geometry, Model& model, int node) {
    std::map<std::string_view, glm::mat4> bone_from_mesh;
    for (const FbxRecord* skin : objects.attached(geometry, "Deformer")) {
        for (const FbxRecord* cluster : objects.attached(skin, "Deformer")) {
            const std::vector<const FbxRecord*>& bones = objects.attached(cluster, "Model");
            const std::vector<double> matrix = cluster->child("Transform").numbers();
            if (!bones.empty() && matrix.size() == 16) {
                bone_from_mesh.emplace(bones.front()->value(1), glm::make_mat4(matrix.data()));
            }
        }
    }
    for (Mesh& mesh : model.meshes) {
        if (mesh.node != node) {
            continue;
        }
        for (Joint& joint : mesh.joints) {
            if (const auto found = bone_from_mesh.find(model.nodes[joint.node].name);
                found != bone_from_mesh.end()) {
                joint.node_from_mesh = found->second;
            }
        }
    }
}

bool has_surface(const FbxRecord& geometry) {
    const std::string_view corners = geometry.child("PolygonVertexIndex").value(0);
    return geometry.value(2) == "Mesh"
               ? !corners.empty() && corners != "*0"
               : geometry.value(2).ends_with("Surface") || geometry.value(2) == "Nurbs";
}

bool is_pivot(const Node& node) {
    return node.name.find("$AssimpFbx$") != std::string::npos;
}

/// Whether one of the pivot nodes that make up `node` scales it, at rest or in a clip.
bool has_scaled_pivot(const Model& model, int node, const std::set<int>& scaled) {
    do {
        if (scaled.contains(node)) {
            return true;
        }
        node = model.nodes[node].parent;
    } while (node != none && is_pivot(model.nodes[node]));
    return false;
}

std::set<int> scaled_nodes(const Model& model) {
    const auto scales = [](float factor) { return std::abs(factor - 1.0F) > 1e-3F; };
    std::set<int> nodes;
    for (int node = 0; node < static_cast<int>(model.nodes.size()); ++node) {
        if (const glm::vec3 scale = model.nodes[node].rest.scale;
            scales(scale.x) || scales(scale.y) || scales(scale.z)) {
            nodes.insert(node);
        }
    }
    for (const Animation& clip : model.clips) {
        for (const AnimationTrack& track : clip.tracks) {
            if (track.property == Property::scale && std::ranges::any_of(track.values, scales)) {
                nodes.insert(track.node);
            }
        }
    }
    return nodes;
}

/// Where Assimp has split the node or its parent at their pivots, there is no one scale to take out.
void compensate_scales(const std::vector<int>& nodes, Model& model) {
    const std::set<int> scaled = scaled_nodes(model);
    std::vector<std::string> wrong;
    for (const int node : nodes) {
        int parent = model.nodes[node].parent;
        while (is_pivot(model.nodes[parent])) {
            parent = model.nodes[parent].parent;
        }
        const int above = model.nodes[parent].parent;
        if (above == none || !has_scaled_pivot(model, parent, scaled)) {
            continue;
        }
        if (parent == model.nodes[node].parent && !is_pivot(model.nodes[above])) {
            model.nodes[node].ignores_parent_scale = true;
        } else {
            wrong.push_back(printable(model.nodes[node].name));
        }
    }
    if (!wrong.empty()) {
        model.warnings.push_back(fmt::format(
            "scale compensation can't be applied to {}, so what they carry may have the wrong size; turn off "
            "\"segment scale compensate\", or export the model as glTF",
            listed(wrong)));
    }
}

}  // namespace

void restore_fbx_objects(std::string_view bytes, Model& model) {
    FbxObjects objects(bytes);
    std::set<int> with_meshes;
    for (const Mesh& mesh : model.meshes) {
        with_meshes.insert(mesh.node);
    }
    std::vector<const FbxRecord*> object_of(model.nodes.size(), objects.root());
    std::set<std::pair<int, const FbxRecord*>> taken;  // Siblings may share a name.
    std::vector<int> compensated;
    for (int index = 1; index < static_cast<int>(model.nodes.size()); ++index) {
        Node& node = model.nodes[index];
        const FbxRecord* parent = object_of[index] = object_of[node.parent];
        const std::vector<const FbxRecord*>& siblings = objects.attached(parent, "Model");
        const auto found = std::ranges::find_if(siblings, [&](const FbxRecord* sibling) {
            return sibling->value(1) == node.name && taken.emplace(node.parent, sibling).second;
        });
        if (found == siblings.end()) {
            continue;
        }
        const FbxRecord* object = object_of[index] = *found;
        if (parent->value(2) == "LodGroup") {
            // Their visibility only tells how far away the artist's camera was.
            node.detail_level = static_cast<int>(found - siblings.begin());
        } else {
            node.hidden = fbx_property(*object, "Visibility", 1.0F) == 0.0F ||
                          fbx_property(*object, "Show", 1.0F) == 0.0F;
        }
        if (fbx_property(*object, "InheritType", 0.0F) == 2.0F) {
            compensated.push_back(index);
        }
        for (const FbxRecord* geometry : objects.attached(object, "Geometry")) {
            node.morph_weights = default_shape_weights(objects, geometry, model, index);
            bind_skin(objects, geometry, model, index);
            if (has_surface(*geometry) && !with_meshes.contains(index)) {
                model.warnings.push_back(fmt::format(
                    "the importer could not read the mesh {}, so it is missing; export it again as polygons "
                    "with a material, or as glTF",
                    printable(node.name)));
            }
        }
    }
    compensate_scales(compensated, model);
}

}  // namespace shamble::model
