#pragma once

#include <functional>

#include "core/geometry.hpp"
#include "editor/panels/widgets.hpp"

namespace shamble::editor {

/// Solid panels, in place of the game's glass ones, for as long as it lives. That is one frame, since the
/// theme is made anew when the window's scale changes.
class EditorStyle {
public:
    EditorStyle();
    ~EditorStyle() { ImGui::GetStyle() = games_; }
    EditorStyle(const EditorStyle&) = delete;
    EditorStyle& operator=(const EditorStyle&) = delete;

private:
    ImGuiStyle games_ = ImGui::GetStyle();
};

/// How a window is shared out, below its menus.
struct Layout {
    explicit Layout(glm::vec2 size);

    Rectangle toolbar;
    Rectangle palette;
    Rectangle picture;
    Rectangle inspector;
    Rectangle status;
};

/// An ImGui window that is fixed in place.
void show_panel(const char* name, const Rectangle& area, const std::function<void()>& body,
                ImGuiWindowFlags flags = 0);

}  // namespace shamble::editor
