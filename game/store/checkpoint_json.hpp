// A checkpoint as the files of saved stories and of recordings hold it.
#pragma once

#include "core/json_reader.hpp"
#include "game/rules/story/checkpoint.hpp"

namespace shamble::store {

nlohmann::ordered_json json_of(const rules::Checkpoint& checkpoint);
/// Throws InputError.
rules::Checkpoint read_checkpoint(const JsonValue& value);

}  // namespace shamble::store
