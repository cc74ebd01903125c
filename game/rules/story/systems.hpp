// The systems that bring a level's story parts to life in every mode, and what they share with the story's
// script. A reference that names nothing is ignored, so that a level can be tried while it is being made.
#pragma once

#include <algorithm>
#include <span>
#include <utility>

#include "game/rules/world.hpp"

namespace shamble::rules {

/// Makes the entities of the level's doors, supplies, sounds and people.
void create_story_entities(World& world);

/// Finds the prompt, and does what it says at the button.
void interact(World& world);
/// Swings them, and keeps the terrain and the crowd in step with them.
void update_doors(World& world);
void collect_supplies(World& world);
void move_friends(World& world);
void update_dialogue(World& world);
void send_waves(World& world);
void drive(World& world);

/// `fast_forward` is for skipping ahead: deeds leave their lasting marks at once, and nothing is said or
/// sent.
enum class Playback : std::uint8_t { live, fast_forward };
void run_deeds(World& world, std::span<const Deed> deeds, Playback playback = Playback::live);

/// Of every person, trigger and objective.
std::vector<Deed> all_deeds(const Story& story);

/// Whether the player could open it now.
bool can_open(const World& world, const DoorState& door);
void set_door(World& world, Entity entity, bool open);

/// Moves what fits into the inventory, and says what that was.
std::string give(World& world, const std::string& item, int count);
ItemModel model_of_item(std::string_view item);

/// With no place, they follow the player.
void send_friend(World& world, Entity person, std::optional<glm::vec2> place);

void set_gait(World& world, Gait gait);
/// The road before the vehicle in which the present objective ends, if it ends in one that has a road.
std::optional<Rectangle> road_of_ride(const World& world);
void begin_wave(World& world, std::size_t wave);
/// The most zombies that a story sends in all, in a run with a horde of that size.
std::uint64_t zombies_in(const Story& story, std::uint32_t horde);
/// The largest horde whose shares the waves' areas hold. Nothing if no wave takes a share.
std::optional<std::uint32_t> horde_room(const Story& story);

/// The player's way to within `reach` of a place, round props and through the doors that they can open. It is
/// known only about as far out as `from`.
Route route_to(const World& world, glm::vec2 place, float reach, glm::vec2 from);
/// The nearest point in sight of `point` where a body has room, if there is one within some metres.
std::optional<glm::vec2> free_spot_near(const Collider& collider, glm::vec2 point);

Checkpoint checkpoint_of(const World& world, std::size_t goal);
void restore(World& world, const Progress& progress);

/// The DoorState, PlacedSupply or Friend of the part with an id, while there is one.
template <typename Component>
std::optional<Entity> entity_named(const World& world, std::string_view id) {
    for (const auto& [entity, component] : world.entities.all<Component>()) {
        if (!id.empty() && component.part->id == id) {
            return entity;
        }
    }
    return std::nullopt;
}

}  // namespace shamble::rules
