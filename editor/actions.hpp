#pragma once

#include "editor/editor_state.hpp"

namespace shamble::editor {

/// What the Edit menu does to the selection.
class Actions {
public:
    explicit Actions(EditorState& state) : state_(state) {}

    void copy();
    bool can_paste() const { return clip_.has_value(); }
    /// At the pointer, or else in the middle of the view.
    void paste_clip();
    void duplicate();
    void erase(std::string_view action);
    /// With a tool in hand, it turns what that would place.
    void turn(float degrees);
    /// To the end of its list, where it covers the others, or to the start.
    void reorder(bool later);
    /// A step to the right and up the screen, along the nearest axes. With no selection it moves the camera.
    void nudge(glm::vec2 keys);

    void select_all();
    /// Props of the same models, and all of any other kind.
    void select_like();

    /// Adds the lamps, cars and trees that the game gives a bare level.
    void dress();

private:
    EditorState& state_;
    std::optional<Plan> clip_;
    std::filesystem::path clip_folder_;  ///< where its own models are
};

}  // namespace shamble::editor
