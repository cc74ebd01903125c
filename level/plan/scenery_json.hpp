#pragma once

#include "core/json_reader.hpp"
#include "core/json_writer.hpp"
#include "level/plan/plan.hpp"

namespace shamble {

/// Reads "props", "lights" and "ground" into a plan that has its cell size.
void read_scenery(const JsonValue& root, Plan& plan);
void write_scenery(const Plan& plan, OrderedJson& root);

}  // namespace shamble
