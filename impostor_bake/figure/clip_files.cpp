#include "impostor_bake/figure/clip_files.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "impostor_bake/figure/clip_names.hpp"
#include "impostor_bake/import/load_model.hpp"
#include "impostor_bake/import/names.hpp"
#include "impostor_bake/import/nearby_files.hpp"
#include "impostor_bake/import/retarget.hpp"

namespace shamble::bake {
namespace {

namespace fs = std::filesystem;
using model::Animation;
using model::Model;
using model::none;

constexpr float least_chosen_overlap = 0.3F;  ///< of the bones, in a file that the artist names
constexpr float least_found_overlap = 0.7F;   ///< in one that merely lies nearby
constexpr std::size_t most_files_tried = 24;

/// The clip of a file that suits the role best by its name, or else the longest.
const Animation& clip_for(const Model& source, std::optional<Role> role) {
    return *std::ranges::max_element(source.clips, {}, [&](const Animation& clip) {
        return std::pair(role ? suitability(clip.name, *role) : 0, clip.seconds);
    });
}

int borrow_clip(Model& model, const Model& source, const Animation& clip, const fs::path& file) {
    model.clips.push_back(model::retarget(clip, source, model));
    if (is_default_name(clip.name) ||
        (!role_suggested_by(clip.name) && role_suggested_by(file.stem().string()))) {
        model.clips.back().name = model::printable(file.stem().string());
    }
    return static_cast<int>(model.clips.size()) - 1;
}

/// Model files nearby, the best named for each open role first. With `any_name`, the others follow.
std::vector<fs::path> sibling_files(const fs::path& path, const RoleClips& roles, bool any_name) {
    std::vector<std::pair<int, fs::path>> ranked;
    for (const fs::path& file : model::NearbyFiles(path).beside("anim")) {
        const std::string extension = lower_case(file.extension().string());
        const std::optional<Role> role = role_suggested_by(file.stem().string());
        std::error_code ignored;
        if (model::has_word({&extension, 1}, {".fbx", ".glb", ".gltf", ".dae"}) &&
            !fs::equivalent(file, path, ignored) && (role ? roles[*role] == none : any_name)) {
            ranked.emplace_back(role ? -suitability(file.stem().string(), *role) : 0, file);
        }
    }
    std::sort(ranked.begin(), ranked.end());
    std::vector<fs::path> files;
    files.reserve(ranked.size());
    for (const auto& [rank, file] : ranked) {
        files.push_back(file);
    }
    return files;
}

/// Returns whether the file gave a role its clip.
bool borrow_from_sibling(Model& model, const fs::path& file, RoleClips& roles) {
    const Model source = model::load_model(file);
    if (source.clips.empty() || model::skeleton_overlap(model, source) < least_found_overlap) {
        return false;
    }
    bool used = false;
    for (std::size_t index = 0; index < role_count; ++index) {
        const auto role = static_cast<Role>(index);
        const Animation& clip = clip_for(source, role);
        const bool named =
            suitability(clip.name, role) > 0 || role_suggested_by(file.stem().string()) == role;
        if (roles[role] == none && named && clip.seconds > 0.0F) {
            roles[role] = borrow_clip(model, source, clip, file);
            used = true;
        }
    }
    return used;
}

}  // namespace

int borrow_chosen_file(Model& model, const fs::path& file, std::optional<Role> role, Figure& figure) {
    const Model source = model::load_model(file);
    if (source.clips.empty()) {
        throw InputError("{}: it has no animation to use for {}", file.string(),
                         role ? name_of(*role) : "a clip");
    }
    const float overlap = model::skeleton_overlap(model, source);
    if (overlap < least_chosen_overlap) {
        throw InputError("{}: its skeleton is not the model's: only {:.0f}% of the bone names match",
                         file.string(), 100.0F * overlap);
    }
    if (overlap < least_found_overlap) {
        figure.warnings.push_back(
            fmt::format("{} has only {:.0f}% of the model's bones, and the others stay stiff; give them the "
                        "same names in both files",
                        model::printable(file.filename().string()), 100.0F * overlap));
    }
    return borrow_clip(model, source, clip_for(source, role), file);
}

void borrow_from_siblings(Model& model, const fs::path& path, bool any_name, RoleClips& roles,
                          Figure& figure) {
    std::vector<std::string> used;
    std::size_t tried = 0;
    for (const fs::path& file : sibling_files(path, roles, any_name)) {
        const std::optional<Role> role = role_suggested_by(file.stem().string());
        if ((role && roles[*role] != none) || std::count(roles.clips.begin(), roles.clips.end(), none) == 0 ||
            ++tried > most_files_tried) {
            continue;
        }
        try {
            if (borrow_from_sibling(model, file, roles)) {
                used.push_back(model::printable(file.filename().string()));
            }
        } catch (const InputError& error) {
            if (role) {
                figure.warnings.push_back(
                    fmt::format("{}; export it again to use it for {}", error.what(), name_of(*role)));
            }
        }
    }
    if (!used.empty()) {
        figure.findings.push_back(fmt::format(
            "clips from nearby files with the same bones: {} (--clip ROLE=FILE)", model::listed(used)));
    }
}

}  // namespace shamble::bake
