#pragma once

#include <memory>

#include "game/rules/siege/saved_siege.hpp"
#include "game/rules/world.hpp"

namespace shamble::rules {

/// The rules of a mode: it equips the player, sends the zombies, sets objectives and ends the run.
class Script {
public:
    virtual ~Script() = default;
    virtual void begin(World& world) = 0;
    /// Runs after the systems, in each tick until the game ends.
    virtual void update(World& world) = 0;
};

/// A game without its crowd. The same world, script, controls and events give the same commands on every
/// machine.
class Rules {
public:
    Rules(World world, std::unique_ptr<Script> script);

    /// Takes the events that the crowd returned for the last commands, and gives it the next.
    const sim::Commands& tick(const Controls& controls, sim::Events events);

    /// Before the first tick: see resume_siege.
    void resume(const SavedSiege& saved) { resume_siege(world_, saved); }

    const World& world() const { return world_; }

private:
    World world_;
    std::unique_ptr<Script> script_;
};

}  // namespace shamble::rules
