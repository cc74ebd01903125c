#include "game/rules/bot/bot.hpp"

#include "game/rules/bot/senses.hpp"

namespace shamble::rules {
namespace {

// Metres from the nearest zombie.
constexpr float stands_at = 4.5F;
constexpr float backs_at = 1.5F;
constexpr float sprints_at = 1.3F;  ///< when it fights on the move

struct BotStance {
    bool stands = false;
    bool dodges = false;
    bool sprints = false;
};

BotStance choose_stance(const World& world, const Threat& threat) {
    if (world.objective.ticks_left) {
        return {.dodges = true, .sprints = threat.distance < sprints_at};
    }
    if (is_fleeing(world)) {
        return {.dodges = threat.distance < backs_at, .sprints = true};
    }
    const auto fires_steadily = [&world](const WeaponRow& weapon) {
        return weapon.bot.preference > 0 && !weapon.bot.needs_crowd &&
               has_ammunition(world, weapon_of(weapon));
    };
    if (!world.own<Inventory>().bat && std::ranges::none_of(weapons, fires_steadily)) {
        return {.dodges = threat.distance < stands_at, .sprints = threat.distance < stands_at};
    }
    const auto& movement = world.own<Movement>();
    // It moves on now and then, since a zombie that comes no nearer is not worth waiting for.
    return {.stands = threat.distance < stands_at && world.tick % ticks_in(4.0F) < ticks_in(3.0F),
            .dodges = threat.distance<backs_at, .sprints = threat.distance> 2.0F * stands_at &&
                      has_task(world, Goal::Task::reach) &&
                      movement.stamina > (movement.sprinting ? 0.6F : 0.99F)};
}

}  // namespace

Controls Bot::play(const World& world) {
    const sim::Press press = press_in_sight(world);
    const Threat threat = nearest_threat(press);
    const std::optional<Controls> on_the_walls = world.siege ? defender_.play(world, threat) : std::nullopt;
    Controls controls = on_the_walls ? *on_the_walls : play_on_foot(world, press, threat);
    controls.set(Button::heal,
                 world.own<Health>().points <= world.own<Abilities>().most_health - body.medkit_health);
    controls.set(Button::first_choice, !world.offer.empty() && world.tick % ticks_in(2.0F) == 0);
    return controls;
}

Controls Bot::play_on_foot(const World& world, const sim::Press& press, const Threat& threat) {
    Controls controls;
    glm::vec2 wish = navigator_.where_to_go(world, threat, controls);
    std::optional<glm::vec2> aim = fighter_.fight(world, threat, controls);
    if (const std::optional<glm::vec2> speaker = speaker_of(world);
        speaker && !aim && wish == glm::vec2(0.0F)) {
        // A little aside, so that the camera over its shoulder sees them.
        const glm::vec2 towards = *speaker - world.own<Place>().ground();
        aim = towards + 0.3F * left_of(towards);
    }

    const BotStance stance = choose_stance(world, threat);
    wish = stance.stands || fighter_.is_throwing() ? glm::vec2(0.0F) : navigator_.unstuck(world, wish);
    steer(world, aim.value_or(wish), stance.dodges ? safest_step(world, press, wish) : wish, controls);
    controls.set(Button::sprint, stance.sprints);
    if (const auto& place = world.own<Place>(); threat.direction != glm::vec2(0.0F)) {
        const float ground = world.collider.floor_at(place.ground() + threat.distance * threat.direction);
        controls.pitch = static_cast<std::int16_t>(
            heading_of({threat.distance, std::min(ground - place.position.z, 0.0F)}));
    }
    return controls;
}

}  // namespace shamble::rules
