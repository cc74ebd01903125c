#pragma once

#include "editor/editor_state.hpp"
#include "game/modes/modes.hpp"

namespace shamble::editor {

/// The plan as it stands, saved or not, ready to be played.
struct PlayRequest {
    Level level;
    const modes::Mode* mode = nullptr;
    std::size_t first_goal = 0;
};

/// Turns a wish to play into a PlayRequest.
class Playtest {
public:
    explicit Playtest(EditorState& state) : state_(state) {}

    /// By default the player stands where the objective before `first_goal` ends, or at the level's start.
    /// It asks first if the level has a fatal problem.
    void start(std::optional<glm::vec2> place, std::size_t first_goal = 0);
    std::optional<PlayRequest> take() { return std::exchange(request_, std::nullopt); }

    /// By default a story if the level suits one, a siege if it has a quarter, and otherwise the sandbox.
    const modes::Mode* mode = nullptr;

private:
    EditorState& state_;
    std::optional<PlayRequest> request_;
};

}  // namespace shamble::editor
