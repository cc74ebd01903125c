#include "impostor_bake/figure/hidden_meshes.hpp"

#include <algorithm>
#include <map>

#include "content/model/names.hpp"
#include "core/error.hpp"

namespace shamble::bake {
namespace {

bool is_called(const model::Model& model, const model::Mesh& mesh, const std::string& lowered) {
    for (int node = mesh.node; node != model::none; node = model.nodes[node].parent) {
        if (lower_case(model.nodes[node].name) == lowered) {
            return true;
        }
    }
    return lower_case(mesh.name) == lowered;
}

std::string quoted_for_shell(const std::string& name) {
    const auto plain = [](unsigned char letter) {
        return std::isalnum(letter) != 0 || letter == '_' || letter == '.';
    };
    if (std::all_of(name.begin(), name.end(), plain)) {
        return name;
    }
    std::string quoted = "'";
    for (const char letter : name) {
        quoted += letter == '\'' ? std::string("'\\''") : std::string(1, letter);
    }
    return quoted + "'";
}

}  // namespace

void hide_meshes(model::Model& model, std::span<const std::string> names) {
    std::vector<bool> hidden(model.meshes.size());
    for (const std::string& name : names) {
        bool known = false;
        for (std::size_t mesh = 0; mesh < hidden.size(); ++mesh) {
            if (!name.empty() && is_called(model, model.meshes[mesh], lower_case(name))) {
                hidden[mesh] = known = true;
            }
        }
        if (!known) {
            throw InputError("there is no mesh \"{}\" to hide; its meshes are {}", name,
                             model::listed(model.mesh_names()));
        }
    }
    std::vector<model::Mesh> shown;
    for (std::size_t mesh = 0; mesh < hidden.size(); ++mesh) {
        if (!hidden[mesh]) {
            shown.push_back(std::move(model.meshes[mesh]));
        }
    }
    model.meshes = std::move(shown);
    if (model.meshes.empty()) {
        throw InputError("--hide leaves nothing to bake");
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
            fix += " --hide " + quoted_for_shell(name);
        }
        if (!fix.empty()) {
            figure.warnings.push_back(
                fmt::format("{} holds {} props at once, and all are baked; to keep only {}, add{}",
                            model.nodes[holder].name, held.size(), held.front(), fix));
        }
    }
}

}  // namespace shamble::bake
