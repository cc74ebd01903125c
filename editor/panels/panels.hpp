// Each of these fills the current ImGui window, unless it says otherwise.
#pragma once

#include "editor/commands.hpp"

namespace shamble::editor {

/// The tools, and the choices of the one in hand.
class Palette {
public:
    void show(Bench& bench, Filing& filing);

private:
    void show_models(Bench& bench, Filing& filing);

    std::string filter_;
};

/// The outline and the problems, above the selection's properties.
class Inspector {
public:
    void show(Bench& bench);

private:
    void show_outline(Bench& bench);
    void list_kind(Bench& bench, Kind kind);

    std::string filter_;
    /// Of each kind, those that pass the filter. A city has too many to look through in every frame.
    std::array<std::vector<std::size_t>, kind_count> found_;
    std::pair<std::uint64_t, std::string> found_for_;
};

/// A window of its own, for objectives, dialogue and waves.
void show_story_window(Bench& bench, Playtest& playtest);

/// Within a menu bar.
void show_menus(Bench& bench, const Commands& commands, Playtest& playtest);
void show_toolbar(Bench& bench, const Commands& commands);
void show_status(Bench& bench);
/// Within a popup, for a right click on that ground.
void show_context_menu(Bench& bench, const Commands& commands, Playtest& playtest, glm::vec2 place);

}  // namespace shamble::editor
