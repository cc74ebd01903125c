// A level as it looks once the dead have been through it. This is only drawn: the Level, and so every run,
// hash and recording, knows nothing of it.
//
//     const Aftermath aftermath = aftermath_of(level);
//     const PropCharacters models = load_prop_characters(level, cast, aftermath.props);
//     const Scenery scenery = scenery_of({.props = aftermath.props, .lights = level.lights}, models);
//     renderer.set_decor(aftermath.decor);
#pragma once

#include <vector>

#include "level/level.hpp"
#include "render/decor.hpp"

namespace shamble::render {

struct Aftermath {
    /// First the level's own, in their order and with their shapes, though cars may be wrecked and lamps
    /// dead. Then the clutter, which has no shape.
    std::vector<Prop> props;
    Decor decor;
};

/// The same level always gives the same.
Aftermath aftermath_of(const Level& level);

/// Names on the shops, in the shipped font if it is there, and nothing else.
Decor shop_signs();

}  // namespace shamble::render
