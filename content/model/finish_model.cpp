#include "content/model/finish_model.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <set>
#include <span>

#include "content/model/limits.hpp"
#include "content/model/names.hpp"
#include "content/model/vertices.hpp"

namespace shamble::model {
namespace {

/// The index of the first value, a float or a vector or matrix of them, that is not finite.
template <typename Value>
std::optional<std::size_t> first_not_finite(const Value* values, std::size_t count) {
    constexpr std::size_t width = sizeof(Value) / 4;
    const std::span numbers(reinterpret_cast<const float*>(values), count * width);
    const auto found =
        std::find_if(numbers.begin(), numbers.end(), [](float number) { return !std::isfinite(number); });
    return found == numbers.end() ? std::nullopt
                                  : std::optional<std::size_t>((found - numbers.begin()) / width);
}

template <typename Value>
void require_finite(const std::vector<Value>& values, std::string_view what) {
    if (const auto index = first_not_finite(values.data(), values.size())) {
        throw InputError("{} {} is not a finite number (NaN or infinity)", what, *index);
    }
}

template <typename Value>
void replace_not_finite(std::vector<Value>& values, Value replacement) {
    std::replace_if(
        values.begin(), values.end(),
        [](const Value& value) { return first_not_finite(&value, 1).has_value(); }, replacement);
}

template <typename Value>
void require_one_a_vertex(const std::vector<Value>& values, const Mesh& mesh, std::string_view what) {
    if (!values.empty() && values.size() != mesh.positions.size()) {
        throw InputError("it has {} vertices but {} {}", mesh.positions.size(), values.size(), what);
    }
}

void require_node(int node, const Model& model) {
    if (node < 0 || node >= static_cast<int>(model.nodes.size())) {
        throw InputError("node {} does not exist", node);
    }
}

void check_vertices(Mesh& mesh) {
    require_finite(mesh.positions, "vertex");
    require_one_a_vertex(mesh.normals, mesh, "normals");
    require_one_a_vertex(mesh.colours, mesh, "colours");
    replace_not_finite(mesh.colours, glm::vec4(1.0F));
    for (std::vector<glm::vec2>& set : mesh.uv_sets) {
        require_one_a_vertex(set, mesh, "texture coordinates");
        replace_not_finite(set, glm::vec2(0.0F));
    }
    for (MorphTarget& target : mesh.morph_targets) {
        require_one_a_vertex(target.positions, mesh, "morph offsets");
        require_one_a_vertex(target.normals, mesh, "morph normals");
        require_finite(target.positions, "the morph offset of vertex");
        replace_not_finite(target.normals, glm::vec3(0.0F));
    }
    for (const std::uint32_t index : mesh.indices) {
        if (index >= mesh.positions.size()) {
            throw InputError("index {} is out of range: it has {} vertices", index, mesh.positions.size());
        }
    }
}

/// Makes every vertex's weights sum to 1. A vertex with none follows the joint that carries the most.
void balance_weights(Mesh& mesh) {
    std::vector<double> load(mesh.joints.size());
    for (Influence& influence : mesh.influences) {
        if (!(influence.weight > 0.0F) || !std::isfinite(influence.weight)) {
            influence = {};
        } else if (influence.joint >= mesh.joints.size()) {
            throw InputError("joint {} is out of range: its skin has {}", influence.joint, load.size());
        }
        load[influence.joint] += influence.weight;
    }
    const auto busiest =
        static_cast<std::uint32_t>(std::max_element(load.begin(), load.end()) - load.begin());
    const std::size_t count = mesh.influences_a_vertex();
    for (std::size_t first = 0; first < mesh.influences.size(); first += count) {
        const std::span own = std::span(mesh.influences).subspan(first, count);
        double sum = 0.0;
        for (const Influence& influence : own) {
            sum += influence.weight;
        }
        if (sum == 0.0) {
            own[0] = {busiest, 1.0F};
            continue;
        }
        for (Influence& influence : own) {
            influence.weight = static_cast<float>(influence.weight / sum);
        }
    }
}

void finish_mesh(Mesh& mesh, const Model& model) {
    check_vertices(mesh);
    mesh.skinned = !mesh.joints.empty() && !mesh.influences.empty();
    if (!mesh.skinned) {
        mesh.joints = {{.node = mesh.node}};
        mesh.influences.assign(mesh.positions.size(), {0, 1.0F});
    }
    for (const Joint& joint : mesh.joints) {
        require_node(joint.node, model);
        if (first_not_finite(&joint.node_from_mesh, 1)) {
            throw InputError("the bind matrix of node {} is not finite", joint.node);
        }
    }
    balance_weights(mesh);

    replace_not_finite(mesh.normals, glm::vec3(0.0F));
    const bool lacks_normals =
        mesh.normals.empty() || std::any_of(mesh.indices.begin(), mesh.indices.end(), [&](auto index) {
            return mesh.normals[index] == glm::vec3(0.0F);
        });
    if (lacks_normals && mesh.smoothed_with.empty()) {
        smooth_by_angle(mesh);
    } else if (mesh.smoothed_with.empty()) {
        // Vertices that no triangle uses would count towards the model's size.
        std::vector<std::uint32_t> used;
        std::vector<int> place(mesh.positions.size(), none);
        std::vector<std::uint32_t> indices = mesh.indices;
        for (const std::uint32_t index : indices) {
            place[index] = 0;
        }
        for (std::uint32_t vertex = 0; vertex < place.size(); ++vertex) {
            if (place[vertex] != none) {
                place[vertex] = static_cast<int>(used.size());
                used.push_back(vertex);
            }
        }
        std::transform(indices.begin(), indices.end(), indices.begin(),
                       [&](auto index) { return place[index]; });
        mesh = with_vertices(mesh, used);
        mesh.indices = std::move(indices);
    }
}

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
        }
        vertices += mesh.positions.size();
        if (vertices > most_vertices) {
            throw InputError("it has more than the limit of {} vertices", most_vertices);
        }
    }
}

void check_track(const Track& track, const Model& model) {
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
    std::erase_if(clip.tracks, [](const Track& track) { return track.times.empty(); });
    float start = clip.tracks.empty() ? 0.0F : std::numeric_limits<float>::max();
    float end = clip.tracks.empty() ? 0.0F : std::numeric_limits<float>::lowest();
    for (const Track& track : clip.tracks) {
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
    for (Track& track : clip.tracks) {
        for (float& time : track.times) {
            time -= start;
        }
    }
}

void finish_clips(Model& model) {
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
        for (Track& track : clip.tracks) {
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
    finish_meshes(model);
    finish_clips(model);
    reorder_nodes(model, order);
}

}  // namespace shamble::model
