#include "game/view/stage.hpp"

#include <cmath>

namespace shamble::view {

Stage::Stage(const Cast& cast, gpu::PassTimer& timer)
    : renderer_(cast.characters, cast.wardrobe, timer),
      survivor_(cast.survivor),
      stride_(std::max(cast.characters[cast.survivor].clip(Role::run).stride, 1.0F)) {}

void Stage::set_level(const Level& level) {
    renderer_.set_level(level);
}

void Stage::draw(const rules::World& world, render::Frame frame, glm::ivec2 size) {
    const rules::Place& place = world.player_place();
    const auto& legs = world.entities.get<rules::Legs>(world.player);
    const bool moving = legs.velocity != glm::vec2(0.0F);
    const render::Actor player{
        .position = place.between_ticks(frame.tick_blend),
        .heading = moving ? std::atan2(legs.velocity.y, legs.velocity.x) : rules::radians_of(place.heading),
        .character = survivor_,
        .role = moving ? Role::run : Role::idle,
        .phase =
            moving ? legs.walked / stride_ : 0.5F * static_cast<float>(world.tick) * rules::tick_seconds};
    const bool in_the_way =
        glm::distance(frame.camera.eye, player.position + glm::vec3(0.0F, 0.0F, 1.6F)) < 0.8F;
    frame.actors = std::span(&player, in_the_way ? 0 : 1);
    frame.torch = render::Light{.position = player.position + glm::vec3(0.4F * place.facing(), 1.45F),
                                .range = 32.0F,
                                .colour = {60.0F, 54.0F, 42.0F},
                                .direction = glm::normalize(glm::vec3(place.facing(), -0.1F)),
                                .cone = 0.5F};
    renderer_.draw(frame, size);
}

}  // namespace shamble::view
