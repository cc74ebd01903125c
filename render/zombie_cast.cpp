#include "render/zombie_cast.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "content/character_file.hpp"
#include "core/error.hpp"
#include "core/system.hpp"

namespace shamble::render {
namespace {

/// Men come first in every kind, so that an id that turns keeps its sex. assets/bakes.cmake bakes them.
constexpr std::array<std::string_view, 11> shipped_bodies{
    "walker",      "walker_gaunt", "walker_stout", "walker_bent",    "walker_lank", "runner",
    "runner_lank", "brute",        "civilian",     "civilian_woman", "soldier"};

Character load_body(std::string_view name) {
    return load_character(asset_folder() / "characters" / fmt::format("{}.imp", name));
}

/// Appends the bodies of the kind of this name.
Wardrobe::Costume append_bodies(std::string_view kind, std::vector<Character>& cast) {
    Wardrobe::Costume costume{
        .character = static_cast<std::uint32_t>(cast.size()), .recoloured = true, .bodies = 0};
    for (const std::string_view body : shipped_bodies) {
        if (body.starts_with(kind)) {
            cast.push_back(load_body(body));
            ++costume.bodies;
        }
    }
    return costume;
}

/// The same, unless some kind wears them already.
Wardrobe::Costume find_or_append_bodies(std::string_view kind, Wardrobe::Dress dress,
                                        const Wardrobe& wardrobe, std::vector<Character>& cast) {
    const std::size_t wearer = std::ranges::find(wardrobe.dress, dress) - wardrobe.dress.begin();
    if (wearer == Wardrobe::most_kinds) {
        return append_bodies(kind, cast);
    }
    return wearer < wardrobe.kinds.size() ? wardrobe.kinds[wearer] : wardrobe.variants[wearer].at(0);
}

}  // namespace

bool has_body_map(const Character& character) {
    return character.recipe.find(fmt::format("heights/{}.png", character.name)) != std::string::npos;
}

Wardrobe::Costume load_shipped_zombie(std::size_t kind, std::vector<Character>& cast) {
    return append_bodies(zombie_kinds.at(kind), cast);
}

Wardrobe load_shipped_zombies(std::vector<Character>& cast) {
    Wardrobe wardrobe;
    for (std::size_t kind = 0; kind < zombie_kinds.size(); ++kind) {
        wardrobe.kinds[kind] = {.character = static_cast<std::uint32_t>(cast.size()), .recoloured = true};
        cast.push_back(load_body(zombie_kinds[kind]));
    }
    return wardrobe;
}

Wardrobe load_shipped_horde(std::vector<Character>& cast) {
    Wardrobe wardrobe;
    for (std::size_t kind = 0; kind < zombie_kinds.size(); ++kind) {
        wardrobe.kinds[kind] = load_shipped_zombie(kind, cast);
    }
    return wardrobe;
}

void load_shipped_kind(std::size_t kind, std::string_view name, std::vector<Character>& cast,
                       Wardrobe& wardrobe) {
    if (kind >= Wardrobe::most_kinds) {
        throw InputError("there is no kind number {}; the limit is {} kinds", kind, Wardrobe::most_kinds);
    }
    name = name == "pedestrian" ? "civilian" : name;
    if (name != "civilian" && name != "soldier") {
        return;
    }
    const Wardrobe::Dress dress = name == "civilian" ? Wardrobe::Dress::civilian : Wardrobe::Dress::soldier;
    const Wardrobe::Costume costume = find_or_append_bodies(name, dress, wardrobe, cast);
    wardrobe.dress[kind] = dress;
    if (kind < wardrobe.kinds.size()) {
        wardrobe.kinds[kind] = costume;
    } else {
        wardrobe.variants[kind] = {costume};
    }
}

}  // namespace shamble::render
