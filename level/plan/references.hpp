#pragma once

#include "level/plan/problems.hpp"

namespace shamble {

/// Ids that are used twice, and names of parts, keys and sounds that don't exist.
std::vector<Problem> broken_references(Story story, const std::function<bool(std::string_view)>& is_sound);

}  // namespace shamble
