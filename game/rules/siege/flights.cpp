// The helicopters that take the civilians out, and at last the player.
#include <algorithm>
#include <cmath>

#include "game/rules/siege/systems.hpp"
#include "game/rules/systems.hpp"

namespace shamble::rules {
namespace {

constexpr Glow searchlight{.colour = {40.0F, 42.0F, 46.0F}, .range = 30.0F, .height = 7.0F};
constexpr glm::vec3 way_in{-25.0F, -70.0F, 60.0F};  ///< where one is first seen, from the pad
constexpr int boarding_period = 15;                 ///< ticks

/// `offset` is from the pad.
void put_helicopter(World& world, SiegeState& siege, glm::vec3 offset) {
    const glm::vec3 position = world.collider.standing_at(landing_place(world)) + offset;
    if (!siege.helicopter) {
        siege.helicopter =
            world.entities.create(Place{position, heading_of(-glm::vec2(way_in))}, PropModel{"helicopter"},
                                  searchlight, SoundLoop{"helicopter"});
    }
    world.entities.get<Place>(*siege.helicopter).position = position;
}

/// It comes in over the roofs and sinks, and leaves the same way.
void fly(World& world, SiegeState& siege, int ticks_off_the_ground) {
    const float away = static_cast<float>(ticks_off_the_ground) / ticks_in(siege_tuning.approach_seconds);
    if (away < 1.0F) {
        put_helicopter(world, siege, way_in * glm::vec3(glm::vec2(away * away * away * away), away * away));
    } else if (siege.helicopter) {
        world.entities.destroy(*siege.helicopter);
        siege.helicopter.reset();
    }
}

sim::Order order_for_civilians(const SiegeState& siege, std::uint32_t end_id) {
    return {passengers, siege.first_civilian, end_id - 1, the_living};
}

void take_passengers(World& world, SiegeState& siege) {
    if (siege.seats > 0 && world.tick % boarding_period == 0) {
        const glm::vec2 pad = landing_place(world);
        sim::Order order = order_for_civilians(siege, siege.end_civilian);
        order.area = grown({pad, pad}, 0.5F + world.toolbox.growth);
        order.leaves = true;
        world.commands.orders.push_back(order);
    }
}

void take_player(World& world, SiegeState& siege) {
    const auto& player = world.own<Place>();
    const bool there = glm::distance(player.position, world.collider.standing_at(landing_place(world))) <
                       run_tuning.boarding_radius;
    siege.boarding_ticks = std::max(siege.boarding_ticks + (there ? 1 : -1), 0);
    if (siege.boarding_ticks >= ticks_in(run_tuning.boarding_seconds)) {
        if (world.entities.has<Manning>(world.player)) {
            get_off(world);
        }
        world.entities.add(world.player, Hidden{});
        world.own<Health>().immortal = true;
        world.offer.clear();
        siege.lift_off = 0;
    }
}

}  // namespace

void run_flights(World& world, SiegeState& siege) {
    const auto tick = static_cast<int>(world.tick);
    constexpr int period = ticks_in(siege_tuning.flight_period);
    constexpr int call = ticks_in(siege_tuning.call_seconds);
    const int flight = std::min((tick - landing_of(1) + call) / period + 1, siege_tuning.flights);
    const bool is_last = flight == siege_tuning.flights;
    const int landing = landing_of(flight);
    const int leaving =
        landing + ticks_in(is_last ? siege_tuning.last_ground_seconds : siege_tuning.ground_seconds);
    const int left_last = landing - period + ticks_in(siege_tuning.ground_seconds);
    siege.ticks_to_last_flight = std::max(landing_of(siege_tuning.flights) - tick, 0);
    siege.seats -= std::min(siege.seats, world.events.arrivals);

    // Some are called a flight early, for those who were lost. After a breach, all fall back.
    if (tick == landing - call || (siege.outer_breached && tick % ticks_in(10.0F) == 0)) {
        const int called =
            siege.outer_breached ? siege_tuning.flights : std::min(flight + 1, siege_tuning.flights);
        const std::uint32_t ids = (siege.end_civilian - siege.first_civilian) * called / siege_tuning.flights;
        world.commands.orders.push_back(order_for_civilians(siege, siege.first_civilian + ids));
    }
    if (tick == landing) {
        const auto flights_left = static_cast<std::uint32_t>(siege_tuning.flights - flight + 1);
        siege.seats = (world.toolbox.heads.civilians + flights_left - 1) / flights_left;
        world.toolbox.supplies = world.toolbox.supplies.value_or(0.0) +
                                 row(siege_difficulties, world.difficulty).a_flight * world.toolbox.growth;
        if (is_last) {
            world.emit(EventKind::news, "The last flight is down");
        }
    }
    fly(world, siege,
        tick < landing ? std::min(landing - tick, flight > 1 ? tick - left_last : period)
                       : std::max(tick - leaving, 0));
    if (tick >= landing && tick < leaving) {
        take_passengers(world, siege);
        if (is_last) {
            take_player(world, siege);
        }
    } else if (is_last && tick >= leaving) {
        world.end(RunOutcome::lost, "The last flight left without you");
    }
}

void lift_off(World& world) {
    if (!world.siege || !world.siege->lift_off) {
        return;
    }
    SiegeState& siege = *world.siege;
    const float share = static_cast<float>(++*siege.lift_off) / ticks_in(siege_tuning.lift_off_seconds);
    const float risen = glm::smoothstep(0.0F, 1.5F, share);
    const float height = 70.0F * std::sqrt(world.toolbox.growth);
    put_helicopter(world, siege,
                   {-unit(glm::vec2(way_in)) * (0.5F * height * risen * risen), height * risen});
    if (share >= 1.0F) {
        world.end(RunOutcome::won, "You held until the last flight");
    }
}

}  // namespace shamble::rules
