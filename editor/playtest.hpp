#pragma once

#include "editor/bench.hpp"
#include "game/store/recording.hpp"

namespace shamble::editor {

/// The plan as it stands, saved or not, ready to be played.
struct Trial {
    Level level;
    store::Mode mode = store::Mode::story;
    std::size_t first_goal = 0;
};

/// Turns a wish to play into a Trial.
class Playtest {
public:
    explicit Playtest(Bench& bench) : bench_(bench) {}

    /// By default the player stands where the objective before `first_goal` ends, or at the level's start.
    /// It asks first if the level has a fatal problem.
    void start(std::optional<glm::vec2> place, std::size_t first_goal = 0);
    std::optional<Trial> take() { return std::exchange(trial_, std::nullopt); }

    /// By default a story if the level has rooms or any of a story, and otherwise the sandbox.
    std::optional<store::Mode> mode;

private:
    Bench& bench_;
    std::optional<Trial> trial_;
};

}  // namespace shamble::editor
