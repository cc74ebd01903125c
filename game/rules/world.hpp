#pragma once

#include "game/rules/components.hpp"
#include "game/rules/controls.hpp"
#include "game/rules/terrain.hpp"
#include "game/rules/tuning.hpp"
#include "sim/messages.hpp"

namespace shamble::rules {

/// All the state of a game but its zombies.
struct World {
    explicit World(Level level)
        : terrain(std::move(level)),
          player(entities.create(Place{{terrain.level().player_start, 0.0F}}, Legs{})) {}

    Terrain terrain;
    Entities entities;
    Entity player;
    BodyTuning body;
    std::uint64_t tick = 0;

    Controls controls;
    sim::Events events;
    sim::Commands commands;

    const Place& player_place() const { return entities.get<Place>(player); }
};

}  // namespace shamble::rules
