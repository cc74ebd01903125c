// The systems of the modes that have tools, and those of the siege's script.
#pragma once

#include "game/rules/siege/tools.hpp"
#include "game/rules/siege/tuning.hpp"

namespace shamble::rules {

/// For a script, as it begins.
void open_toolbox(World& world, std::span<const Tool> tools, std::uint32_t zombies, std::uint32_t capacity);

/// Keeps the head count and its history, and pays for kills.
void count_heads(World& world);
/// The interact button, the mounted gun and the truck.
void man_defences(World& world);
void use_tool(World& world);
void run_defences(World& world);

/// With no check and no payment.
Entity put_down(World& world, const Placement& placement);
/// The same for one from a saved game.
Entity put_down(World& world, const Place& place, const Defence& defence);
void take_away(World& world, Entity defence);
/// When its Fuse has burnt.
void blow_up_defence(World& world, Entity defence);
void get_off(World& world);

/// Whether it is a gate or a barricade, whose cells the crowd breaks.
constexpr bool is_barrier(Tool tool) {
    return tool == Tool::gate || tool == Tool::barricade;
}
/// Gives its cells the strength that its health has, or opens them.
void set_barrier_cells(World& world, Defence& barrier, bool closed);
/// Whether it is one of those, and its cells are in the crowd's way.
bool is_closed(const World& world, const Defence& defence);
/// Whether this tick's events tell that the crowd broke any of its cells.
bool has_just_broken(const World& world, const Defence& defence);
/// Damage, and a gate's swing. False once it has been broken.
bool run_barrier(World& world, Entity entity, Defence& barrier);

float trap_radius(const World& world);

/// A round that kills so many: a weak bullet, or a shell that bursts.
struct Round {
    int damage = 0;
    float burst = 0.0F;
};
Round round_for(float kills);

void put_crate(World& world, glm::vec3 position, const Pickup& pickup);
/// Notes it for the plot, and raises the alarm. It does nothing outside a siege.
void note_breach(World& world, glm::vec2 place, std::string news);
/// Holds the horde back and lets it come, and watches the two lines.
void run_assaults(World& world, SiegeState& siege);
void run_flights(World& world, SiegeState& siege);
/// Moves the last flight, also after the end.
void lift_off(World& world);
/// The tick at which a flight lands, counting them from 1.
constexpr int landing_of(int flight) {
    return ticks_in(siege_tuning.first_landing + static_cast<float>(flight - 1) * siege_tuning.flight_period);
}

inline glm::vec2 landing_place(const World& world) {
    return world.level().rescue.value_or(world.level().player_start);
}
inline Quarter quarter_of(const World& world) {
    return world.level().properties.quarter.value_or(Quarter());
}
}  // namespace shamble::rules
