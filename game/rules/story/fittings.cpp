// Doors and sounds, and the button that works doors and starts talks.
#include "game/rules/story/systems.hpp"
#include "level/story/doorway.hpp"

namespace shamble::rules {
namespace {

constexpr Cell shut_door{.wall = 12, .blocks_walking = true, .blocks_sight = true, .hidden = true};

bool stands_in(const World& world, const Doorway& doorway) {
    const float cell_size = world.level().cell_size;
    const glm::vec2 player = world.own<Place>().ground();
    const glm::vec2 nearest = glm::clamp(player, glm::vec2(doorway.first_cell) * cell_size,
                                         glm::vec2(doorway.first_cell + doorway.cells) * cell_size);
    return glm::distance(nearest, player) < 0.5F * body.radius;
}

Prompt door_prompt(const World& world, Entity entity, const Gate& gate) {
    if (can_open(world, gate)) {
        return {entity, gate.part->key.empty() ? "Open" : "Open with the " + gate.part->key};
    }
    const bool barred = gate.part->barred && world.drama.told;
    return {entity, barred ? "It won't open" : "Locked: it needs the " + gate.part->key, false};
}

bool is_wanted(const World& world, const Person& person) {
    const Goal* goal = world.goal();
    return goal != nullptr && goal->task == Goal::Task::talk && goal->target == person.id;
}

/// Of what is within reach, the nearest and most nearly ahead.
std::optional<Prompt> find_prompt(const World& world) {
    const auto& player = world.own<Place>();
    std::optional<Prompt> best;
    float least_cost = 0.0F;
    const auto consider = [&](Entity entity, float thickness, const auto& make_prompt) {
        const glm::vec2 offset = world.entities.get<Place>(entity).ground() - player.ground();
        const float distance = glm::length(offset);
        if (distance > story_tuning.arms_length ||
            !world.collider.clear_between(
                player.ground(), player.ground() + unit(offset) * std::max(distance - thickness, 0.0F))) {
            return;
        }
        Prompt prompt = make_prompt();
        const float cost =
            distance - glm::dot(unit(offset), player.facing()) + (prompt.possible ? 0.0F : 10.0F);
        if (!best || cost < least_cost) {
            least_cost = cost;
            best = std::move(prompt);
        }
    };
    for (const auto& door : world.entities.all<Gate>()) {
        if (!door.second.open) {
            consider(door.first, 0.5F * Door::width + 0.5F * world.level().cell_size,
                     [&] { return door_prompt(world, door.first, door.second); });
        }
    }
    for (const auto& one : world.entities.all<Friend>()) {
        const Person& person = *one.second.part;
        if ((!one.second.met && !person.deeds.empty()) ||
            (is_wanted(world, person) && world.drama.talked_to != one.first)) {
            consider(one.first, 0.0F, [&] {
                return Prompt{one.first, person.name.empty() ? "Talk" : "Talk to " + person.name};
            });
        }
    }
    return best;
}

}  // namespace

void furnish(World& world) {
    const Level& level = world.level();
    for (const Door& door : level.story->doors) {
        const Doorway doorway(door, level.grid());
        world.entities.create(Place{{doorway.centre, 0.0F}, heading_of(doorway.through)},
                              Gate{.part = &door, .open = door.open, .swing = door.open ? 1.0F : 0.0F});
    }
    for (const Supply& supply : level.story->supplies) {
        constexpr Glow glint{.colour = {1.1F, 1.0F, 0.6F}, .range = 3.0F, .height = 0.8F};
        const float lift = supply.position.z < 0.1F ? 0.25F : 0.0F;
        const float scale = supply.item == "x_ray" ? 0.4F : 1.2F;  // Its model is of a monitor on a stand.
        world.entities.create(Place{supply.position + glm::vec3(0.0F, 0.0F, lift)}, Stock{&supply}, glint,
                              Model{std::string(model_of_item(supply.item)), scale});
    }
    for (const SoundSource& source : level.story->sounds) {
        if (const std::optional<audio::Sound> sound = audio::sound_named(source.sound)) {
            world.entities.create(Place{source.position}, Voice{*sound});
        }
    }
    for (const Person& person : level.story->people) {
        world.entities.create(
            Place{{person.position, 0.0F}, heading_of(direction_of_degrees(person.heading))},
            Friend{&person});
    }
    world.drama.entered.resize(level.story->triggers.size());
}

bool can_open(const World& world, const Gate& gate) {
    const std::vector<std::string>& keys = world.own<Inventory>().keys;
    const std::string& key = gate.part->key;
    const auto holds_key = [&] {
        const auto& inventory = world.own<Inventory>();
        const std::optional<Weapon> weapon = weapon_named(key);
        return weapon ? row(inventory.ammunition, *weapon).has_value()
                      : (key == "bat" && inventory.bat) || (key == "medkit" && inventory.medkits > 0) ||
                            std::ranges::count(keys, key) > 0;
    };
    return !(gate.part->barred && world.drama.told) && (key.empty() || holds_key());
}

void set_door(World& world, Entity door, bool open) {
    auto& gate = world.entities.get<Gate>(door);
    if (gate.open == open) {
        return;
    }
    const auto& place = world.entities.get<Place>(door);
    gate.open = open;
    if (open && gate.swing == 0.0F) {
        gate.backwards = glm::dot(world.own<Place>().ground() - place.ground(), place.facing()) > 0.0F;
    }
    world.drama.ways_changed += can_open(world, gate) ? 0 : 1;
    world.happenings.push_back({Cause::door, {place.ground(), 1.2F}});
}

void interact(World& world) {
    Drama& drama = world.drama;
    drama.prompt = world.outcome == Outcome::playing && !drama.ending ? find_prompt(world) : std::nullopt;
    if (!world.controls.down(Button::interact)) {
        return;
    }
    if (drama.prompt && drama.prompt->possible) {
        const Entity subject = drama.prompt->subject;
        drama.prompt.reset();
        if (world.entities.has<Gate>(subject)) {
            set_door(world, subject, true);
            return;
        }
        drama.talked_to = subject;
        if (auto& person = world.entities.get<Friend>(subject); !std::exchange(person.met, true)) {
            perform(world, person.part->deeds);
        }
    } else if (!drama.lines.empty()) {
        drama.end_line();
    } else if (drama.prompt) {
        world.tell(Cause::empty_weapon);
    }
}

void work_doors(World& world) {
    for (auto& [entity, gate] : world.entities.all<Gate>()) {
        if (gate.blocking == gate.open) {
            // A door waits for the player to get out of its way.
            const Doorway doorway(*gate.part, world.level().grid());
            if (gate.open || !stands_in(world, doorway)) {
                gate.blocking = !gate.open;
                world.change_cells({doorway.first_cell, doorway.cells, gate.open ? Cell() : shut_door});
            }
        }
        const float step = tick_seconds / story_tuning.door_seconds;
        gate.swing = std::clamp(gate.swing + (gate.blocking ? -step : step), 0.0F, 1.0F);
    }
}

}  // namespace shamble::rules
