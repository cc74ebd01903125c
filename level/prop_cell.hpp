#pragma once

#include "content/cell.hpp"
#include "level/prop.hpp"

namespace shamble {

/// What a prop that blocks the crowd makes of a cell outside stories. Where props overlap, the highest
/// counts.
Cell besieged_cell(const Prop& prop, Cell under);

}  // namespace shamble
