// What the baker says of models and characters: to people as text, and to programs as JSON.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "content/character.hpp"
#include "impostor_bake/check.hpp"
#include "impostor_bake/import/model.hpp"

namespace shamble::bake {

enum class OutputFormat { text, json };

std::string describe(const model::Model& model, OutputFormat format);
std::string describe(const Likeness& likeness, OutputFormat format);

/// `figure` adds what was worked out during a bake, and its warnings.
std::string describe(const Character& character, std::uintmax_t file_bytes, OutputFormat format,
                     const Figure* figure = nullptr);

inline constexpr std::string_view exported_description = "character.json";
inline constexpr std::array<std::string_view, 4> exported_channels{"colour", "normal", "depth", "surface"};

std::string exported_file(std::string_view channel, int frame);
std::string export_description(const Character& character);

}  // namespace shamble::bake
