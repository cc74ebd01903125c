// Friendly people. Nothing harms them or is stopped by them.
#include "game/rules/story/systems.hpp"

namespace shamble::rules {
namespace {

/// Metres and seconds.
struct FriendTuning {
    float errand_speed = 3.2F;
    float catching_up = 1.4F;  ///< metres a second, for each metre behind
    float slowest = 1.2F;
    float fastest = 7.0F;
    float sets_off = 2.6F;  ///< from the player
    float beside = 1.1F;    ///< to the player's left, where they hide nothing from the camera
    float crumb = 0.4F;     ///< between the points of the player's trail
    float notices = 5.0F;
    int turn_a_tick = quarter_turn / 12;
};
constexpr FriendTuning friend_tuning;
constexpr std::size_t longest_way = 4096;  ///< points

bool walks_straight(const Collider& collider, glm::vec2 from, glm::vec2 to) {
    return collider.clear_between(from, to) &&
           glm::distance(collider.slide(from, to - from, body.radius), to) < 0.2F * body.radius;
}

/// Keeps a follower's way leading to the player: straight to their side if it can, or else along their trail.
void trail_player(const World& world, const Place& place, Friend& person, int rank) {
    const auto& player = world.own<Place>();
    const float distance = glm::distance(place.ground(), player.ground());
    if (person.way.empty() && distance < friend_tuning.sets_off + static_cast<float>(rank) &&
        world.collider.clear_between(place.ground(), player.ground())) {
        return;
    }
    const glm::vec2 offset =
        friend_tuning.beside * left_of(player.facing()) - 0.9F * static_cast<float>(rank) * player.facing();
    const glm::vec2 side = world.collider.slide(player.ground(), offset, body.radius);
    if (distance < 3.0F * friend_tuning.sets_off && walks_straight(world.collider, place.ground(), side)) {
        const bool there = glm::distance(place.ground(), side) < 0.2F && player.position == player.previous;
        person.way.assign(there ? 0 : 1, side);
    } else if (person.way.empty() ||
               glm::distance(person.way.back(), player.ground()) > friend_tuning.crumb) {
        person.way.push_back(player.ground());
    }
}

/// Someone on an errand opens any door that the player could.
void open_doors_near(World& world, glm::vec2 point) {
    for (const auto& [entity, door] : world.entities.all<DoorState>()) {
        if (!door.open && glm::distance(world.entities.get<Place>(entity).ground(), point) < 1.1F &&
            can_open(world, door)) {
            set_door(world, entity, true);
        }
    }
}

}  // namespace

void send_friend(World& world, Entity person, std::optional<glm::vec2> place) {
    constexpr std::size_t smoothing = 6;  // cells
    auto& sent = world.entities.get<Friend>(person);
    const glm::vec2 from = world.entities.get<Place>(person).ground();
    const glm::vec2 to = place.value_or(world.own<Place>().ground());
    const std::vector<glm::vec2> path =
        route_to(world, to, 0.0F, from).path_from(world.terrain(), from, longest_way);
    sent.following = !place;
    sent.way.clear();
    if (path.empty() && place) {
        sent.way.push_back(to);  // Nothing stops them, so that no story is left waiting for them.
    }
    for (std::size_t index = 0; index < path.size(); ++index) {
        const glm::vec2 last = sent.way.empty() ? from : sent.way.back();
        if (index % smoothing == 0 || index + 1 == path.size() ||
            !walks_straight(world.collider, last, path[index + 1])) {
            sent.way.push_back(path[index]);
        }
    }
}

void move_friends(World& world) {
    const glm::vec2 player = world.own<Place>().ground();
    int followers = 0;
    for (auto& [entity, person] : world.entities.all<Friend>()) {
        auto& place = world.entities.get<Place>(entity);
        const float distance = glm::distance(place.ground(), player);
        if (person.following) {
            trail_player(world, place, person, followers++ % world.versioned.follower_places);
        }
        const float speed = person.following ? std::clamp(friend_tuning.catching_up * distance,
                                                          friend_tuning.slowest, friend_tuning.fastest)
                                             : friend_tuning.errand_speed;
        glm::vec2 reached = place.ground();
        for (float left = speed * tick_seconds; left > 0.0F && !person.way.empty();) {
            const float gap = glm::distance(reached, person.way.front());
            reached += unit(person.way.front() - reached) * std::min(gap, left);
            if (gap > left || (person.following && person.way.size() == 1)) {
                break;
            }
            left -= gap;
            person.way.pop_front();
        }
        const glm::vec2 move = reached - place.ground();
        person.walked += glm::length(move);
        person.speed = glm::mix(person.speed, glm::length(move) / tick_seconds, 0.2F);
        place.position = {reached, world.collider.footing(world.collider.standing_at(reached), body.radius)};
        if (!person.following && !person.way.empty()) {
            open_doors_near(world, reached);
        }
        const bool walking = glm::length(move) > 0.3F * tick_seconds;
        if (walking || (distance < friend_tuning.notices && world.collider.clear_between(reached, player))) {
            place.heading +=
                std::clamp(turn_between(place.heading, heading_of(walking ? move : player - reached)),
                           -friend_tuning.turn_a_tick, friend_tuning.turn_a_tick);
        }
    }
}

}  // namespace shamble::rules
