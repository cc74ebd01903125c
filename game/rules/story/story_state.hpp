#pragma once

#include <deque>

#include "game/rules/entities.hpp"
#include "game/rules/story/checkpoint.hpp"

namespace shamble::rules {

/// What the button to interact would do now.
struct Prompt {
    Entity subject{};
    std::string text;
    bool possible = true;  ///< otherwise the text says what is in the way
};

/// A story's wave that has not all appeared yet.
struct ActiveWave {
    std::size_t wave = 0;
    Rectangle area;
    std::uint32_t zombies = 0;
    std::uint32_t sent = 0;
    int ticks = 0;  ///< since it began
};

/// The state of a level's story, besides its entities.
struct StoryState {
    std::uint32_t horde = 0;          ///< the run's size, of which waves take shares
    std::optional<std::size_t> goal;  ///< the present objective, or the last once it is met
    std::optional<Prompt> prompt;
    std::deque<const Dialogue::Line*> lines;  ///< the first is being said
    int line_ticks = 0;                       ///< for which it has been
    std::size_t stale_lines = 0;              ///< at the front: later talk is waiting, so they pass faster
    std::vector<ActiveWave> active_waves;
    std::uint32_t waves_sent = 0;
    std::vector<BrokenCells> breaches;  ///< in their order
    std::vector<bool> entered;          ///< by trigger
    std::optional<Entity> talked_to;    ///< last, since the objective began
    std::optional<Checkpoint> reached;  ///< the last one in this run
    std::uint64_t earlier_ticks = 0;    ///< played before the checkpoint that this run began from
    /// Counts the changes to where the player can go, after which routes are found again.
    std::uint32_t access_changes = 0;
    /// Ticks since the story was decided. Its last lines play out, and the player is safe and has no control.
    std::optional<int> ending;

    void end_line() {
        lines.pop_front();
        line_ticks = 0;
        stale_lines -= stale_lines > 0 ? 1 : 0;
    }
};

}  // namespace shamble::rules
