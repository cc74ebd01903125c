// A character in JSON, as `info` and the exports give it.
#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "content/character.hpp"

namespace shamble::bake {

using Json = nlohmann::ordered_json;

/// Names come from users' files, and need not be valid UTF-8.
std::string json_text(const Json& json, int indent = -1);

/// A float as its shortest decimal, not as the double that holds it.
double decimal(float value);

std::vector<std::string_view> roles_of(const Character& character, const Clip& clip);

/// An object, which is empty for a character whose recipe is damaged.
Json recipe_json(const Character& character);

/// Its layout and its clips.
Json character_json(const Character& character);

}  // namespace shamble::bake
