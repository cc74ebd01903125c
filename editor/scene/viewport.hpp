#pragma once

#include "editor/bench.hpp"

namespace shamble::editor {

/// The picture of the level, and all that the mouse does in it.
class Viewport {
public:
    /// Fills the current ImGui window. Returns where the ground was right-clicked, if it was.
    std::optional<glm::vec2> show(Bench& bench);

    /// While a gesture is under way, the plan is not for commands to change.
    bool busy() const { return drag_ != Drag::none || !points_.empty(); }

private:
    enum class Drag : std::uint8_t { none, camera, undecided, marquee, move, handle, stroke };

    std::optional<glm::vec2> steer(Bench& bench, bool hovered);
    void abandon(Bench& bench);

    void select(Bench& bench, bool hovered);
    void press(Bench& bench);
    void drag(Bench& bench);
    void release(Bench& bench);

    void draw_with_tool(Bench& bench, bool hovered);
    void draw_wall(Bench& bench, glm::vec2 place, bool pressed, bool released);
    void finish_stroke(Bench& bench);

    Drag drag_ = Drag::none;
    Tool tool_ = Tool::select;  ///< that of the gesture
    glm::vec2 pressed_pixel_{0.0F};
    glm::vec2 last_offset_{0.0F};
    std::optional<Hit> pressed_on_;
    std::size_t handle_ = 0;
    std::vector<glm::vec2> points_;  ///< of the stroke so far
};

}  // namespace shamble::editor
