#include "game/rules/story/goals.hpp"

namespace shamble::rules {

bool provides_bat(const Story& story) {
    return std::ranges::count(story.supplies, "bat", &Supply::item) > 0 ||
           std::ranges::any_of(all_deeds(story), [](const Deed& deed) {
               return deed.verb == Deed::Verb::give && deed.target == "bat";
           });
}

bool has_waves_in_wait(const World& world) {
    const auto sends = [](const Deed& deed) { return deed.verb == Deed::Verb::send; };
    for (std::size_t index = 0; index < world.drama.entered.size(); ++index) {
        if (!world.drama.entered[index] && std::ranges::any_of(world.story().triggers[index].deeds, sends)) {
            return true;
        }
    }
    return std::ranges::any_of(world.entities.all<Friend>(), [&](const auto& one) {
        return !one.second.met && std::ranges::any_of(one.second.part->deeds, sends);
    });
}

std::optional<Entity> subject_of(const World& world, const Goal& goal) {
    return goal.task == Goal::Task::talk   ? entity_named<Friend>(world, goal.target)
           : goal.task == Goal::Task::take ? entity_named<Stock>(world, goal.target)
           : goal.task == Goal::Task::open ? entity_named<Gate>(world, goal.target)
                                           : std::nullopt;
}

std::optional<std::size_t> trigger_of(const World& world, const Goal& goal) {
    return goal.task == Goal::Task::reach ? index_named(world.story().triggers, goal.target) : std::nullopt;
}

bool has_used(const World& world, std::string_view item) {
    const auto& inventory = world.own<Inventory>();
    const auto& arms = world.own<Arms>();
    if (const std::optional<Weapon> weapon = weapon_named(item)) {
        return (arms.weapon == *weapon && arms.cooldown > 0) ||
               row(inventory.ammunition, *weapon).value_or(0) == 0;
    }
    if (item == "medkit") {
        return world.controls.down(Button::heal) || inventory.medkits == 0 ||
               world.own<Health>().points >= world.own<Abilities>().most_health;
    }
    return item != "bat" || !inventory.bat || arms.swing > 0;
}

std::optional<glm::vec2> pass_over(World& world, const Goal& goal) {
    perform(world, goal.on_start, Tense::passed);
    std::optional<glm::vec2> place;
    if (const std::optional<std::size_t> trigger = trigger_of(world, goal)) {
        place = world.story().triggers[*trigger].box.centre();
        world.drama.entered[*trigger] = true;
        perform(world, world.story().triggers[*trigger].deeds, Tense::passed);
    } else if (const std::optional<Entity> subject = subject_of(world, goal)) {
        const Place at = world.entities.get<Place>(*subject);
        place = at.ground();
        if (goal.task == Goal::Task::open) {
            set_door(world, *subject, true);
        } else if (goal.task == Goal::Task::take) {
            const Supply& supply = *world.entities.get<Stock>(*subject).part;
            give(world, supply.item, supply.count);
            world.entities.destroy(*subject);
        } else if (auto& person = world.entities.get<Friend>(*subject); !std::exchange(person.met, true)) {
            place = world.collider.slide(at.ground(), 1.5F * at.facing(), body.radius);
            perform(world, person.part->deeds, Tense::passed);
        }
    }
    perform(world, goal.on_done, Tense::passed);
    return place;
}

}  // namespace shamble::rules
