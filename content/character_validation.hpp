#pragma once

#include <string_view>

#include "content/character.hpp"

namespace shamble {

/// Checks every size, index and number that the renderer relies on. The mesh may be empty. Throws an
/// InputError that starts with `name`.
void validate_character(const Character& character, std::string_view name);

}  // namespace shamble
