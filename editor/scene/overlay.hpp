#pragma once

#include "editor/editor_state.hpp"

namespace shamble::editor {

/// Draws over the picture, in the current ImGui window: areas, badges, problems, the selection and the ghost.
void draw_overlay(const EditorState& state);

/// The handles of the selection, if it is one part.
std::vector<DragHandle> selection_handles(const EditorState& state);

}  // namespace shamble::editor
