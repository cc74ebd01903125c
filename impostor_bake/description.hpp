// What the baker says of models and characters: to people as text, and to programs as JSON.
#pragma once

#include <string>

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

}  // namespace shamble::bake
