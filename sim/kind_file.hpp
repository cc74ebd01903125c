#pragma once

#include "core/json_reader.hpp"
#include "sim/tuning.hpp"

namespace shamble::sim {

/// Reads the list of kinds of a tuning table or a scenario, as docs/crowd.md describes it. An entry changes
/// the kind of its name, or adds one. Throws InputError, with the place and the cause.
void read_kinds(const JsonValue& list, Tuning& tuning);

/// The kind that a text names. The error lists those that there are.
Kind read_kind_name(const JsonValue& name, const Tuning& tuning);

}  // namespace shamble::sim
