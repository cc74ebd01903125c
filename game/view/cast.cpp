#include "game/view/cast.hpp"

#include <algorithm>
#include <map>

#include "content/character_file.hpp"
#include "core/error.hpp"
#include "core/system.hpp"
#include "core/text.hpp"
#include "game/rules/story/systems.hpp"
#include "level/prop_file.hpp"
#include "level/story/people.hpp"
#include "render/zombie_cast.hpp"

namespace shamble::view {
namespace {

using render::zombie_kinds;

/// By Weapon: the end of the name of the figure that holds it.
constexpr std::array<std::string_view, rules::weapon_count> weapon_suffixes{"_gun", "_bomb", "_flamethrower",
                                                                            "_freeze", ""};

/// The user's file for each kind, or none. A choice for one kind wins over a choice for all.
std::array<std::filesystem::path, 3> chosen_files(std::span<const std::string> choices) {
    std::array<std::filesystem::path, 3> files;
    std::filesystem::path for_all;
    for (const std::string& choice : choices) {
        const std::size_t equals = choice.find('=');
        std::error_code unreadable;
        if (choice.empty() || choice.back() == '=') {
            throw InputError("--character {}: it names no file", in_quotes(choice));
        }
        if (equals == std::string::npos || choice.find('/') < equals ||
            std::filesystem::exists(choice, unreadable)) {
            for_all = choice;
            continue;
        }
        const auto* kind = std::ranges::find(zombie_kinds, lower_case(choice.substr(0, equals)));
        if (kind == zombie_kinds.end()) {
            throw InputError("--character {}: the kind must be walker, runner or brute", choice);
        }
        files[kind - zombie_kinds.begin()] = choice.substr(equals + 1);
    }
    std::ranges::replace(files, std::filesystem::path(), for_all);
    return files;
}

}  // namespace

Figure::Figure(const std::vector<Character>& characters, std::uint32_t index)
    : character(index),
      idle_seconds(std::max(characters[index].clip(Role::idle).seconds, 1.0F)),
      walk_stride(std::max(characters[index].clip(Role::walk).stride, 1.0F)),
      run_stride(std::max(characters[index].clip(Role::run).stride, 1.0F)) {}

bool needs_patient(const Level& level) {
    return std::ranges::any_of(rules::all_deeds(*level.story), [](const Deed& deed) {
        return deed.verb == Deed::Verb::gait && deed.gait != Gait::fit;
    });
}

Cast load_cast(std::span<const std::string> choices, const Level& level) {
    Cast cast{.folder = level.folder};
    std::map<std::filesystem::path, std::uint32_t> loaded;
    const auto load = [&](const std::filesystem::path& file) {
        const auto [entry, is_new] = loaded.try_emplace(file, cast.characters.size());
        if (is_new) {
            cast.characters.push_back(load_character(file));
        }
        return entry->second;
    };
    const auto shipped = [](std::string_view name) {
        return asset_folder() / "characters" / fmt::format("{}.imp", name);
    };

    const auto files = chosen_files(choices);
    for (std::size_t kind = 0; kind < files.size(); ++kind) {
        const bool ours = files[kind].empty();
        cast.wardrobe.kinds[kind] = {load(ours ? shipped(zombie_kinds[kind]) : files[kind]), ours};
    }
    const auto armoury = [&](std::string_view name) {
        const auto holding = [&](std::string_view suffix) {
            return load(shipped(fmt::format("{}{}", name, suffix)));
        };
        Armoury figures{holding("_bat")};
        std::ranges::transform(weapon_suffixes, figures.with_weapon.begin(), holding);
        return figures;
    };
    cast.survivor = armoury("survivor");
    if (needs_patient(level)) {
        cast.patient = armoury("patient");
    }
    for (const Person& person : level.story->people) {
        if (!person.model.empty() && !cast.people.contains(person.model)) {
            const bool ours = std::ranges::count(shipped_people(), person.model) > 0;
            const std::uint32_t index =
                load(ours ? shipped(person.model) : baked_file_of({.model = person.model}, level.folder));
            cast.people.try_emplace(person.model, cast.characters, index);
        }
    }
    cast.props = render::load_prop_characters(level, cast.characters, shipped_props());
    return cast;
}

}  // namespace shamble::view
