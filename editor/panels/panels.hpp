// Each of these fills the current ImGui window, unless it says otherwise.
#pragma once

#include "editor/commands.hpp"

namespace shamble::editor {

/// The tools, and the choices of the one in hand.
class Palette {
public:
    void show(EditorState& state, FileActions& files);

private:
    void show_models(EditorState& state, FileActions& files);

    std::string filter_;
};

/// The outline and the problems, above the selection's properties.
class Inspector {
public:
    void show(EditorState& state);

private:
    void show_outline(EditorState& state);
    void list_kind(EditorState& state, PartKind kind);

    std::string filter_;
    /// Of each kind, those that pass the filter. A city has too many to look through in every frame.
    std::array<std::vector<std::size_t>, kind_count> found_;
    std::pair<std::uint64_t, std::string> found_for_;
};

/// A window of its own, for objectives, dialogue and waves.
void show_story_window(EditorState& state, Playtest& playtest);

/// Within a menu bar.
void show_menus(EditorState& state, const CommandTable& commands, Playtest& playtest);
void show_toolbar(EditorState& state, const CommandTable& commands);
void show_status(EditorState& state);
/// Within a popup, for a right click on that ground.
void show_context_menu(EditorState& state, const CommandTable& commands, Playtest& playtest, glm::vec2 place);

}  // namespace shamble::editor
