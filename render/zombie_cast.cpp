#include "render/zombie_cast.hpp"

#include "content/character_file.hpp"
#include "core/system.hpp"

namespace shamble::render {

Wardrobe load_shipped_zombies(std::vector<Character>& cast) {
    Wardrobe wardrobe;
    for (std::size_t kind = 0; kind < zombie_kinds.size(); ++kind) {
        wardrobe.kinds[kind] = {.character = static_cast<std::uint32_t>(cast.size()), .recoloured = true};
        cast.push_back(
            load_character(asset_folder() / "characters" / (std::string(zombie_kinds[kind]) + ".imp")));
    }
    return wardrobe;
}

}  // namespace shamble::render
