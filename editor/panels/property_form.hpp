#pragma once

#include "editor/editor_state.hpp"

namespace shamble::editor {

/// The fields of one or more parts of a kind. It shows the first's, and a change goes to them all.
void show_properties(EditorState& state, const Selection& parts);

/// The level's own fields.
void show_properties(EditorState& state);

/// The fields of what the tool makes next.
void show_brush(EditorState& state);

}  // namespace shamble::editor
