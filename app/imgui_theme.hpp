#pragma once

namespace shamble::app {

/// Gives the current ImGui context the project's font and colours, sized for the display's scaling.
void apply_imgui_theme(float scale);

}  // namespace shamble::app
