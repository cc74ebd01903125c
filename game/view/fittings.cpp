#include "game/view/fittings.hpp"

#include <algorithm>
#include <cmath>

namespace shamble::view {
namespace {

constexpr float leaf_width = 0.97F;     ///< metres
constexpr float nearest_person = 1.0F;  ///< to the eye; nearer, they would fill the picture
constexpr float slowest_walk = 0.3F;    ///< metres a second
constexpr float slowest_jog = 2.3F;     ///< likewise

render::Actor actor_of(const rules::Friend& person, const rules::Place& place, const Figure& figure,
                       float seconds, float tick_blend) {
    render::Actor actor{.position = place.between_ticks(tick_blend),
                        .heading = rules::radians_of(place.heading),
                        .character = figure.character,
                        .phase = glm::fract(seconds / figure.idle_seconds + person.part->position.x)};
    if (person.speed > slowest_walk) {
        const float walked =
            person.walked - (1.0F - tick_blend) * glm::distance(place.position, place.previous);
        actor.role = person.speed > slowest_jog ? Role::run : Role::walk;
        actor.phase = glm::fract(walked / (actor.role == Role::run ? figure.run_stride : figure.walk_stride));
    }
    return actor;
}

}  // namespace

void add_door(glm::vec2 centre, glm::vec2 through, float swing, const render::PropCharacters& props,
              std::vector<render::Actor>& actors) {
    const auto add = [&](std::string_view model, glm::vec2 position, float heading) {
        if (const auto character = props.find(model); character != props.end()) {
            actors.push_back(
                {.position = {position, 0.0F}, .heading = heading, .character = character->second});
        }
    };
    const float heading = std::atan2(through.y, through.x);
    add("door_frame", centre, heading);
    for (const float side : {-1.0F, 1.0F}) {
        add("door_leaf", centre + side * leaf_width * rules::left_of(through),
            heading - side * 0.5F * pi * (1.0F - swing));
    }
}

void add_fittings(const rules::World& world, const render::Frame& frame, const render::PropCharacters& props,
                  const Figures& people, std::vector<render::Actor>& actors) {
    const rules::Entities& entities = world.entities;
    for (const auto& [entity, gate] : entities.all<rules::Gate>()) {
        const auto& place = entities.get<rules::Place>(entity);
        add_door(place.ground(), place.facing(),
                 glm::smoothstep(0.0F, 1.0F, gate.swing) * (gate.backwards ? -1.0F : 1.0F), props, actors);
    }
    const float seconds = (static_cast<float>(world.tick) + frame.tick_blend) * rules::tick_seconds;
    for (const auto& [entity, person] : entities.all<rules::Friend>()) {
        const auto& place = entities.get<rules::Place>(entity);
        const auto figure = people.find(person.part->model);
        if (figure != people.end() &&
            glm::distance(glm::vec3(place.ground(), 1.6F), frame.camera.eye) > nearest_person) {
            actors.push_back(actor_of(person, place, figure->second, seconds, frame.tick_blend));
        }
    }
    for (const auto& [entity, ride] : entities.all<rules::Ride>()) {
        if (std::optional<render::Actor> actor =
                render::actor_of(world.terrain.level().props[ride.prop], props)) {
            actor->position = entities.get<rules::Place>(entity).between_ticks(frame.tick_blend);
            actors.push_back(*actor);
        }
    }
}

bool is_indoors(const Level& level, glm::vec2 point) {
    const auto top =
        std::find_if(level.ground.rbegin(), level.ground.rend(), [point](const GroundPatch& patch) {
            return glm::clamp(point, patch.area.low, patch.area.high) == point;
        });
    return top != level.ground.rend() && top->indoors();
}

}  // namespace shamble::view
