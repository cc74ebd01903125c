// The JSON of anything that lists its fields (core/fields.hpp).
#pragma once

#include "core/fields.hpp"
#include "core/json_reader.hpp"
#include "core/json_writer.hpp"

namespace shamble {

/// `[x, y]`. Throws InputError.
glm::dvec2 read_point(const JsonValue& json);

/// What the file leaves out stays as it is. Throws InputError, also for what looks like a misspelt key.
void read_fields(const JsonValue& json, const ObjectView& object);

/// Which of the fields that have their defaults are left out.
enum class Omit : std::uint8_t { none, optional, all };

OrderedJson write_fields(const ObjectView& object, Omit omit = Omit::optional);

}  // namespace shamble
