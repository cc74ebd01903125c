#pragma once

#include <string_view>

namespace shamble::shaders {

/// The embedded text of a file below `shaders/`, such as "sim/step.comp". Throws std::out_of_range.
std::string_view source(std::string_view name);

}  // namespace shamble::shaders
