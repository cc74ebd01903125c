#include "game/session.hpp"

#include "game/rules/systems.hpp"

namespace shamble::game {

Session::Session(const scenes::Scene& scene, gpu::PassTimer& timer)
    : world_(scene.level), crowd_(scene.level, scene.definition, timer) {}

void Session::tick(const rules::Controls& controls) {
    auto& place = world_.entities.get<rules::Place>(world_.player);
    place.previous = place.position;
    world_.controls = controls;
    rules::move_player(world_);
    world_.events = crowd_.tick(world_.commands);
    ++world_.tick;
}

}  // namespace shamble::game
