#include "impostor_bake/import/finish_model.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>
#include <span>

#include "impostor_bake/import/checks.hpp"
#include "impostor_bake/import/limits.hpp"
#include "impostor_bake/import/names.hpp"

namespace shamble::model {
namespace {

void finish_meshes(Model& model) {
    std::erase_if(model.meshes, [](const Mesh& mesh) { return mesh.indices.empty(); });
    std::size_t vertices = 0;
    const auto plain = static_cast<int>(model.materials.size());
    if (model.triangle_count() > most_triangles) {
        throw InputError("it has {} triangles; the limit is {}", model.triangle_count(), most_triangles);
    }
    for (Mesh& mesh : model.meshes) {
        mesh.name = printable(mesh.name);
        reading(fmt::format("mesh \"{}\"", model.name_of(mesh)), [&] {
            if (mesh.material < none || mesh.material >= plain) {
                throw InputError("material {} does not exist", mesh.material);
            }
            finish_mesh(mesh, model);
        });
        if (mesh.material == none) {
            mesh.material = plain;
            model.materials.resize(plain + 1);
            model.materials[plain].name = fmt::format("material{}", plain);
        }
        vertices += mesh.positions.size();
        if (vertices > most_vertices) {
            throw InputError("it has more than the limit of {} vertices", most_vertices);
        }
    }
}

void check_track(const AnimationTrack& track, const Model& model) {
    require_node(track.node, model);
    require_finite(track.times, "the time of key");
    require_finite(track.values, "value");
    if (!std::is_sorted(track.times.begin(), track.times.end())) {
        throw InputError("the keys of node {} are not in order of time", track.node);
    }
    const std::size_t width = track.property == Property::morph_weights
                                  ? std::max<std::size_t>(track.width(), 1)
                              : track.property == Property::rotation ? 4
                                                                     : 3;
    if (track.values.size() != track.times.size() * track.values_a_key() * width) {
        throw InputError("node {} has {} keys but {} numbers for them", track.node, track.times.size(),
                         track.values.size());
    }
}

void finish_clip(Animation& clip, const Model& model) {
    constexpr float longest_lead_in = 0.1F;  // seconds; many exporters put the first key at frame 1
    std::erase_if(clip.tracks, [](const AnimationTrack& track) { return track.times.empty(); });
    float start = clip.tracks.empty() ? 0.0F : std::numeric_limits<float>::max();
    float end = clip.tracks.empty() ? 0.0F : std::numeric_limits<float>::lowest();
    for (const AnimationTrack& track : clip.tracks) {
        check_track(track, model);
        start = std::min(start, track.times.front());
        end = std::max(end, track.times.back());
    }
    if (start >= 0.0F && start <= longest_lead_in && end > start) {
        start = 0.0F;
    }
    clip.seconds = end - start;
    if (clip.seconds > longest_clip_seconds) {
        throw InputError("it lasts {:g} s; the limit is {:g} s", clip.seconds, longest_clip_seconds);
    }
    for (AnimationTrack& track : clip.tracks) {
        for (float& time : track.times) {
            time -= start;
        }
    }
}

void finish_clips(Model& model) {
    if (model.clips.size() > most_clips) {
        throw InputError("it has {} clips; the limit is {}", model.clips.size(), most_clips);
    }
    std::set<std::string> taken;
    for (std::size_t index = 0; index < model.clips.size(); ++index) {
        Animation& clip = model.clips[index];
        clip.name = clip.name.empty() ? fmt::format("clip{}", index) : printable(clip.name);
        while (!taken.insert(clip.name).second) {
            clip.name += fmt::format(".{}", index);
        }
        reading(fmt::format("clip \"{}\"", clip.name), [&] { finish_clip(clip, model); });
    }
}

/// The nodes' indices, parents first.
std::vector<int> top_down(const std::vector<Node>& nodes) {
    std::vector<int> depths(nodes.size());
    for (int index = 0; index < static_cast<int>(nodes.size()); ++index) {
        for (int above = nodes[index].parent; above != none; above = nodes[above].parent) {
            if (above == index) {
                throw InputError("node {} is its own ancestor: the nodes form a cycle", index);
            }
            if (++depths[index] > deepest_node) {
                throw InputError("node {} is below a cycle, or nested deeper than the limit of {}", index,
                                 deepest_node);
            }
        }
    }
    std::vector<int> order(nodes.size());
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end(),
                     [&](int left, int right) { return depths[left] < depths[right]; });
    return order;
}

void reorder_nodes(Model& model, std::span<const int> order) {
    std::vector<int> place(order.size());
    std::vector<Node> nodes;
    for (const int index : order) {
        place[index] = static_cast<int>(nodes.size());
        Node& node = nodes.emplace_back(std::move(model.nodes[index]));
        node.parent = node.parent == none ? none : place[node.parent];
    }
    model.nodes = std::move(nodes);
    for (Mesh& mesh : model.meshes) {
        mesh.node = place[mesh.node];
        for (Joint& joint : mesh.joints) {
            joint.node = place[joint.node];
        }
    }
    for (Animation& clip : model.clips) {
        for (AnimationTrack& track : clip.tracks) {
            track.node = place[track.node];
        }
    }
}

}  // namespace

void finish_model(Model& model) {
    if (model.nodes.size() > most_nodes) {
        throw InputError("it has {} nodes; the limit is {}", model.nodes.size(), most_nodes);
    }
    const std::vector<int> order = top_down(model.nodes);
    for (Node& node : model.nodes) {
        node.name = printable(node.name);
        const glm::mat4 matrix = node.matrix.value_or(node.rest.matrix());
        if (first_not_finite(&matrix, 1)) {
            throw InputError("node \"{}\": its transform is not finite", node.name);
        }
        replace_not_finite(node.morph_weights, 0.0F);
    }
    for (Material& material : model.materials) {
        material.name = material.name.empty() ? fmt::format("material{}", &material - model.materials.data())
                                              : printable(material.name);
        const glm::mat3 numbers(glm::vec3(material.colour), material.emission,
                                {material.colour.a, material.roughness, material.normal_scale});
        if (first_not_finite(&numbers, 1)) {
            throw InputError("material {}: a colour or factor is not finite",
                             &material - model.materials.data());
        }
    }
    finish_meshes(model);
    finish_clips(model);
    reorder_nodes(model, order);
}

}  // namespace shamble::model
