// Doors and sounds, and the button that works doors and starts talks.
#include "game/rules/story/systems.hpp"
#include "level/story/doorway.hpp"

namespace shamble::rules {
namespace {

bool stands_in(const World& world, const Doorway& doorway) {
    const float cell_size = world.level().cell_size;
    const glm::vec2 player = world.own<Place>().ground();
    const glm::vec2 nearest = glm::clamp(player, glm::vec2(doorway.first_cell) * cell_size,
                                         glm::vec2(doorway.first_cell + doorway.cells) * cell_size);
    return glm::distance(nearest, player) < 0.5F * body.radius;
}

Prompt door_prompt(const World& world, Entity entity, const DoorState& door) {
    if (can_open(world, door)) {
        return {entity, door.part->key.empty() ? "Open" : "Open with the " + door.part->key};
    }
    const bool barred = door.part->barred && world.switches.doors_stay_barred;
    return {entity, barred ? "It won't open" : "Locked: it needs the " + door.part->key, false};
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
            std::abs(world.entities.get<Place>(entity).position.z - player.position.z) > body.height ||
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
    for (const auto& door : world.entities.all<DoorState>()) {
        if (!door.second.open) {
            consider(door.first, 0.5F * Door::width + 0.5F * world.level().cell_size,
                     [&] { return door_prompt(world, door.first, door.second); });
        }
    }
    for (const auto& one : world.entities.all<Friend>()) {
        const Person& person = *one.second.part;
        if ((!one.second.met && !person.deeds.empty()) ||
            (is_wanted(world, person) && world.story_state.talked_to != one.first)) {
            consider(one.first, 0.0F, [&] {
                return Prompt{one.first, person.name.empty() ? "Talk" : "Talk to " + person.name};
            });
        }
    }
    return best;
}

}  // namespace

void create_story_entities(World& world) {
    const Level& level = world.level();
    for (const Door& door : level.story->doors) {
        const Doorway doorway(door, level.grid());
        world.entities.create(Place{world.collider.standing_at(doorway.centre), heading_of(doorway.through)},
                              DoorState{.part = &door, .open = door.open, .swing = door.open ? 1.0F : 0.0F});
    }
    for (const Supply& supply : level.story->supplies) {
        constexpr Glow glint{.colour = {1.1F, 1.0F, 0.6F}, .range = 3.0F, .height = 0.8F};
        const float floor = world.collider.floor_at(supply.position);
        const float height = supply.position.z < floor + 0.1F ? floor + 0.25F : supply.position.z;
        const ItemModel model = model_of_item(supply.item);
        world.entities.create(Place{{glm::vec2(supply.position), height}}, PlacedSupply{&supply}, glint,
                              PropModel{std::string(model.name), model.scale});
    }
    for (const SoundSource& source : level.story->sounds) {
        world.entities.create(Place{source.position}, SoundLoop{source.sound});
    }
    for (const Person& person : level.story->people) {
        world.entities.create(Place{world.collider.standing_at(person.position),
                                    heading_of(direction_of_degrees(person.heading))},
                              Friend{&person});
    }
    world.story_state.entered.resize(level.story->triggers.size());
}

bool can_open(const World& world, const DoorState& door) {
    const std::vector<std::string>& keys = world.own<Inventory>().keys;
    const std::string& key = door.part->key;
    const auto holds_key = [&] {
        const auto& inventory = world.own<Inventory>();
        const std::optional<Weapon> weapon = world.weapon_named(key);
        return std::ranges::count(keys, key) > 0 || (weapon && row(inventory.ammunition, *weapon)) ||
               (key == "bat" && inventory.bat) || (key == "medkit" && inventory.medkits > 0);
    };
    return !(door.part->barred && world.switches.doors_stay_barred) && (key.empty() || holds_key());
}

void set_door(World& world, Entity entity, bool open) {
    auto& door = world.entities.get<DoorState>(entity);
    if (door.open == open || door.broken()) {
        return;
    }
    const auto& place = world.entities.get<Place>(entity);
    door.open = open;
    if (open && door.swing == 0.0F) {
        door.backwards = glm::dot(world.own<Place>().ground() - place.ground(), place.facing()) > 0.0F;
    }
    world.story_state.access_changes += can_open(world, door) ? 0 : 1;
    world.game_events.push_back({EventKind::door, {place.ground(), place.position.z + 1.2F}});
}

void interact(World& world) {
    StoryState& story_state = world.story_state;
    story_state.prompt =
        world.outcome == RunOutcome::playing && !story_state.ending ? find_prompt(world) : std::nullopt;
    if (!world.controls.down(Button::interact)) {
        return;
    }
    if (story_state.prompt && story_state.prompt->possible) {
        const Entity subject = story_state.prompt->subject;
        story_state.prompt.reset();
        if (world.entities.has<DoorState>(subject)) {
            set_door(world, subject, true);
            return;
        }
        story_state.talked_to = subject;
        if (auto& person = world.entities.get<Friend>(subject); !std::exchange(person.met, true)) {
            run_deeds(world, person.part->deeds);
        }
    } else if (!story_state.lines.empty()) {
        story_state.end_line();
    } else if (story_state.prompt) {
        world.emit(EventKind::empty_weapon);
    }
}

void update_doors(World& world) {
    for (auto& [entity, door] : world.entities.all<DoorState>()) {
        if (door.blocking == door.open) {
            // A door waits for the player to get out of its way.
            const Doorway doorway(*door.part, world.level().grid());
            if (door.open || !stands_in(world, doorway)) {
                door.blocking = !door.open;
                const Cell shut = shut_door_cell(world.level(), *door.part, world.switches.besieged);
                world.change_cells({doorway.first_cell, doorway.cells, door.open ? shut.broken() : shut});
                // The crowd counts its damage anew once it has moved.
                door.damage = 0.0F;
                std::erase_if(world.barriers,
                              [&](const auto& entry) { return entry.second.area.contains(doorway.centre); });
            }
        }
        const float step = tick_seconds / story_tuning.door_seconds;
        door.swing = std::clamp(door.swing + (door.blocking ? -step : step), 0.0F, 1.0F);
    }
}

}  // namespace shamble::rules
