#pragma once

#include "editor/model/level_store.hpp"
#include "editor/panels/dialogs.hpp"
#include "editor/scene/preview.hpp"
#include "editor/scene/tools.hpp"
#include "editor/survey.hpp"

namespace shamble::editor {

/// The level under work and the state of the tools: all that the editor's panels share.
struct Bench {
    /// Puts another level on the bench.
    void take(OpenLevel level);

    const Plan& plan() const { return document.plan(); }
    const Level& level() { return survey.level(document, file.folder); }
    /// Holding Alt frees it.
    Snap snap() const;

    /// Adds a clip as one step, and selects what has a place. Returns the new parts.
    Selection add(std::string_view action, Plan clip);
    /// Selects a part and flies to it, or shows it in the story window.
    void reveal(Part part);
    void frame_level();
    /// At the whole level, or at its rooms if they would be lost in it.
    void take_first_look();
    /// For the status line.
    void say(std::string text);

    Document document;
    LevelFile file;
    Survey survey;
    Preview preview;
    TestHorde horde;
    Dialogs dialogs;
    Brushes brushes;
    Plan ghost;  ///< what the tool would add

    std::string message;
    double message_time = 0.0;
    Kinds hidden;                      ///< these are neither marked nor picked
    Part story_part{Kind::goal};       ///< the one that the story window shows
    std::optional<Part> pointed_at;    ///< in the picture or in a list
    std::optional<glm::vec2> pointer;  ///< on the ground, while it is over the picture
    Eye eye;

    float snap_metres = 0.5F;
    Tool tool = Tool::select;
    bool snapping = true;
    bool show_grid = true;
    bool work_light = true;
    bool story_open = false;
    bool problems_wanted = false;
};

}  // namespace shamble::editor
