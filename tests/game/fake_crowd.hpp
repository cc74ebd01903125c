#pragma once

#include <deque>
#include <functional>
#include <vector>

#include "game/modes/modes.hpp"

namespace shamble::test {

/// Stands in for sim::Crowd, with its delay: zombies walk straight at the player through everything, bite
/// each second, and die of any weapon that reaches them.
class FakeCrowd {
public:
    sim::Events tick(const sim::Commands& commands);

    std::vector<glm::vec2> zombies;
    float speed = 1.5F;  ///< metres a second

private:
    void strike(const sim::Commands& commands, sim::Events& events);

    std::deque<sim::Events> delayed_{sim::event_delay_ticks};
    std::uint64_t ticks_ = 0;
    Random random_{1};
};

/// Rules and a fake crowd, in step.
class FakeRun {
public:
    FakeRun(Level level, std::unique_ptr<rules::Script> script,
            rules::Difficulty difficulty = rules::Difficulty::normal, std::uint64_t seed = 1)
        : rules_(rules::World(std::move(level), seed, difficulty), std::move(script)) {}

    void run(int ticks, const rules::Controls& controls = {});
    const rules::World& world() const { return rules_.world(); }
    glm::vec2 player() const { return world().own<rules::Place>().ground(); }
    /// Of all the ticks so far.
    std::vector<rules::GameEvent> events_of(rules::EventKind kind) const;

    FakeCrowd crowd;

private:
    rules::Rules rules_;
    sim::Events events_;
    std::vector<rules::GameEvent> game_events_;
};

/// A square of open ground with the player in the middle.
Level open_yard(int side = 100);
/// Makes a wall of the cells from `first` up to, but without, `end`.
void build_wall(Level& level, glm::ivec2 first, glm::ivec2 end);

/// A script that only sets the world up, with ten of every weapon unless `setup` says otherwise.
std::unique_ptr<rules::Script> armed(std::function<void(rules::World&)> setup = {});

inline std::unique_ptr<rules::Script> horde_script(std::uint32_t peak) {
    return modes::horde.script({.zombies = peak});
}

/// Facing east.
rules::Controls holding(std::initializer_list<rules::Button> buttons, glm::vec2 stick = {});

}  // namespace shamble::test
