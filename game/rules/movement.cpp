#include <algorithm>

#include "game/rules/systems.hpp"

namespace shamble::rules {
namespace {

void spend_stamina(Legs& legs, const BodyTuning& body, bool wants_to_sprint) {
    legs.sprinting = wants_to_sprint && !legs.winded;
    const float change = legs.sprinting ? -1.0F / body.sprint_seconds : 1.0F / body.recovery_seconds;
    legs.stamina = std::clamp(legs.stamina + change * tick_seconds, 0.0F, 1.0F);
    legs.winded = legs.stamina <= (legs.winded ? body.second_wind : 0.0F);
}

}  // namespace

void move_player(World& world) {
    auto& place = world.entities.get<Place>(world.player);
    auto& legs = world.entities.get<Legs>(world.player);
    const BodyTuning& body = world.body;
    place.heading = world.controls.heading;
    const glm::vec2 stick = world.controls.stick();
    spend_stamina(legs, body, world.controls.down(Button::sprint) && stick != glm::vec2(0.0F));

    const glm::vec2 wish = (stick.x * place.facing() + stick.y * left_of(place.facing())) *
                           (legs.sprinting ? body.sprint_speed : body.jog_speed);
    const glm::vec2 change = wish - legs.velocity;
    const float most_change = body.acceleration * tick_seconds;
    legs.velocity = glm::length(change) > most_change ? legs.velocity + unit(change) * most_change : wish;

    const glm::vec2 move = world.events.press.resist(legs.velocity) * tick_seconds;
    const glm::vec2 reached = world.terrain.slide(place.ground(), move, body.radius);
    legs.walked += glm::distance(reached, place.ground());
    place.position = {reached, 0.0F};
    world.commands.player = reached;
}

}  // namespace shamble::rules
