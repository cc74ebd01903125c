#include <algorithm>

#include "scenes/fill.hpp"
#include "scenes/scene.hpp"

namespace shamble::scenes {

Scene sandbox(Level level, std::uint64_t zombies, std::uint64_t seed, Barriers barriers) {
    // On a small level, 12 m would leave no room.
    const float clear_radius = std::min(12.0F, 0.2F * std::max(level.size().x, level.size().y));
    Scene scene = besieged(std::move(level), {.count = zombies,
                                              .density = 2.0F,
                                              .clear_radius = clear_radius,
                                              .stragglers = 0.08,
                                              .seed = seed,
                                              .barriers = barriers});
    scene.script = [player = scene.player](std::uint64_t /*tick*/) {
        return sim::Commands{.player = player};
    };
    return scene;
}

}  // namespace shamble::scenes
