#pragma once

#include "game/editor/model/level_store.hpp"
#include "game/editor/panels/dialogs.hpp"
#include "game/editor/scene/preview.hpp"
#include "game/editor/scene/tools.hpp"
#include "game/editor/survey.hpp"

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
    Eye eye;
    Dialogs dialogs;

    Tool tool = Tool::select;
    Brushes brushes;
    Plan ghost;                        ///< what the tool would add
    std::optional<glm::vec2> pointer;  ///< on the ground, while it is over the picture
    std::optional<Part> pointed_at;    ///< in the picture or in a list

    bool snapping = true;
    float snap_metres = 0.5F;
    bool show_grid = true;
    bool work_light = true;
    Kinds hidden;  ///< these are neither marked nor picked

    bool story_open = false;
    Part story_part{Kind::goal};  ///< the one that the story window shows
    bool problems_wanted = false;

    std::string message;
    double message_time = 0.0;
};

}  // namespace shamble::editor
