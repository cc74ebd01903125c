// A saved siege inside a recording. docs/game.md has the format.
#pragma once

#include "core/json_reader.hpp"
#include "game/rules/siege/saved_siege.hpp"

namespace shamble::store {

/// Both throw InputError; writing does for a crowd that is too large.
nlohmann::ordered_json json_of(const rules::SavedSiege& saved);
rules::SavedSiege read_saved_siege(const JsonValue& value);

}  // namespace shamble::store
