#include "impostor_bake/figure/hidden_meshes.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "core/error.hpp"
#include "core/geometry.hpp"
#include "core/process.hpp"
#include "impostor_bake/import/names.hpp"
#include "impostor_bake/import/pose.hpp"

namespace shamble::bake {
namespace {

using model::Mesh;
using model::Model;
using model::Node;

/// Whether the mesh's node or one above it passes the test, trying the nearest first.
template <typename Test>
bool is_under(const Model& model, const Mesh& mesh, const Test& test) {
    for (int node = mesh.node; node != model::none; node = model.nodes[node].parent) {
        if (test(model.nodes[node])) {
            return true;
        }
    }
    return false;
}

/// For each mesh, whether one of the patterns names it.
std::vector<bool> meshes_called(const Model& model, const std::vector<std::string>& patterns,
                                std::string_view purpose) {
    std::vector<bool> called(model.meshes.size());
    for (const std::string& pattern : patterns) {
        const auto fits = [&](const auto& named) { return model::name_fits(named.name, pattern); };
        bool known = false;
        for (std::size_t mesh = 0; mesh < called.size(); ++mesh) {
            if (fits(model.meshes[mesh]) || is_under(model, model.meshes[mesh], fits)) {
                called[mesh] = known = true;
            }
        }
        if (!known) {
            throw InputError("there is no mesh \"{}\" to {}; its meshes are {}", pattern, purpose,
                             model::listed(model.mesh_names()));
        }
    }
    return called;
}

/// By the names of Unreal, Godot and Unity.
bool is_collider(const Node& node) {
    const std::vector<std::string> words = model::words_of(node.name);
    return model::has_word(
        words, {"ucx", "ubx", "usp", "ucp", "mcdcx", "colonly", "convcolonly", "collider*", "collision"});
}

struct DetailLevel {
    int level = model::none;
    std::vector<std::string> stem;  ///< the words of the name before "LOD"
};

DetailLevel detail_level_of(const Model& model, const Mesh& mesh) {
    DetailLevel detail;
    const auto is_in_group = [&](const Node& node) {
        detail.level = node.detail_level;
        return detail.level != model::none;
    };
    const auto has_level_in_name = [&](const auto& named) {
        std::vector<std::string> words = model::words_of(named.name);
        const auto lod = std::ranges::find(words, "lod");
        const auto level = words.end() - lod < 2 ? std::nullopt : parse_whole_number(*(lod + 1));
        if (level && *level < 100) {
            detail = {static_cast<int>(*level), {words.begin(), lod}};
        }
        return detail.level != model::none;
    };
    if (!is_under(model, mesh, is_in_group) && !is_under(model, mesh, has_level_in_name)) {
        has_level_in_name(mesh);
    }
    return detail;
}

/// "Rock" beside "Rock_LOD1" is level 0.
std::vector<bool> coarser_meshes(const Model& model, const std::vector<bool>& hidden) {
    std::set<std::vector<std::string>> names;
    std::vector<DetailLevel> details;
    for (std::size_t mesh = 0; mesh < hidden.size(); ++mesh) {
        details.push_back(hidden[mesh] ? DetailLevel() : detail_level_of(model, model.meshes[mesh]));
        if (!hidden[mesh] && details.back().level == model::none) {
            names.insert(model::words_of(model.name_of(model.meshes[mesh])));
        }
    }
    int finest = std::numeric_limits<int>::max();
    for (const DetailLevel& detail : details) {
        if (detail.level != model::none) {
            finest = std::min(finest, !detail.stem.empty() && names.contains(detail.stem) ? 0 : detail.level);
        }
    }
    std::vector<bool> coarser(details.size());
    std::transform(details.begin(), details.end(), coarser.begin(),
                   [&](const DetailLevel& detail) { return detail.level > finest; });
    return coarser;
}

/// Adds the meshes that `is_extra` picks to the hidden ones, unless nothing would be left.
template <typename Pick>
void hide_extras(const Model& model, std::string_view kind, const Pick& is_extra,
                 const std::vector<bool>& shown, std::vector<bool>& hidden, Figure& figure) {
    std::vector<bool> wider = hidden;
    std::set<std::string> names;
    for (std::size_t mesh = 0; mesh < hidden.size(); ++mesh) {
        if (!hidden[mesh] && !shown[mesh] && is_extra(mesh)) {
            wider[mesh] = true;
            names.insert(model.name_of(model.meshes[mesh]));
        }
    }
    if (!names.empty() && std::ranges::count(wider, false) > 0) {
        hidden = wider;
        figure.findings.push_back(fmt::format("left out as {}: {} (--show MESH)", kind,
                                              model::listed(std::vector(names.begin(), names.end()))));
    }
}

/// Leaves fill the same space as their branches, and so do an outline and the joints of Mixamo's mannequins.
bool may_be_body(const Model& model, const Mesh& mesh) {
    const model::Material& material = model.materials[mesh.material];
    const bool may_be_leaves = material.alpha == model::Alpha::mask ||
                               material.alpha == model::Alpha::blend ||
                               material.opacity_texture.image != model::none;
    return (mesh.skinned || !may_be_leaves) &&
           !model::has_word(model::words_of(model.name_of(mesh)), {"joints", "outline"});
}

float shared_volume(const Box& left, const Box& right) {
    const glm::vec3 both = glm::max(glm::min(left.high, right.high) - glm::max(left.low, right.low), 0.0F);
    const glm::vec3 either = glm::max(left.high, right.high) - glm::min(left.low, right.low);
    return both.x * both.y * both.z / std::max(either.x * either.y * either.z, 1e-12F);
}

}  // namespace

void hide_meshes(Model& model, const FigureOptions& options, Figure& figure) {
    std::vector<bool> hidden = meshes_called(model, options.hidden, "hide");
    const std::vector<bool> kept = meshes_called(model, options.only, "keep");
    const std::vector<bool> shown = meshes_called(model, options.shown, "show");
    for (std::size_t mesh = 0; mesh < hidden.size() && !options.only.empty(); ++mesh) {
        hidden[mesh] = hidden[mesh] || !(kept[mesh] || shown[mesh]);
    }
    if (std::ranges::count(hidden, false) == 0) {
        throw InputError("--hide leaves nothing to bake");
    }
    const auto collides = [&](std::size_t mesh) { return is_under(model, model.meshes[mesh], is_collider); };
    hide_extras(model, "colliders", collides, shown, hidden, figure);
    const auto is_hidden = [&](std::size_t mesh) {
        return is_under(model, model.meshes[mesh], std::mem_fn(&Node::hidden));
    };
    hide_extras(model, "hidden in the file", is_hidden, shown, hidden, figure);
    const std::vector<bool> coarser = coarser_meshes(model, hidden);
    hide_extras(
        model, "coarser levels of detail", [&](std::size_t mesh) { return coarser[mesh]; }, shown, hidden,
        figure);

    std::vector<Mesh> left;
    for (std::size_t mesh = 0; mesh < hidden.size(); ++mesh) {
        if (!hidden[mesh]) {
            left.push_back(std::move(model.meshes[mesh]));
        }
    }
    model.meshes = std::move(left);
}

void warn_of_stacked_bodies(const Model& model, Figure& figure) {
    constexpr float least_height = 0.85F;  // of the whole model's
    constexpr float least_shared = 0.5F;   // of the box round both
    const model::NodePose pose = model::pose_nodes(model.nodes, {}, 0.0F);
    std::map<int, Box> box_of_node;
    Box whole;
    for (const Mesh& mesh : model.meshes) {
        const bool counts = may_be_body(model, mesh);
        for (const glm::vec3 position : model::pose_vertices({&mesh, 1}, pose).positions) {
            const glm::vec3 point = figure.figure_from_model * glm::vec4(position, 1.0F);
            whole.include(point);
            if (counts) {
                box_of_node[mesh.node].include(point);
            }
        }
    }
    std::erase_if(box_of_node,
                  [&](const auto& entry) { return entry.second.size().z < least_height * whole.size().z; });
    std::vector<std::string> names;
    for (const auto& [node, box] : box_of_node) {
        if (shared_volume(box, box_of_node.begin()->second) > least_shared) {
            names.push_back(model.name_of(*std::ranges::find(model.meshes, node, &Mesh::node)));
        }
    }
    if (names.size() > 1) {
        figure.warnings.push_back(
            fmt::format("{} bodies stand in one place, and all are baked: {}; to keep one, add --only {}",
                        names.size(), model::listed(names), shell_word(names.front())));
    }
}

void warn_of_alternative_props(const model::Model& model, Figure& figure) {
    std::map<int, std::vector<std::string>> held_by;
    for (const model::Mesh& mesh : model.meshes) {
        const int holder = model.nodes[mesh.node].parent;
        if (mesh.skinned || holder == model::none ||
            !model::has_word(model::words_of(model.nodes[holder].name),
                             {"hand*", "weapon*", "socket", "slot", "grip"}) ||
            model::has_word(model::words_of(model.name_of(mesh)), {"finger*", "thumb*", "hand*", "glove*"})) {
            continue;
        }
        std::vector<std::string>& held = held_by[holder];
        if (std::find(held.begin(), held.end(), model.name_of(mesh)) == held.end()) {
            held.push_back(model.name_of(mesh));
        }
    }
    for (const auto& [holder, held] : held_by) {
        std::string fix;
        for (const std::string& name : std::span(held).subspan(1)) {
            fix += " --hide " + shell_word(name);
        }
        if (!fix.empty()) {
            figure.warnings.push_back(
                fmt::format("{} holds {} props at once, and all are baked; to keep only {}, add{}",
                            model.nodes[holder].name, held.size(), held.front(), fix));
        }
    }
}

}  // namespace shamble::bake
