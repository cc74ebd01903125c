#include "render/zombie_cast.hpp"

#include <algorithm>

#include "content/character_file.hpp"
#include "core/error.hpp"
#include "core/system.hpp"

namespace shamble::render {
namespace {

std::uint32_t append_shipped(std::string_view name, std::vector<Character>& cast) {
    cast.push_back(load_character(asset_folder() / "characters" / (std::string(name) + ".imp")));
    return cast.size() - 1;
}

}  // namespace

Wardrobe load_shipped_zombies(std::vector<Character>& cast) {
    Wardrobe wardrobe;
    for (std::size_t kind = 0; kind < zombie_kinds.size(); ++kind) {
        wardrobe.kinds[kind] = {.character = append_shipped(zombie_kinds[kind], cast), .recoloured = true};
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
    const std::uint32_t found = std::ranges::find(cast, name, &Character::name) - cast.begin();
    const Wardrobe::Costume costume{.character = found < cast.size() ? found : append_shipped(name, cast),
                                    .recoloured = name == "civilian"};
    wardrobe.dress[kind] = name == "civilian" ? Wardrobe::Dress::civilian : Wardrobe::Dress::soldier;
    if (kind < wardrobe.kinds.size()) {
        wardrobe.kinds[kind] = costume;
    } else {
        wardrobe.variants[kind] = {costume};
    }
}

}  // namespace shamble::render
