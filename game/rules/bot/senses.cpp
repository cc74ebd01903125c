#include "game/rules/bot/senses.hpp"

#include <algorithm>

namespace shamble::rules {
namespace {

constexpr int bot_turn_a_tick = quarter_turn / 10;
constexpr float wary_range = 4.0F;  ///< metres
constexpr float fear = 1.3F;

}  // namespace

float density_at(const World& world, glm::vec2 point) {
    const sim::DensityMap* map = world.events.density.get();
    if (map == nullptr || map->zombies.empty()) {
        return 0.0F;
    }
    const glm::ivec2 cell = glm::clamp(glm::ivec2(point / map->cell_size), glm::ivec2(0), map->cells - 1);
    return static_cast<float>(map->zombies[cell.y * map->cells.x + cell.x]) /
           (map->cell_size * map->cell_size);
}

sim::Press press_in_sight(const World& world) {
    sim::Press press = world.events.press;
    const glm::vec2 here = world.own<Place>().ground();
    for (std::size_t octant = 0; octant < sim::Press::octants; ++octant) {
        const glm::vec2 ahead = octant_direction(octant);
        const float distance = press.nearest[octant].value_or(0.0F);
        const bool seen =
            press.mass[octant] > 0.0F || std::ranges::any_of(std::array{0.0F, -0.3F, 0.3F}, [&](float aside) {
                return world.collider.clear_between(here,
                                                    here + distance * unit(ahead + aside * left_of(ahead)));
            });
        if (!seen) {
            press.nearest[octant].reset();
        }
    }
    return press;
}

Threat nearest_threat(const sim::Press& press) {
    Threat threat;
    for (std::size_t octant = 0; octant < sim::Press::octants; ++octant) {
        if (const float distance = press.nearest[octant].value_or(threat.distance);
            distance < threat.distance) {
            threat = {octant_direction(octant), distance};
        }
    }
    return threat;
}

glm::vec2 safest_step(const World& world, const sim::Press& press, glm::vec2 wish) {
    const glm::vec2 here = world.own<Place>().ground();
    glm::vec2 shove = wish;
    for (std::size_t octant = 0; octant < sim::Press::octants; ++octant) {
        const float nearness = 1.0F - press.nearest[octant].value_or(wary_range) / wary_range;
        shove -= octant_direction(octant) * fear * (std::max(nearness, 0.0F) + 0.3F * press.mass[octant]);
    }
    glm::vec2 best(0.0F);
    float best_gain = 0.15F;
    for (int way = 0; way < 16 && shove != glm::vec2(0.0F); ++way) {
        const glm::vec2 step = direction_of(static_cast<Heading>(way * quarter_turn / 4));
        const float gain =
            glm::dot(world.collider.slide_from(world.own<Place>().position, step, body.radius) - here, shove);
        if (gain > best_gain) {
            best_gain = gain;
            best = step;
        }
    }
    return best;
}

void steer(const World& world, glm::vec2 look, glm::vec2 step, Controls& controls) {
    controls.heading = world.own<Place>().heading;
    if (look != glm::vec2(0.0F)) {
        controls.heading +=
            std::clamp(turn_between(controls.heading, heading_of(look)), -bot_turn_a_tick, bot_turn_a_tick);
    }
    const glm::vec2 facing = direction_of(controls.heading);
    controls.set_stick({glm::dot(step, facing), glm::dot(step, left_of(facing))});
}

bool has_task(const World& world, Goal::Task task) {
    return world.goal() != nullptr && world.goal()->task == task;
}

std::optional<glm::vec2> speaker_of(const World& world) {
    const std::optional<Entity> person = world.story_state.talked_to;
    return person && !world.story_state.lines.empty()
               ? std::optional(world.entities.get<Place>(*person).ground())
               : std::nullopt;
}

bool has_ammunition(const World& world, Weapon weapon) {
    return row(world.own<Inventory>().ammunition, weapon).value_or(0) > 0;
}

bool select_weapon(const World& world, Weapon weapon, Controls& controls) {
    const bool in_hand = world.own<WeaponState>().weapon == weapon;
    controls.set(Button::next_weapon, !in_hand && world.tick % ticks_a_thought == 0);
    return in_hand;
}

glm::vec2 sweeping(const World& world, glm::vec2 octant) {
    const float sweep = static_cast<float>(std::abs(static_cast<int>(world.tick % 60) - 30) - 15) / 45.0F;
    return octant + sweep * left_of(octant);
}

}  // namespace shamble::rules
