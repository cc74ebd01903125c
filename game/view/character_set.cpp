#include "game/view/character_set.hpp"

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

/// The user's files for each kind, or none. The choices for one kind win over those for all.
std::array<std::vector<std::filesystem::path>, 3> chosen_files(std::span<const std::string> choices) {
    std::array<std::vector<std::filesystem::path>, 3> files;
    std::vector<std::filesystem::path> for_all;
    for (const std::string& choice : choices) {
        const std::size_t equals = choice.find('=');
        std::error_code unreadable;
        if (choice.empty() || choice.back() == '=') {
            throw InputError("--character {}: it names no file", in_quotes(choice));
        }
        if (equals == std::string::npos || choice.find('/') < equals ||
            std::filesystem::exists(choice, unreadable)) {
            for_all.emplace_back(choice);
            continue;
        }
        const auto* kind = std::ranges::find(zombie_kinds, lower_case(choice.substr(0, equals)));
        if (kind == zombie_kinds.end()) {
            throw InputError("--character {}: the kind must be walker, runner or brute", choice);
        }
        files[kind - zombie_kinds.begin()].emplace_back(choice.substr(equals + 1));
    }
    for (std::size_t kind = 0; kind < files.size(); ++kind) {
        if (files[kind].empty()) {
            files[kind] = for_all;
        }
        if (files[kind].size() > render::Wardrobe::most_costumes) {
            throw InputError("--character: the {} is given {} characters; the limit is {}",
                             zombie_kinds[kind], files[kind].size(), render::Wardrobe::most_costumes);
        }
    }
    return files;
}

}  // namespace

AnimatedCharacter::AnimatedCharacter(const std::vector<Character>& characters, std::uint32_t index)
    : character(index),
      idle_seconds(std::max(characters[index].clip(Role::idle).seconds, 1.0F)),
      walk_stride(std::max(characters[index].clip(Role::walk).stride, 1.0F)),
      run_stride(std::max(characters[index].clip(Role::run).stride, 1.0F)) {}

bool needs_patient(const Level& level) {
    return std::ranges::any_of(rules::all_deeds(*level.story), [](const Deed& deed) {
        return deed.verb == Deed::Verb::gait && deed.gait != Gait::fit;
    });
}

CharacterSet load_character_set(std::span<const std::string> choices, const Level& level,
                                bool crowd_has_people) {
    CharacterSet character_set{.folder = level.folder, .dresses_people = crowd_has_people};
    std::map<std::filesystem::path, std::uint32_t> loaded;
    const auto load = [&](const std::filesystem::path& file) {
        const auto [entry, is_new] = loaded.try_emplace(file, character_set.characters.size());
        if (is_new) {
            character_set.characters.push_back(load_character(file));
        }
        return entry->second;
    };
    const auto shipped = [](std::string_view name) {
        return asset_folder() / "characters" / fmt::format("{}.imp", name);
    };

    const auto files = chosen_files(choices);
    for (std::size_t kind = 0; kind < files.size(); ++kind) {
        const auto costume_in = [&](const std::filesystem::path& file) {
            const std::uint32_t index = load(file);
            return render::Wardrobe::Costume{index, render::has_body_map(character_set.characters[index])};
        };
        character_set.wardrobe.kinds[kind] = files[kind].empty()
                                                 ? render::load_shipped_zombie(kind, character_set.characters)
                                                 : costume_in(files[kind][0]);
        for (std::size_t index = 1; index < files[kind].size(); ++index) {
            character_set.wardrobe.variants[kind].push_back(costume_in(files[kind][index]));
        }
    }
    if (crowd_has_people) {
        std::size_t kind = zombie_kinds.size();
        for (const std::string_view name : {"civilian", "soldier"}) {
            render::load_shipped_kind(kind++, name, character_set.characters, character_set.wardrobe);
        }
    }
    const auto load_player = [&](std::string_view name) {
        const auto holding = [&](std::string_view suffix) {
            return load(shipped(fmt::format("{}{}", name, suffix)));
        };
        PlayerCharacters held{holding("_bat"), holding("")};
        std::ranges::transform(rules::weapons, held.with_weapon.begin(), holding,
                               [](const rules::WeaponRow& weapon) { return weapon.look.held; });
        return held;
    };
    character_set.survivor = load_player("survivor");
    if (needs_patient(level)) {
        character_set.patient = load_player("patient");
    }
    for (const Person& person : level.story->people) {
        if (!person.model.empty() && !character_set.people.contains(person.model)) {
            const bool ours = std::ranges::count(shipped_people(), person.model) > 0;
            const std::uint32_t index =
                load(ours ? shipped(person.model) : baked_file_of({.model = person.model}, level.folder));
            character_set.people.try_emplace(person.model, character_set.characters, index);
        }
    }
    character_set.props = render::load_prop_characters(level, character_set.characters, shipped_props());
    return character_set;
}

}  // namespace shamble::view
