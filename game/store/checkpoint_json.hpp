// A checkpoint as the files of saved stories and of recordings hold it.
#pragma once

#include "core/fields.hpp"
#include "core/json_reader.hpp"
#include "game/rules/story/checkpoint.hpp"

namespace shamble::store {

/// A field that every saved game has. A new one must be optional instead, or older files won't open.
constexpr Field saved(std::string_view key) {
    return {.key = key, .presence = Field::required, .longest = SIZE_MAX};
}

void describe_checkpoint(Form& form, rules::Checkpoint& checkpoint);

nlohmann::ordered_json json_of(rules::Checkpoint checkpoint);
/// Throws InputError.
rules::Checkpoint read_checkpoint(const JsonValue& value);

}  // namespace shamble::store
