// The modes. Each is defined, with its script, in the file of its name.
#pragma once

#include <array>

#include "game/modes/mode.hpp"

namespace shamble::modes {

extern const Mode siege, horde, story, sandbox, title;

/// In the menu's order.
inline constexpr std::array playable{&siege, &horde, &story, &sandbox};

/// In the order of `playable`.
std::vector<std::string_view> playable_names();

}  // namespace shamble::modes
