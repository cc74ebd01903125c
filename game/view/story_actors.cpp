#include "game/view/story_actors.hpp"

#include <algorithm>
#include <cmath>
#include "core/geometry.hpp"

namespace shamble::view {
namespace {

constexpr float leaf_width = 0.97F;     ///< metres
constexpr float nearest_person = 1.0F;  ///< to the eye; nearer, they would fill the picture
constexpr float longest_boom = 6.0F;    ///< from the player to an eye that follows them
constexpr float slowest_walk = 0.3F;    ///< metres a second
constexpr float slowest_jog = 2.3F;     ///< likewise

render::Actor actor_of(const rules::Friend& person, const rules::Place& place,
                       const AnimatedCharacter& character, float seconds, float tick_blend) {
    render::Actor actor{.position = place.between_ticks(tick_blend),
                        .heading = rules::radians_of(place.heading),
                        .character = character.character,
                        .phase = glm::fract(seconds / character.idle_seconds + person.part->position.x)};
    if (person.speed > slowest_walk) {
        const float walked =
            person.walked - (1.0F - tick_blend) * glm::distance(place.position, place.previous);
        actor.role = person.speed > slowest_jog ? Role::run : Role::walk;
        actor.phase =
            glm::fract(walked / (actor.role == Role::run ? character.run_stride : character.walk_stride));
    }
    return actor;
}

/// Whether an open door's leaf would fill the picture, or hide the player.
bool is_in_the_way(const render::Actor& leaf, glm::vec2 eye, glm::vec2 player) {
    constexpr float clearance = 0.55F;  // metres, at the eye; none at the player
    constexpr int samples = 8;
    const glm::vec2 hinge(leaf.position);
    const Segment edge{hinge, hinge + leaf_width * direction_of_radians(leaf.heading)};
    for (int sample = 0; sample < samples; ++sample) {
        const float share = static_cast<float>(sample) / samples;
        const glm::vec2 point = glm::mix(eye, player, share);
        if (edge.distance_to(point) < clearance * (1.0F - share)) {
            return true;
        }
    }
    return false;
}

/// A door that is being broken gapes more and more, and rattles at each blow.
std::optional<float> swing_of(const rules::DoorState& door, float ticks_since_blow) {
    constexpr float widest_gape = 0.22F;
    constexpr float rattle = 0.04F;
    constexpr float rattle_ticks = 20.0F;
    if (door.broken()) {
        return std::nullopt;
    }
    const float shaking = door.damage > 0.0F ? std::max(1.0F - ticks_since_blow / rattle_ticks, 0.0F) : 0.0F;
    const float swing = glm::smoothstep(0.0F, 1.0F, door.swing) + widest_gape * door.damage +
                        rattle * shaking * std::abs(std::sin(0.8F * ticks_since_blow));
    return door.backwards ? -swing : swing;
}

}  // namespace

void add_door(glm::vec3 centre, glm::vec2 through, std::optional<float> swing,
              const render::PropCharacters& props, std::vector<render::Actor>& actors) {
    const auto add = [&](std::string_view model, glm::vec2 position, float heading) {
        if (const auto character = props.find(model); character != props.end()) {
            actors.push_back(
                {.position = {position, centre.z}, .heading = heading, .character = character->second});
        }
    };
    const float heading = angle_of(through);
    add("door_frame", centre, heading);
    if (!swing) {
        return;
    }
    for (const float side : {-1.0F, 1.0F}) {
        add("door_leaf", glm::vec2(centre) + side * leaf_width * left_of(through),
            heading - side * 0.5F * pi * (1.0F - *swing));
    }
}

void add_story_actors(const rules::World& world, const render::Frame& frame,
                      const render::PropCharacters& props, const PeopleCharacters& people,
                      std::vector<render::Actor>& actors) {
    const rules::Entities& entities = world.entities;
    const glm::vec2 player = world.own<rules::Place>().ground();
    const auto leaf = props.find("door_leaf");
    const float boom = glm::distance(glm::vec2(frame.camera.eye), player);
    const bool close_behind = boom > 0.1F && boom < longest_boom;
    for (const auto& [entity, door] : entities.all<rules::DoorState>()) {
        const auto& place = entities.get<rules::Place>(entity);
        const std::ptrdiff_t first = std::ssize(actors);
        add_door(place.position, place.facing(),
                 swing_of(door, static_cast<float>(world.tick - door.struck_tick) + frame.tick_blend), props,
                 actors);
        // A shut door stops the camera. An open one gives way to it, which jolts less.
        if (door.swing == 1.0F && close_behind && leaf != props.end()) {
            actors.erase(std::remove_if(actors.begin() + first, actors.end(),
                                        [&](const render::Actor& actor) {
                                            return actor.character == leaf->second &&
                                                   is_in_the_way(actor, frame.camera.eye, player);
                                        }),
                         actors.end());
        }
    }
    const float seconds = (static_cast<float>(world.tick) + frame.tick_blend) * rules::tick_seconds;
    for (const auto& [entity, person] : entities.all<rules::Friend>()) {
        const auto& place = entities.get<rules::Place>(entity);
        const auto character = people.find(person.part->model);
        if (character != people.end() && glm::distance(glm::vec3(place.ground(), place.position.z + 1.6F),
                                                       frame.camera.eye) > nearest_person) {
            actors.push_back(actor_of(person, place, character->second, seconds, frame.tick_blend));
        }
    }
    for (const auto& [entity, ride] : entities.all<rules::Ride>()) {
        if (std::optional<render::Actor> actor = render::actor_of(world.level().props[ride.prop], props)) {
            actor->position = entities.get<rules::Place>(entity).between_ticks(frame.tick_blend);
            actors.push_back(*actor);
        }
    }
}

bool is_indoors(const Level& level, glm::vec2 point) {
    const auto top = std::find_if(level.ground.rbegin(), level.ground.rend(),
                                  [point](const GroundPatch& patch) { return patch.area.contains(point); });
    return top != level.ground.rend() && top->indoors();
}

}  // namespace shamble::view
