// The player at a mounted gun, in a truck, and at a gate.
#include <algorithm>

#include "game/rules/siege/systems.hpp"
#include "game/rules/systems.hpp"

namespace shamble::rules {
namespace {

constexpr float grip_reach = 0.9F;  ///< metres from a mounted gun to whoever fires it
constexpr float barrel_reach = 1.55F;
constexpr float speed_lost_a_kill = 0.12F;

void handle(World& world, Entity entity) {
    auto& defence = world.entities.get<Defence>(entity);
    if (defence.tool == Tool::gate) {
        defence.open = !defence.open;
    } else if (world.entities.has<Manning>(world.player)) {
        get_off(world);
    } else {
        world.entities.add(world.player, Manning{entity});
        world.own<Movement>().velocity = {};
        world.own<Movement>().sprinting = false;
        world.emit(EventKind::weapon_change);
    }
}

void work_gun(World& world, Place& place, Defence& gun) {
    auto& player = world.own<Place>();
    place.heading = player.heading;
    // The gunner swings round it, but never off the edge.
    const glm::vec2 behind =
        world.collider.slide_from(place.position, -grip_reach * place.facing(), body.radius);
    player.position = world.collider.floor_at(behind) == place.position.z
                          ? glm::vec3(behind, place.position.z)
                          : place.position;
    if (gun.ticks > 0 || !world.controls.down(Button::use_weapon)) {
        return;
    }
    const Round round = round_for(std::max(cubed(world.toolbox.growth), 1.0F));
    const float aside = world.random.between(-defence_tuning.gun_spread, defence_tuning.gun_spread);
    const float reach =
        shoot_from_hand(world, defence_tuning.gun_range, {round.damage, 3.0F}, round.burst, aside);
    world.game_events.push_back(
        {.kind = EventKind::heavy_shot,
         .position = hand_of(world) + glm::vec3((grip_reach + barrel_reach) * place.facing(), 0.0F),
         .direction = world.commands.rays.back().direction,
         .reach = reach,
         .slope = aim_slope(world)});
    gun.ticks = defence_tuning.gun_period;
    // It cools all the while, which this makes up for.
    gun.spent += static_cast<float>(gun.ticks) * tick_seconds *
                 (1.0F / defence_tuning.heating_seconds + 1.0F / defence_tuning.cooling_seconds);
    if (gun.spent >= 1.0F) {
        gun.spent = 1.0F;
        gun.ticks = ticks_in(0.5F * defence_tuning.cooling_seconds);
        world.emit(EventKind::empty_weapon);
    }
}

void drive_truck(World& world, Place& place, Defence& truck) {
    const glm::vec2 stick = glm::vec2(world.controls.forward, world.controls.left) / Controls::full_tilt;
    const float throttle = truck.spent < 1.0F ? std::clamp(stick.x, -0.5F, 1.0F) : 0.0F;
    const float most_change = defence_tuning.truck_acceleration * tick_seconds;
    truck.speed += std::clamp(throttle * defence_tuning.truck_speed - truck.speed, -most_change, most_change);
    const auto run_down = static_cast<float>(row(world.events.kills_by_cause, sim::Cause::cone));
    truck.speed *= std::max(
        1.0F - run_down * speed_lost_a_kill / (world.toolbox.growth * defence_tuning.truck_speed), 0.0F);
    if (throttle != 0.0F && world.toolbox.supplies) {
        truck.spent = std::min(
            truck.spent + tick_seconds / (defence_tuning.truck_seconds * world.toolbox.growth), 1.0F);
    }
    const float step = truck.speed * tick_seconds;
    place.heading += heading_of_radians(stick.y * step / defence_tuning.truck_turning_radius);
    // Its leading end is what meets a wall.
    const float width = defence_tuning.truck_half_size.y;
    const glm::vec2 to_end =
        (step < 0.0F ? -1.0F : 1.0F) * (defence_tuning.truck_half_size.x - width) * place.facing();
    const glm::vec2 end = world.collider.slide_from(place.position, to_end, width);
    const glm::vec2 move =
        world.collider.slide_from({end, place.position.z}, step * place.facing(), width) - end;
    const glm::vec2 reached = world.collider.slide_from(place.position, move, width);
    if (glm::distance(reached, place.ground()) < 0.5F * std::abs(step)) {
        truck.speed *= 0.8F;
    }
    if (world.collider.floor_at(reached) == place.position.z) {
        place.position = {reached, place.position.z};
    }
    plough(world, place, truck.speed, defence_tuning.truck_half_size);
    world.own<Place>().position = place.position;
    world.entities.add(world.player, Hidden{});
    world.entities.add(world.player, SoundLoop{"truck_engine"});
}

}  // namespace

std::optional<Handling> handling_at_hand(const World& world) {
    if (world.entities.has<Manning>(world.player)) {
        return Handling{world.own<Manning>().defence, "Get off"};
    }
    const auto& player = world.own<Place>();
    std::optional<Handling> best;
    float nearest = story_tuning.arms_length;
    for (const auto& [entity, defence] : world.entities.all<Defence>()) {
        if (defence.tool != Tool::gate && defence.tool != Tool::mounted_gun && defence.tool != Tool::truck) {
            continue;
        }
        const auto& place = world.entities.get<Place>(entity);
        const bool is_gate = defence.tool == Tool::gate;
        const glm::vec2 point = is_gate ? defence.area.nearest_to(player.ground()) : place.ground();
        const float gap = glm::distance(point, player.ground()) -
                          (defence.tool == Tool::truck ? defence_tuning.truck_half_size.y : 0.0F);
        if (gap < nearest && (is_gate || (std::abs(place.position.z - player.position.z) < body.height &&
                                          world.collider.clear_between(player.ground(), point)))) {
            nearest = gap;
            best = {entity, is_gate                       ? (defence.open ? "Shut the gate" : "Open the gate")
                            : defence.tool == Tool::truck ? "Drive"
                                                          : "Man the gun"};
        }
    }
    return best;
}

void get_off(World& world) {
    const Entity entity = world.own<Manning>().defence;
    if (auto& defence = world.entities.get<Defence>(entity); defence.tool == Tool::truck) {
        const auto& place = world.entities.get<Place>(entity);
        defence.speed = 0.0F;
        world.own<Place>().position = world.collider.standing_at(world.collider.slide_from(
            place.position, (defence_tuning.truck_half_size.y + 0.7F) * left_of(place.facing()),
            body.radius));
        world.entities.all<Hidden>().erase(world.player);
        world.entities.all<SoundLoop>().erase(world.player);
    }
    world.entities.all<Manning>().erase(world.player);
}

void man_defences(World& world) {
    for (auto& [entity, defence] : world.entities.all<Defence>()) {
        if (defence.tool == Tool::mounted_gun) {
            defence.spent = std::max(defence.spent - tick_seconds / defence_tuning.cooling_seconds, 0.0F);
        }
    }
    if (world.controls.down(Button::interact)) {
        if (const std::optional<Handling> handling = handling_at_hand(world)) {
            handle(world, handling->defence);
        }
    }
    if (world.entities.has<Manning>(world.player)) {
        const Entity entity = world.own<Manning>().defence;
        auto& defence = world.entities.get<Defence>(entity);
        (defence.tool == Tool::truck ? drive_truck : work_gun)(world, world.entities.get<Place>(entity),
                                                               defence);
        world.commands.player = world.own<Place>().ground();
        world.commands.player_height = world.own<Place>().position.z;
    }
}

}  // namespace shamble::rules
