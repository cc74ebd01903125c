#include "impostor_bake/figure/role_clips.hpp"

#include <algorithm>
#include <map>

#include "core/error.hpp"
#include "impostor_bake/figure/clip_edits.hpp"
#include "impostor_bake/figure/clip_files.hpp"
#include "impostor_bake/figure/clip_names.hpp"
#include "impostor_bake/figure/motion.hpp"
#include "impostor_bake/figure/recipe.hpp"
#include "impostor_bake/import/names.hpp"

namespace shamble::bake {
namespace {

namespace fs = std::filesystem;
using model::Animation;
using model::Model;
using model::none;

constexpr std::string_view mixamo_name = "mixamo.com";

int clip_named(const Model& model, std::string_view name) {
    for (const bool exact : {true, false}) {
        for (int index = 0; index < static_cast<int>(model.clips.size()); ++index) {
            const std::string& own = model.clips[index].name;
            const std::string loose = lower_case(own);
            if (exact ? own == name : loose == lower_case(name) || loose.ends_with("|" + lower_case(name))) {
                return index;
            }
        }
    }
    return none;
}

[[noreturn]] void refuse_unknown_clip(const Model& model, std::string_view name) {
    std::vector<std::string> names;
    names.reserve(model.clips.size());
    for (const Animation& clip : model.clips) {
        names.push_back(clip.name);
    }
    throw InputError("there is no clip or file \"{}\"; {}", name,
                     names.empty() ? "the model has no clips" : "its clips are " + model::listed(names));
}

/// "A+B" plays two of the model's clips together. Empty unless it has them all.
std::vector<int> clips_named(const Model& model, const std::string& names) {
    std::vector<int> clips;
    for (std::size_t start = 0; start <= names.size();) {
        const std::size_t end = std::min(names.find('+', start), names.size());
        clips.push_back(clip_named(model, names.substr(start, end - start)));
        start = end + 1;
    }
    return std::ranges::count(clips, none) == 0 ? clips : std::vector<int>();
}

struct ChosenClip {
    int index = none;
    std::string text;  ///< as the recipe has it
};

/// Nothing if no clip or file is called so. Of a file's clips, it takes the one that suits `role`.
std::optional<ChosenClip> find_named(Model& model, const fs::path& path, const std::string& name,
                                     std::optional<Role> role, Figure& figure) {
    if (const int own = clip_named(model, name); own != none) {
        return ChosenClip{own, name};
    }
    // The model's folder comes second, and is where a recipe's paths start.
    for (const fs::path& file : {fs::path(name), path.parent_path() / name}) {
        if (std::error_code ignored; fs::is_regular_file(file, ignored)) {
            return ChosenClip{borrow_chosen_file(model, file, role, figure), path_in_recipe(path, file)};
        }
    }
    if (const std::vector<int> parts = clips_named(model, name); !parts.empty()) {
        model.clips.push_back(merged_clips(model, parts));
        model.clips.back().name = model::printable(name);
        return ChosenClip{static_cast<int>(model.clips.size()) - 1, name};
    }
    return std::nullopt;
}

/// `text` may end in a range of seconds.
ChosenClip choose_clip(Model& model, const fs::path& path, const std::string& text, std::optional<Role> role,
                       RoleClips& roles, Figure& figure) {
    std::string name = text;
    // A name may end in what looks like a range.
    std::optional<ChosenClip> found = find_named(model, path, name, role, figure);
    const std::optional<TimeRange> range = found ? std::nullopt : take_time_range(name);
    if (range) {
        found = find_named(model, path, name, role, figure);
    }
    if (!found) {
        refuse_unknown_clip(model, name);
    }
    if (range) {
        model.clips.push_back(clip_range(model.clips[found->index], *range));
        found->index = static_cast<int>(model.clips.size()) - 1;
        roles.ranges.insert(found->index);
    }
    return {found->index, found->text + text.substr(name.size())};
}

void apply_choice(Model& model, const fs::path& path, const std::string& choice, RoleClips& roles,
                  Figure& figure) {
    const std::size_t equals = choice.find('=');
    const std::optional<Role> role = role_named(lower_case(choice.substr(0, equals)));
    if (equals == std::string::npos || !role) {
        throw InputError(
            "--clip {}: expected ROLE=NAME or ROLE=FILE, with the role idle, walk, run, attack or die; "
            "--extra-clip adds one of any other name",
            choice);
    }
    const ChosenClip chosen = choose_clip(model, path, choice.substr(equals + 1), role, roles, figure);
    roles[*role] = chosen.index;
    roles.recipe_clips.push_back(fmt::format("{}={}", name_of(*role), chosen.text));
}

void add_extra(Model& model, const fs::path& path, const std::string& choice, RoleClips& roles,
               Figure& figure) {
    const std::size_t equals = choice.find('=');
    const bool is_named = equals != std::string::npos;
    const ChosenClip chosen =
        choose_clip(model, path, is_named ? choice.substr(equals + 1) : choice, std::nullopt, roles, figure);
    const std::string name =
        is_named ? model::printable(trimmed(choice.substr(0, equals))) : model.clips[chosen.index].name;
    const auto is_namesake = [&](const ExtraClip& extra) {
        return lower_case(extra.name) == lower_case(name);
    };
    if (name.empty() || role_named(lower_case(name)) || std::ranges::any_of(roles.extras, is_namesake)) {
        throw InputError("--extra-clip {}: give it a name that no role or other clip has, as NAME=CLIP",
                         choice);
    }
    roles.extras.push_back({name, chosen.index, fmt::format("{}={}", name, chosen.text)});
}

void note_moving_clips(const Model& model, RoleClips& roles) {
    const Probe probe(model, fine_probe_points);
    while (roles.moves.size() < model.clips.size()) {
        roles.moves.push_back(probe.moves(model.clips[roles.moves.size()]));
    }
}

/// Joins the clips for one role, or those for none, into the first of them if each moves other objects.
void merge_split_actions(Model& model, std::size_t own_count, RoleClips& roles, Figure& figure) {
    std::map<std::optional<Role>, std::vector<int>> by_role;
    for (int clip = 0; clip < static_cast<int>(own_count); ++clip) {
        if (roles.moves[clip]) {
            by_role[role_suggested_by(model.clips[clip].name)].push_back(clip);
        }
    }
    for (const auto& [role, clips] : by_role) {
        const bool is_chosen =
            role ? roles[*role] != none : !roles.recipe_clips.empty() || !roles.extras.empty();
        if (clips.size() < 2 || is_chosen || std::ranges::find_first_of(clips, roles.clips) != clips.end() ||
            !move_separate_objects(model, clips)) {
            continue;
        }
        std::vector<std::string> names;
        model.clips[clips.front()] = merged_clips(model, clips);
        for (const int clip : clips) {
            names.push_back(model.clips[clip].name);
            roles.moves[clip] = clip == clips.front();
        }
        figure.findings.push_back(fmt::format(
            "the clips {} move separate objects, so they play together (--clip ROLE=NAME, or NAME+NAME)",
            model::listed(names)));
    }
}

void assign_own_clips(const Model& model, std::size_t own_count, RoleClips& roles) {
    for (std::size_t index = 0; index < role_count; ++index) {
        const auto role = static_cast<Role>(index);
        int best_points = roles[role] == none ? 0 : std::numeric_limits<int>::max();
        for (std::size_t clip = 0; clip < own_count; ++clip) {
            const std::string& name = model.clips[clip].name;
            // A single pose is better than nothing, but not than any clip that moves.
            const int points = role_suggested_by(name) != role ? 0
                               : roles.moves[clip]             ? suitability(name, role)
                                                               : 1;
            if (points > best_points && (roles.moves[clip] || role == Role::idle)) {
                roles[role] = static_cast<int>(clip);
                best_points = points;
            }
        }
    }
}

/// The first clip that moves and isn't a death; those with meaningless names come first.
int any_moving_clip(const Model& model, const RoleClips& roles, bool default_names_only) {
    for (int clip = 0; clip < static_cast<int>(model.clips.size()); ++clip) {
        if (roles.moves[clip] && clip != roles[Role::die] && is_default_name(model.clips[clip].name)) {
            return clip;
        }
    }
    for (int clip = 0; clip < static_cast<int>(model.clips.size()) && !default_names_only; ++clip) {
        if (roles.moves[clip] && role_suggested_by(model.clips[clip].name) != Role::die &&
            clip != roles[Role::die]) {
            return clip;
        }
    }
    return none;
}

int first_assigned(std::initializer_list<int> clips) {
    const auto* found = std::find_if(clips.begin(), clips.end(), [](int clip) { return clip != none; });
    return found == clips.end() ? none : *found;
}

}  // namespace

RoleClips assign_roles_by_name(Model& model, const fs::path& path, const FigureOptions& options,
                               Figure& figure) {
    RoleClips roles;
    const std::size_t own_count = model.clips.size();
    note_moving_clips(model, roles);
    const bool has_motion = std::find(roles.moves.begin(), roles.moves.end(), true) != roles.moves.end();
    for (const std::string& choice : options.clips) {
        apply_choice(model, path, choice, roles, figure);
    }
    for (const std::string& choice : options.extra_clips) {
        add_extra(model, path, choice, roles, figure);
    }
    merge_split_actions(model, own_count, roles, figure);
    bool from_mixamo = false;
    for (std::size_t clip = 0; clip < own_count; ++clip) {
        if (model.clips[clip].name.find(mixamo_name) != std::string::npos) {
            from_mixamo = true;
            if (roles.moves[clip] && role_suggested_by(path.stem().string())) {
                model.clips[clip].name = model::printable(path.stem().string());
            }
        }
    }
    assign_own_clips(model, own_count, roles);
    if (!model.bones().empty() && (!has_motion || (from_mixamo && own_count <= 2))) {
        borrow_from_siblings(model, path, !has_motion, roles, figure);
    }
    note_moving_clips(model, roles);
    return roles;
}

const Animation& standing_clip(const Model& model, const RoleClips& roles) {
    static const Animation rest{.name = "still"};
    // Where nothing moves, the rest pose is the safe one: the only clip may be a corpse.
    const int clip =
        first_assigned({roles[Role::idle], roles[Role::walk], roles[Role::run], roles[Role::attack],
                        any_moving_clip(model, roles, false), roles[Role::die]});
    return clip == none ? rest : model.clips[clip];
}

void assign_roles_by_motion(const Model& model, const glm::mat4& figure_from_model, RoleClips& roles,
                            Figure& figure) {
    constexpr int steps = 48;
    constexpr float fallen_share = 0.5F;   // of the height at the clip's start
    constexpr float running_ratio = 1.3F;  // to the walk's speed
    constexpr std::size_t most_measured = 32;
    std::vector<int> unnamed;
    for (int clip = 0; clip < static_cast<int>(model.clips.size()) && unnamed.size() < most_measured;
         ++clip) {
        if (roles.moves[clip] && is_default_name(model.clips[clip].name) &&
            std::find(roles.clips.begin(), roles.clips.end(), clip) == roles.clips.end()) {
            unnamed.push_back(clip);
        }
    }
    if (unnamed.size() < 2) {
        return;
    }
    const auto offer = [&](Role role, int clip) {
        if (roles[role] == none) {
            roles[role] = clip;
            figure.findings.push_back(fmt::format("\"{}\" looks like the {} clip (--clip {}=NAME)",
                                                  model.clips[clip].name, name_of(role), name_of(role)));
        }
    };
    const Probe probe(model, fine_probe_points, figure_from_model);
    std::vector<std::pair<float, int>> by_speed;
    for (const int index : unnamed) {
        const Animation& clip = model.clips[index];
        const std::vector<Points> moments = probe.along(clip, {0.0F, clip.seconds}, steps);
        const float stride = std::max(travel_of(moments).x, stride_from_feet(moments, figure.height, false));
        if (bounds_of(moments.back()).size().z < fallen_share * bounds_of(moments.front()).size().z) {
            offer(Role::die, index);
        } else if (stride > 0.1F * figure.height) {
            by_speed.emplace_back(stride / clip.seconds, index);
        } else {
            offer(Role::idle, index);
        }
    }
    std::sort(by_speed.begin(), by_speed.end());
    if (!by_speed.empty()) {
        offer(Role::walk, by_speed.front().second);
        if (by_speed.back().first > running_ratio * by_speed.front().first) {
            offer(Role::run, by_speed.back().second);
        }
    }
}

void fill_open_roles(const Model& model, RoleClips& roles) {
    const int moving_idle =
        roles[Role::idle] != none && roles.moves[roles[Role::idle]] ? roles[Role::idle] : none;
    roles[Role::walk] =
        first_assigned({roles[Role::walk], roles[Role::run], any_moving_clip(model, roles, true), moving_idle,
                        any_moving_clip(model, roles, false), roles[Role::idle], roles[Role::attack]});
    roles[Role::run] = first_assigned({roles[Role::run], roles[Role::walk]});
    roles[Role::attack] = first_assigned({roles[Role::attack], moving_idle, roles[Role::walk]});
    roles[Role::idle] = first_assigned({roles[Role::idle], roles[Role::walk]});
}

}  // namespace shamble::bake
