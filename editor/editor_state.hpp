#pragma once

#include "editor/level_checker.hpp"
#include "editor/model/level_store.hpp"
#include "editor/panels/dialogs.hpp"
#include "editor/scene/preview.hpp"
#include "editor/scene/tools.hpp"

namespace shamble::editor {

/// The level under work and the state of the tools: all that the editor's panels share.
struct EditorState {
    /// Replaces the open level.
    void take(OpenLevel level);

    const Plan& plan() const { return document.plan(); }
    const Level& level() { return checker.level(document, file.folder); }
    /// Holding Alt frees it.
    Snap snap() const;

    /// Adds a clip as one step, and selects what has a place. Returns the new parts.
    Selection add(std::string_view action, Plan clip);
    /// Selects a part and flies to it, or shows it in the story window.
    void reveal(PartRef part);
    void frame_level();
    /// At the whole level, or at its rooms if they would be lost in it.
    void frame_first_view();
    /// For the status line.
    void say(std::string text);

    Document document;
    LevelFile file;
    LevelChecker checker;
    Preview preview;
    TestHorde horde;
    Dialogs dialogs;
    Brushes brushes;
    Plan ghost;  ///< what the tool would add

    std::string message;
    double message_time = 0.0;
    PartKinds hidden;                    ///< these are neither marked nor picked
    PartRef story_part{PartKind::goal};  ///< the one that the story window shows
    std::optional<PartRef> pointed_at;   ///< in the picture or in a list
    std::optional<glm::vec2> pointer;    ///< on the ground, while it is over the picture
    EditorCamera camera;

    float snap_metres = 0.5F;
    Tool tool = Tool::select;
    bool snapping = true;
    bool show_grid = true;
    bool work_light = true;
    bool story_open = false;
    bool problems_wanted = false;
};

}  // namespace shamble::editor
