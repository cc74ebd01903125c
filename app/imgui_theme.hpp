#pragma once

#include "app/display_scale.hpp"

namespace shamble::app {

/// Gives the current ImGui context the project's font and colours, in place of its style. Between frames.
void apply_imgui_theme(InterfaceSize size);

}  // namespace shamble::app
