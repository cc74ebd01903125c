#pragma once

#include "editor/editor_state.hpp"

namespace shamble::editor {

/// From nothing, a generated city, a map or floor plan, or a shipped level.
void ask_for_new_level(Dialogs& dialogs, const std::filesystem::path& folder,
                       std::function<void(OpenLevel)> made);

void ask_for_size(EditorState& state);

}  // namespace shamble::editor
