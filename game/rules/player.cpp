// The systems of the player's own body.
#include <algorithm>

#include "game/rules/systems.hpp"

namespace shamble::rules {
namespace {

void spend_stamina(Movement& movement, const Abilities& abilities, bool wants_to_sprint) {
    movement.sprinting = wants_to_sprint && !movement.winded;
    const float change = movement.sprinting ? -1.0F / abilities.sprint_seconds : 1.0F / body.recovery_seconds;
    movement.stamina = std::clamp(movement.stamina + change * tick_seconds, 0.0F, 1.0F);
    movement.winded = movement.stamina <= (movement.winded ? body.second_wind : 0.0F);
}

glm::vec2 towards_biters(const sim::Press& press) {
    const auto* const heaviest = std::ranges::max_element(press.mass);
    return *heaviest > 0.0F ? octant_direction(heaviest - press.mass.begin()) : glm::vec2(0.0F);
}

/// Follows stairs at once, and falls from anything higher.
void find_ground(World& world) {
    auto& place = world.own<Place>();
    float& falling = world.own<Movement>().falling;
    const float ground = world.collider.footing(place.position, body.radius);
    if (falling > 0.0F || place.position.z - ground > highest_stair * wall_height_step) {
        falling += strikes.gravity * tick_seconds;
        place.position.z -= falling * tick_seconds;
        if (place.position.z > ground) {
            return;
        }
        const float fall = 0.5F * falling * falling / strikes.gravity;
        falling = 0.0F;
        world.emit(EventKind::footstep);
        if (fall > body.harmless_fall) {
            hurt_player(world, body.fall_harm * (fall - body.harmless_fall), {}, "You fell");
        }
    }
    place.position.z = ground;
}

}  // namespace

void hurt_player(World& world, float harm, glm::vec2 towards_cause, std::string_view if_fatal) {
    auto& health = world.own<Health>();
    if (health.immortal || world.outcome != RunOutcome::playing) {
        return;
    }
    health.points = std::max(health.points - harm * world.own<Abilities>().harm_taken, 0.0F);
    world.game_events.push_back({EventKind::hurt, world.own<Place>().position, towards_cause});
    if (health.points == 0.0F) {
        world.emit(EventKind::death);
        world.end(RunOutcome::lost, std::string(if_fatal));
    }
}

void update_health(World& world) {
    auto& health = world.own<Health>();
    health.grace = std::max(health.grace - 1, 0);
    if (world.events.bites > 0 && !world.entities.has<Hidden>(world.player) && health.grace == 0 &&
        !health.immortal && world.outcome == RunOutcome::playing) {
        health.grace = ticks_in(body.bite_grace);
        const glm::vec2 towards = towards_biters(world.events.press);
        world.game_events.push_back(
            {EventKind::bite,
             world.own<Place>().position + glm::vec3(body.radius * towards, strikes.hand_height), -towards});
        hurt_player(world, row(difficulties, world.difficulty).bite, towards);
    }
    if (world.outcome != RunOutcome::playing) {
        return;
    }
    const auto& abilities = world.own<Abilities>();
    int& medkits = world.own<Inventory>().medkits;
    if (world.controls.down(Button::heal) && medkits > 0 && health.points < abilities.most_health) {
        --medkits;
        health.points += body.medkit_health;
        world.emit(EventKind::healing);
    }
    health.points = std::min(health.points + abilities.mending * tick_seconds, abilities.most_health);
}

void move_player(World& world) {
    auto& place = world.own<Place>();
    auto& movement = world.own<Movement>();
    const auto& abilities = world.own<Abilities>();
    place.heading = world.controls.heading;
    if (world.entities.has<Manning>(world.player) || (world.siege && world.siege->lift_off)) {
        return;
    }
    const glm::vec2 stick = world.controls.stick();
    spend_stamina(movement, abilities, world.controls.down(Button::sprint) && stick != glm::vec2(0.0F));

    const float ahead = stick.x * (stick.x < 0.0F ? body.backing_speed : 1.0F);
    const glm::vec2 wish = (ahead * place.facing() + stick.y * left_of(place.facing())) *
                           (movement.sprinting ? abilities.sprint_speed : abilities.jog_speed);
    const glm::vec2 change = wish - movement.velocity;
    const float most_change = body.acceleration * tick_seconds;
    movement.velocity =
        glm::length(change) > most_change ? movement.velocity + unit(change) * most_change : wish;

    if (world.outcome == RunOutcome::playing && !world.story_state.ending) {
        const glm::vec2 move = world.events.press.resist(movement.velocity) * tick_seconds;
        const glm::vec2 reached = world.collider.slide_from(place.position, move, body.radius);
        const auto steps_before = static_cast<int>(movement.walked / body.step_length);
        movement.walked += movement.falling > 0.0F ? 0.0F : glm::distance(reached, place.ground());
        place.position = {reached, place.position.z};
        if (static_cast<int>(movement.walked / body.step_length) != steps_before) {
            world.emit(EventKind::footstep);
        }
    }
    if (!world.entities.has<Ride>(world.player)) {
        find_ground(world);
    }
    // One who leans over a ledge is still to be got at by way of the top.
    world.commands.player = world.collider.foothold(place.position, body.radius);
    world.commands.player_height = place.position.z;
}

void update_gear(World& world) {
    auto& gear = world.own<Gear>();
    if (world.controls.down(Button::torch)) {
        gear.torch = !gear.torch;
        world.emit(EventKind::torch);
    }
    if (world.controls.down(Button::night_vision)) {
        const bool works = gear.goggles || gear.charge >= body.least_charge;
        gear.goggles = works && !gear.goggles;
        world.emit(works ? EventKind::goggles : EventKind::empty_weapon);
    }
    const float change = gear.goggles ? -1.0F / body.goggle_seconds : 1.0F / body.recharge_seconds;
    gear.charge = std::clamp(gear.charge + change * tick_seconds, 0.0F, 1.0F);
    gear.goggles = gear.goggles && gear.charge > 0.0F;
}

}  // namespace shamble::rules
