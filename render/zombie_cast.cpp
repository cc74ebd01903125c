#include "render/zombie_cast.hpp"

#include "content/character_file.hpp"
#include "core/system.hpp"

namespace shamble::render {

Wardrobe load_shipped_zombies(std::vector<Character>& cast) {
    constexpr std::array files{"walker.imp", "runner.imp", "brute.imp"};
    Wardrobe wardrobe;
    for (std::size_t kind = 0; kind < files.size(); ++kind) {
        wardrobe.kinds[kind] = {.character = static_cast<std::uint32_t>(cast.size()), .recoloured = true};
        cast.push_back(load_character(asset_folder() / "characters" / files[kind]));
    }
    return wardrobe;
}

}  // namespace shamble::render
