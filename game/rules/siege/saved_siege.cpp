#include "game/rules/siege/saved_siege.hpp"

#include <algorithm>
#include <utility>

#include "core/error.hpp"
#include "core/text.hpp"
#include "game/rules/siege/systems.hpp"
#include "game/rules/story/systems.hpp"
#include "game/rules/systems.hpp"

namespace shamble::rules {
namespace {

std::optional<Entity> explosive_of(const World& world, std::size_t prop) {
    const auto& explosives = world.entities.all<Explosive>();
    const auto found =
        std::ranges::find(explosives, prop, [](const auto& entry) { return entry.second.prop; });
    return found == explosives.end() ? std::nullopt : std::optional(found->first);
}

const Upgrade* upgrade_named(const World& world, std::string_view name) {
    const auto upgrade = std::ranges::find(world.available_upgrades, name, &Upgrade::name);
    if (upgrade == world.available_upgrades.end()) {
        throw InputError("the saved siege has an unknown upgrade, {}", in_quotes(name));
    }
    return &*upgrade;
}

std::vector<std::string> names_of(const std::vector<const Upgrade*>& upgrades) {
    std::vector<std::string> names(upgrades.size());
    std::ranges::transform(upgrades, names.begin(), &Upgrade::name);
    return names;
}

bool could_be_built(const World& world, const SavedSiege::PlacedDefence& placed) {
    const Defence& defence = placed.defence;
    const Rectangle level{{0.0F, 0.0F}, world.level().size()};
    const bool has_area =
        glm::all(glm::greaterThan(defence.area.size(), glm::vec2(0.5F * world.level().cell_size)));
    if (defence.tool == Tool::air_strike) {
        return defence.area.size().x > 1.0F && defence.area.size().y > 1.0F;
    }
    return defence.tool != Tool::none && defence.tool != Tool::soldiers && defence.tool < Tool::remove &&
           level.contains(placed.position) && level.encloses(defence.area) &&
           (is_barrier(defence.tool) ? has_area : !placed.closed);
}

void resume_player(World& world, const SavedSiege& saved) {
    if (!saved.player.progress || !saved.player.place) {
        throw InputError("the saved siege has no player");
    }
    const Progress& progress = *saved.player.progress;
    restore(world, progress);
    for (const std::string& name : saved.upgrades) {
        world.own<Inventory>().upgrades.push_back(upgrade_named(world, name));
        world.own<Inventory>().upgrades.back()->apply(world.own<Abilities>());
    }
    for (const std::string& name : saved.offer) {
        world.offer.push_back(upgrade_named(world, name));
    }
    world.own<Health>().points = progress.health;
    world.own<Place>() = {world.collider.standing_at(*saved.player.place), saved.player.heading};
    world.offers_owed = saved.offers_owed;
    world.story_state.earlier_ticks = 0;
    world.tick = world.stats.ticks_played = progress.ticks;
}

void resume_things(World& world, const SavedSiege& saved) {
    for (const std::size_t prop : saved.exploded) {
        if (const std::optional<Entity> barrel = explosive_of(world, prop)) {
            world.entities.destroy(*barrel);
            for (const CellChange& opened : world.collider.remove_prop(prop)) {
                world.change_cells(opened);
            }
        }
    }
    for (const auto& [entity, defence] : std::map(world.entities.all<Defence>())) {
        take_away(world, entity);
    }
    for (const SavedSiege::PlacedDefence& placed : saved.defences) {
        const auto& [position, heading, defence, closed] = placed;
        if (!could_be_built(world, placed)) {
            throw InputError("the saved siege has a {} that is outside its level, or can't be built",
                             row_of(defence.tool).name);
        }
        put_down(world, Place{position, heading}, defence);
        if (Defence copy = defence; closed) {
            set_barrier_cells(world, copy, true);
        }
    }
    for (const auto& [position, pickup] : saved.pickups) {
        put_crate(world, position, pickup);
    }
}

}  // namespace

bool can_be_saved(const World& world) {
    return world.siege && !world.siege->lift_off && world.outcome == RunOutcome::playing && world.events.tick;
}

SavedSiege saved_siege(World world, const sim::Events& unread) {
    if (world.entities.has<Manning>(world.player)) {
        get_off(world);
    }
    world.events = unread;
    world.stats.kills += zombies_killed(unread);
    count_heads(world);
    wear_barriers(world);
    SavedSiege saved{.player = checkpoint_of(world, 0),
                     .upgrades = names_of(world.own<Inventory>().upgrades),
                     .offer = names_of(world.offer),
                     .offers_owed = world.offers_owed,
                     .supplies = world.toolbox.supplies.value_or(0.0),
                     .bought = world.toolbox.bought,
                     .heads = world.toolbox.heads,
                     .history = world.toolbox.history,
                     .state = world.siege.value_or(SiegeState())};
    saved.state.helicopter.reset();
    for (std::size_t prop = 0; prop < world.level().props.size(); ++prop) {
        if (world.level().props[prop].explodes && !explosive_of(world, prop)) {
            saved.exploded.push_back(prop);
        }
    }
    for (auto& [entity, defence] : world.entities.all<Defence>()) {
        defence.health = has_just_broken(world, defence) ? 0.0F : defence.health;
        const auto& place = world.entities.get<Place>(entity);
        saved.defences.push_back({place.position, place.heading, defence, is_closed(world, defence)});
    }
    for (const auto& [entity, pickup] : world.entities.all<Pickup>()) {
        if (!world.entities.has<Lifetime>(entity)) {
            saved.pickups.push_back({world.entities.get<Place>(entity).position, pickup});
        }
    }
    return saved;
}

void resume_siege(World& world, const SavedSiege& saved) {
    if (!world.siege || std::ssize(saved.state.plan) != world.siege->assaults) {
        throw InputError("the saved siege does not have the assaults of its mode");
    }
    resume_player(world, saved);
    resume_things(world, saved);
    world.toolbox.supplies = saved.supplies;
    world.toolbox.bought = saved.bought;
    world.toolbox.heads = saved.heads;
    world.toolbox.history = saved.history;
    const SiegeState fresh = *std::exchange(world.siege, saved.state);
    world.siege->horde = fresh.horde;
    world.siege->assaults = fresh.assaults;
    world.stats.wave =
        static_cast<int>(std::ranges::count_if(saved.state.plan, [&world](const Assault& assault) {
            return std::cmp_less(assault.arrival_tick, world.tick);
        }));
    world.commands = {};
    world.game_events.clear();
}

}  // namespace shamble::rules
