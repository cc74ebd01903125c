#include "game/rules/rules.hpp"

#include "core/trace.hpp"
#include "game/rules/perks.hpp"
#include "game/rules/siege/systems.hpp"
#include "game/rules/story/systems.hpp"
#include "game/rules/systems.hpp"

namespace shamble::rules {

Rules::Rules(World world, std::unique_ptr<Script> script)
    : world_(std::move(world)), script_(std::move(script)) {
    script_->begin(world_);
}

const sim::Commands& Rules::tick(const Controls& controls, sim::Events events) {
    const trace::Scope scope("rules");
    World& world = world_;
    const bool playing = world.outcome == RunOutcome::playing;
    const bool leaving = world.story_state.ending || (world.siege && world.siege->lift_off);
    world.controls = playing && !leaving ? controls : Controls{.heading = world.own<Place>().heading};
    world.events = std::move(events);
    world.commands = {};
    world.game_events.clear();
    for (auto& [entity, place] : world.entities.all<Place>()) {
        place.previous = place.position;
    }

    resolve_attacks(world);
    use_perks(world);
    count_heads(world);
    wear_barriers(world);
    suffer_crush(world);
    update_health(world);
    choose_upgrades(world);
    interact(world);
    update_doors(world);
    move_player(world);
    man_defences(world);
    drive(world);
    move_friends(world);
    update_gear(world);
    use_weapons(world);
    use_tool(world);
    run_defences(world);
    fly_projectiles(world);
    burn_fuses(world);
    burn_ground_fires(world);
    drop_supplies(world);
    collect_pickups(world);
    collect_supplies(world);
    update_dialogue(world);
    send_waves(world);
    age_entities(world);
    lift_off(world);
    if (world.outcome == RunOutcome::playing) {
        script_->update(world);
    }

    ++world.tick;
    if (world.story_state.ending) {
        ++*world.story_state.ending;
    }
    world.stats.ticks_played += playing ? 1 : 0;
    return world.commands;
}

void age_entities(World& world) {
    std::vector<Entity> expired;
    for (auto& [entity, lifetime] : world.entities.all<Lifetime>()) {
        if (++lifetime.age > lifetime.ticks) {
            expired.push_back(entity);
        }
    }
    for (const Entity entity : expired) {
        world.entities.destroy(entity);
    }
}

}  // namespace shamble::rules
