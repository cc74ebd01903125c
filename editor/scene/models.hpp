#pragma once

#include <filesystem>

#include "editor/model/footprint.hpp"
#include "scenes/scenery.hpp"

namespace shamble::editor {

/// Why each of a level's own models that is there could not be loaded.
using ModelFaults = std::map<std::string, std::string, std::less<>>;

/// The zombies, the player, every shipped prop and person, and a level's own. Needs no OpenGL.
struct Models {
    /// One of the level's own that fails is left out. Throws InputError if the shipped ones are broken.
    Models(const std::set<std::string>& own, const std::filesystem::path& folder);

    std::vector<Character> characters;
    render::Wardrobe wardrobe;
    std::uint32_t player = 0;
    render::PropCharacters by_name;
    ModelBounds bounds;
    ModelFaults faults;
};

}  // namespace shamble::editor
