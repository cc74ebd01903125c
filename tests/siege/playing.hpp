// The real rules against the real crowd.
#pragma once

#include <map>

#include "game/modes/modes.hpp"
#include "game/rules/siege/systems.hpp"
#include "game/session.hpp"
#include "tests/sim/crowd_test.hpp"

namespace shamble::test {

class Playing : public CrowdTest {
protected:
    void begin(const modes::RunSetup& setup, const Level& level) {
        session_ = std::make_unique<game::Session>(setup, level, timer);
        seen.clear();
    }

    /// The player faces east.
    void play(int ticks, const rules::Controls& controls = {.heading = 0}) {
        for (int tick = 0; tick < ticks; ++tick) {
            session_->tick(controls);
            for (const rules::GameEvent& event : world().game_events) {
                ++seen[event.kind];
            }
        }
    }
    void use(rules::Tool tool, glm::vec2 point) {
        play(1, {.heading = 0, .use = rules::ToolUse::at(tool, point)});
    }
    void hold(rules::Button button, int ticks) {
        rules::Controls controls{.heading = 0};
        controls.set(button);
        play(ticks, controls);
    }

    const game::Session& session() const { return *session_; }
    const rules::World& world() const { return session_->world(); }
    glm::vec2 player() const { return world().own<rules::Place>().ground(); }
    std::vector<rules::Defence> defences(rules::Tool tool) const {
        std::vector<rules::Defence> found;
        for (const auto& [entity, defence] : world().entities.all<rules::Defence>()) {
            if (defence.tool == tool) {
                found.push_back(defence);
            }
        }
        return found;
    }

    std::map<rules::EventKind, int> seen;

private:
    std::unique_ptr<game::Session> session_;
};

/// A street of 60 by 10 m. The player is at its western end, and the zombies start in its eastern half.
inline Level street() {
    Level level = field({60.0F, 10.0F});
    level.player_start = {4.0F, 5.0F};
    level.spawn_areas = {{{30.0F, 0.0F}, {60.0F, 10.0F}}};
    return level;
}

}  // namespace shamble::test
