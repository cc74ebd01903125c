#include "game/rules/siege/tools.hpp"

#include <algorithm>
#include <cmath>

#include "game/rules/siege/systems.hpp"
#include "game/rules/systems.hpp"

namespace shamble::rules {
namespace {

/// By Tool.
constexpr std::array<ToolRow, tool_count> tool_rows{{
    // name, title, help, price, dearer, paints
    {"none", "", "", 0},
    {"gate", "Gate", "Shuts a gateway. Use it again to repair, open or shut one", 80, 3},
    {"barricade", "Barricade", "Holds them where you want them. Guns fire over it", 15, 1},
    {"turret", "Turret", "Shoots the nearest. The dead heap into ramps", 50, 7},
    {"fire_trap", "Fire trap", "Lights a crowd that steps on it, six times. Fire spreads", 45, 8},
    {"lure", "Lure", "Draws the horde for a while", 30, 12},
    {"soldiers", "Soldiers", "They hold their ground, until they are bitten", 40, 7},
    {"mounted_gun", "Mounted gun", "For you to fire", 70, 10},
    {"tanker", "Fuel tanker", "Goes up when they swarm it, or you shoot it", 70, 12},
    {"truck", "Truck", "Drive through them. Gates open for it", 100, 20},
    {"air_strike", "Air strike", "Three seconds away. It spares nobody", 130, 15},
    {"remove", "Remove", "Gives back half of what is left", 0},
    {"zombies", "Zombies", "They hunt the living, or else you", 0, 0, true},
    {"civilians", "Civilians", "They flee, and turn when they are bitten", 0, 0, true},
    {"outbreak", "Outbreak", "Five runners", 0},
}};

void paint(World& world, const Placement& placement) {
    const float growth = world.toolbox.growth;
    const HeadCount& heads = world.toolbox.heads;
    sim::Spawn spawn{.area = placement.area.value_or(
                         grown({placement.position, placement.position}, 0.7F * placement.reach)),
                     .count = static_cast<std::uint32_t>(30.0F * growth * growth),
                     .chasing = true,
                     .sealed_too = true,
                     .group = sim::no_group};
    if (placement.tool == Tool::zombies) {
        spawn.group = heads.civilians + heads.soldiers > 0 ? sim::no_group : std::uint8_t{attacking};
    } else if (placement.tool == Tool::civilians) {
        spawn.kind = sim::Kind::civilian;
        spawn.chasing = false;
    } else if (placement.tool == Tool::soldiers) {
        spawn.kind = sim::Kind::soldier;
        spawn.count = static_cast<std::uint32_t>(std::round(defence_tuning.squad * growth));
    } else {
        spawn.kind = sim::Kind::runner;
        spawn.count = 5;
    }
    world.commands.spawns.push_back(spawn);
}

void work_on(World& world, Entity entity, const Placement& placement) {
    auto& defence = world.entities.get<Defence>(entity);
    if (placement.tool == Tool::remove) {
        take_away(world, entity);
    } else if (defence.tool == Tool::tanker) {
        world.entities.add(entity, Fuse{});
    } else if (defence.health < 1.0F || defence.tool != Tool::gate) {
        defence.health = 1.0F;
        defence.spent = 0.0F;
        if (is_closed(world, defence)) {
            set_barrier_cells(world, defence, true);
        }
    } else {
        defence.open = !defence.open;
    }
}

}  // namespace

const ToolRow& row_of(Tool tool) {
    return row(tool_rows, tool);
}

int price_of(const World& world, Tool tool) {
    const Toolbox& toolbox = world.toolbox;
    const auto first = static_cast<float>(row_of(tool).price);
    const auto rise = static_cast<float>(row_of(tool).dearer * row(toolbox.bought, tool));
    // An air strike grows with the horde, and so would pay for itself.
    const float price =
        tool == Tool::air_strike ? (first + rise) * toolbox.growth : first + rise / toolbox.growth;
    return toolbox.supplies ? static_cast<int>(price) : 0;
}

void open_toolbox(World& world, std::span<const Tool> tools, std::uint32_t zombies, std::uint32_t capacity) {
    world.toolbox = {.tools = tools,
                     .growth = siege_growth(zombies),
                     .heart = world.level().player_start,
                     .capacity = capacity,
                     .heads = {.zombies = zombies}};
    world.follows_heights = true;
}

void count_heads(World& world) {
    Toolbox& toolbox = world.toolbox;
    const sim::Events& events = world.events;
    if (toolbox.tools.empty() || !events.tick || world.outcome != RunOutcome::playing) {
        return;
    }
    HeadCount& heads = toolbox.heads;
    heads.civilians = row(events.alive_by_kind, sim::Kind::civilian);
    heads.soldiers = row(events.alive_by_kind, sim::Kind::soldier);
    heads.zombies = events.alive - heads.civilians - heads.soldiers;
    heads.saved += events.arrivals;
    if (*events.tick % sim::ticks_per_second == 0) {
        toolbox.history.push_back(heads);
    }
    if (toolbox.supplies && world.siege) {
        *toolbox.supplies += double{row(siege_difficulties, world.difficulty).for_the_horde} *
                             toolbox.growth * std::sqrt(toolbox.growth) * zombies_killed(events) /
                             std::max(world.siege->horde, 1U);
    }
}

void use_tool(World& world) {
    const ToolUse use = world.controls.use;
    if (use.tool == Tool::none) {
        return;
    }
    const Placement placement = plan_use(world, use.tool, use.point());
    if (!placement.refusal.empty()) {
        world.emit(EventKind::refused, std::string(placement.refusal));
        return;
    }
    if (world.toolbox.supplies) {
        *world.toolbox.supplies -= placement.price;
    }
    if (placement.subject) {
        work_on(world, *placement.subject, placement);
    } else {
        ++row(world.toolbox.bought, use.tool);
        if (use.tool == Tool::soldiers || use.tool > Tool::remove) {
            paint(world, placement);
        } else {
            put_down(world, placement);
        }
    }
    if (!row_of(use.tool).paints) {
        world.game_events.push_back({.kind = EventKind::built, .position = placement.position});
    }
}

}  // namespace shamble::rules
