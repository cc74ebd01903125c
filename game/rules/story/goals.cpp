#include "game/rules/story/goals.hpp"

namespace shamble::rules {

bool provides_bat(const Story& story) {
    return std::ranges::count(story.supplies, "bat", &Supply::item) > 0 ||
           std::ranges::any_of(all_deeds(story), [](const Deed& deed) {
               return deed.verb == Deed::Verb::give && deed.target == "bat";
           });
}

bool has_unsent_waves(const World& world) {
    const auto sends = [](const Deed& deed) { return deed.verb == Deed::Verb::send; };
    for (std::size_t index = 0; index < world.story_state.entered.size(); ++index) {
        if (!world.story_state.entered[index] &&
            std::ranges::any_of(world.story().triggers[index].deeds, sends)) {
            return true;
        }
    }
    return std::ranges::any_of(world.entities.all<Friend>(), [&](const auto& one) {
        return !one.second.met && std::ranges::any_of(one.second.part->deeds, sends);
    });
}

std::optional<Entity> subject_of(const World& world, const Goal& goal) {
    return goal.task == Goal::Task::talk   ? entity_named<Friend>(world, goal.target)
           : goal.task == Goal::Task::take ? entity_named<PlacedSupply>(world, goal.target)
           : goal.task == Goal::Task::open ? entity_named<DoorState>(world, goal.target)
                                           : std::nullopt;
}

std::optional<std::size_t> trigger_of(const World& world, const Goal& goal) {
    return goal.task == Goal::Task::reach ? index_named(world.story().triggers, goal.target) : std::nullopt;
}

bool has_used(const World& world, std::string_view item) {
    const auto& inventory = world.own<Inventory>();
    const auto& weapon_state = world.own<WeaponState>();
    if (const std::optional<Weapon> weapon = world.weapon_named(item)) {
        return (weapon_state.weapon == *weapon && weapon_state.cooldown > 0) ||
               row(inventory.ammunition, *weapon).value_or(0) == 0;
    }
    if (item == "medkit") {
        return world.controls.down(Button::heal) || inventory.medkits == 0 ||
               world.own<Health>().points >= world.own<Abilities>().most_health;
    }
    return item != "bat" || !inventory.bat || weapon_state.swing > 0;
}

std::optional<glm::vec2> skip_goal(World& world, const Goal& goal) {
    run_deeds(world, goal.on_start, Playback::fast_forward);
    std::optional<glm::vec2> place;
    if (const std::optional<std::size_t> trigger = trigger_of(world, goal)) {
        place = world.story().triggers[*trigger].box.centre();
        world.story_state.entered[*trigger] = true;
        run_deeds(world, world.story().triggers[*trigger].deeds, Playback::fast_forward);
    } else if (const std::optional<Entity> subject = subject_of(world, goal)) {
        const Place at = world.entities.get<Place>(*subject);
        place = at.ground();
        if (goal.task == Goal::Task::open) {
            set_door(world, *subject, true);
        } else if (goal.task == Goal::Task::take) {
            const Supply& supply = *world.entities.get<PlacedSupply>(*subject).part;
            give(world, supply.item, supply.count);
            world.entities.destroy(*subject);
        } else if (auto& person = world.entities.get<Friend>(*subject); !std::exchange(person.met, true)) {
            place = world.collider.slide(at.ground(), 1.5F * at.facing(), body.radius);
            run_deeds(world, person.part->deeds, Playback::fast_forward);
        }
    }
    run_deeds(world, goal.on_done, Playback::fast_forward);
    return place;
}

}  // namespace shamble::rules
