#pragma once

#include "editor/editor_state.hpp"

namespace shamble::editor {

/// The picture of the level, and all that the mouse does in it.
class Viewport {
public:
    /// Fills the current ImGui window. Returns where the ground was right-clicked, if it was.
    std::optional<glm::vec2> show(EditorState& state);

    /// While a gesture is under way, the plan is not for commands to change.
    bool busy() const { return drag_ != Drag::none || !points_.empty(); }

private:
    enum class Drag : std::uint8_t { none, camera, undecided, marquee, move, handle, stroke };

    std::optional<glm::vec2> steer(EditorState& state, bool hovered);
    void abandon(EditorState& state);

    void select(EditorState& state, bool hovered);
    void press(EditorState& state);
    void drag(EditorState& state);
    void release(EditorState& state);

    void draw_with_tool(EditorState& state, bool hovered);
    void draw_wall(EditorState& state, glm::vec2 place, bool pressed, bool released);
    void finish_stroke(EditorState& state);

    Drag drag_ = Drag::none;
    Tool tool_ = Tool::select;  ///< that of the gesture
    glm::vec2 pressed_pixel_{0.0F};
    glm::vec2 last_offset_{0.0F};
    std::optional<PickHit> pressed_on_;
    std::size_t handle_ = 0;
    std::vector<glm::vec2> points_;  ///< of the stroke so far
};

}  // namespace shamble::editor
