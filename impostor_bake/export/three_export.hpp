#pragma once

#include <array>
#include <filesystem>
#include <string_view>

#include "content/character.hpp"

namespace shamble::bake {

inline constexpr std::string_view three_format = "shamble-three";

/// Beside the description. The sheets come first, and the rest are copies of those in three/.
inline constexpr std::array<std::string_view, 9> three_files{
    "shape.png",         "colour.png", "normal.png", "motion.png",  "impostor.glsl",
    "impostor_crowd.js", "demo.js",    "index.html", "package.json"};

/// Writes a folder that works in three.js (docs/export.md). Throws InputError.
void export_for_three(const Character& character, const std::filesystem::path& folder);

}  // namespace shamble::bake
