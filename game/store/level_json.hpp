// A built level inside a stored file, so that the file owes nothing to a generator, an importer or the
// catalogue of props. docs/game.md has the format.
#pragma once

#include "core/json_reader.hpp"
#include "level/level.hpp"

namespace shamble::store {

/// Throws InputError for a level that is past the limits.
nlohmann::ordered_json json_of(const Level& level);

/// Gives back an equal level. Throws an InputError that names the damaged member.
Level read_level(const JsonValue& value);

}  // namespace shamble::store
