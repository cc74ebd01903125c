// A horde run: supply drops lead the player across the level, wave by wave, to where the helicopter lands.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/error.hpp"
#include "game/modes/modes.hpp"
#include "game/rules/director.hpp"
#include "game/rules/systems.hpp"
#include "scenes/fill.hpp"

namespace shamble::modes {
namespace {

using namespace rules;

constexpr int wave_count = waves.size();
constexpr int first_wave_with_runners = 3;
constexpr Glow flare_glow{.colour = {0.8F, 3.6F, 1.3F}, .range = 7.0F, .flicker = 0.2F, .height = 2.2F};
constexpr Glow landing_glow{.colour = {40.0F, 42.0F, 46.0F}, .range = 30.0F, .height = 7.0F};
constexpr glm::vec3 helicopter_approach{-60.0F, -25.0F, 70.0F};  ///< where it is first seen, from the pad

/// The tick at which a wave begins, counting them from 1.
constexpr int start_of_wave(int wave) {
    int tick = ticks_in(run_tuning.opening_seconds);
    for (int earlier = 1; earlier < wave; ++earlier) {
        tick += ticks_in(waves[earlier - 1].seconds + run_tuning.break_seconds);
    }
    return tick;
}

constexpr int end_of_wave(int wave) {
    return wave == 0 ? 0 : start_of_wave(wave) + ticks_in(waves[wave - 1].seconds);
}

constexpr int landing_tick = end_of_wave(wave_count);
constexpr int leaving_tick = landing_tick + ticks_in(run_tuning.waiting_seconds);

class HordeScript : public Script {
public:
    explicit HordeScript(const RunSetup& setup) : peak_(setup.zombies) {}

    void begin(World& world) override {
        equip_for_a_run(world);
        const Level& level = world.level();
        rescue_ = level.rescue ? *level.rescue
                               : Route(world.terrain(), level.player_start, Route::Ledges::avoided)
                                     .far_clearing(world.collider, run_tuning.rescue_distance);
        road_ = Route(world.terrain(), rescue_)
                    .path_from(world.terrain(), level.player_start, std::numeric_limits<std::size_t>::max());
        road_.insert(road_.begin(), level.player_start);
        besiege(world);  // Only now, so that the road leads through doors.
        if (world.versioned.horde_lines_road) {
            far_horde_.line_road(world, road_, run_tuning.road_clearance,
                                 share_of_peak(waves[0].lining_share));
            // Square roots are the same on every machine, and other roots are not.
            pack_scale_ = std::max(
                std::sqrt(std::sqrt(std::sqrt(static_cast<float>(peak_) / run_tuning.usual_horde))), 1.0F);
        }
        show_objective(world);
    }

    void update(World& world) override {
        const int wave = world.stats.wave;
        const auto tick = static_cast<int>(world.tick);
        if (wave < wave_count && tick == start_of_wave(wave + 1)) {
            start_wave(world);
        } else if (wave > 0 && wave < wave_count && tick == end_of_wave(wave)) {
            ++world.offers_owed;
            world.emit(EventKind::news, fmt::format("Wave {} survived", wave));
        }
        far_horde_.update(world, director_.unsent());
        director_.update(world);
        fly_helicopter(world);
        show_objective(world);
        await_boarding(world);
    }

private:
    std::uint32_t share_of_peak(float share) const {
        return static_cast<std::uint32_t>(double{share} * peak_);
    }

    void start_wave(World& world) {
        const int number = ++world.stats.wave;
        const HordeWave& wave = waves[number - 1];
        const DifficultyTuning& difficulty = row(difficulties, world.difficulty);
        // Packs take a while to arrive, so the last is sent well before the break.
        const int sending_ticks = ticks_in(number == wave_count ? wave.seconds : 0.7F * wave.seconds);
        director_.plan(
            std::min(peak_, static_cast<std::uint32_t>(wave.packs * difficulty.packs * pack_scale_)),
            sending_ticks, number >= first_wave_with_runners ? difficulty.runners : 0.0F, pack_scale_);
        const bool lines_road = world.versioned.horde_lines_road;
        far_horde_.grow(world, share_of_peak(lines_road ? wave.lining_share : wave.horde_share),
                        wave.far_distance * difficulty.far_distance, wave.far_horde_chases);
        if (lines_road && number == wave_count) {
            const glm::vec2 size = world.level().size();
            world.commands.noises.push_back({0.5F * size, 0.5F * glm::length(size)});
        }
        drop_crate(world, number);
        world.emit(EventKind::wave, number == wave_count ? "The last wave" : fmt::format("Wave {}", number));
    }

    void drop_crate(World& world, int wave) {
        // The later ones land beside the pad, a little apart.
        const float share = wave < run_tuning.waves_on_the_road
                                ? static_cast<float>(wave) / run_tuning.waves_on_the_road
                                : 0.93F + 0.02F * static_cast<float>(wave - run_tuning.waves_on_the_road);
        auto index = static_cast<std::size_t>(share * static_cast<float>(road_.size() - 1));
        while (index > 0 && !world.collider.has_room(road_[index], body.radius)) {
            --index;
        }
        Pickup supplies{.medkits = 1};
        for (const WeaponRow& weapon : world.available_weapons) {
            row(supplies.ammunition, weapon_of(weapon)) = weapon.ammunition.in_a_drop;
        }
        crate_ = world.entities.create(Place{world.collider.standing_at(road_[index])}, supplies,
                                       PropModel{"crate"}, flare_glow);
    }

    void fly_helicopter(World& world) {
        const int until_landing = landing_tick - static_cast<int>(world.tick);
        constexpr int approach_ticks = ticks_in(run_tuning.approach_seconds);
        if (until_landing == approach_ticks) {
            helicopter_ =
                world.entities.create(Place{world.collider.standing_at(rescue_) + helicopter_approach,
                                            heading_of(-glm::vec2(helicopter_approach))},
                                      PropModel{"helicopter"}, landing_glow, SoundLoop{"helicopter"});
        }
        if (until_landing == 0) {
            world.emit(EventKind::news, "The helicopter is down");
        }
        if (helicopter_ && until_landing >= 0) {
            // It comes in over the roofs, then sinks.
            const float left = static_cast<float>(until_landing) / approach_ticks;
            world.entities.get<Place>(*helicopter_).position =
                world.collider.standing_at(rescue_) +
                helicopter_approach * glm::vec3(glm::vec2(left * left * left * left), left);
        }
    }

    void await_boarding(World& world) {
        const auto tick = static_cast<int>(world.tick);
        const bool there = tick >= landing_tick && at_rescue(world);
        boarding_ticks_ = std::max(boarding_ticks_ + (there ? 1 : -1), 0);
        if (boarding_ticks_ >= ticks_in(run_tuning.boarding_seconds)) {
            world.entities.add(world.player, Hidden{});
            world.end(RunOutcome::won, "The helicopter got you out");
        } else if (tick >= leaving_tick) {
            world.end(RunOutcome::lost, "The helicopter left without you");
        }
    }

    bool at_rescue(const World& world) const {
        const auto& player = world.own<Place>();
        return glm::distance(player.ground(), rescue_) < run_tuning.boarding_radius &&
               std::abs(player.position.z - world.collider.floor_at(rescue_)) < body.height;
    }

    void show_objective(World& world) {
        // Whoever fights round its edge is still holding it.
        holding_ = at_rescue(world) || (holding_ && glm::distance(world.own<Place>().ground(), rescue_) <
                                                        3.0F * run_tuning.boarding_radius);
        const int wave = world.stats.wave;
        const auto tick = static_cast<int>(world.tick);
        const bool in_break = tick >= end_of_wave(wave) && wave < wave_count;
        const int wave_clock = (in_break ? start_of_wave(wave + 1) : end_of_wave(wave)) - tick;
        if (tick >= landing_tick) {
            world.set_objective(
                {"Board the helicopter", rescue_, run_tuning.boarding_radius, leaving_tick - tick,
                 static_cast<float>(boarding_ticks_) / ticks_in(run_tuning.boarding_seconds)});
        } else if (wave > run_tuning.waves_on_the_road) {
            world.set_objective({holding_ ? "Hold the landing place" : "Reach the landing place", rescue_,
                                 run_tuning.boarding_radius, landing_tick - tick});
        } else if (crate_ && world.entities.has<Pickup>(*crate_)) {
            world.set_objective({"Reach the supply drop", world.entities.get<Place>(*crate_).ground(),
                                 body.pickup_reach, wave_clock});
        } else {
            world.set_objective({.text = in_break ? "Get ready" : "Stay alive", .ticks_left = wave_clock});
        }
    }

    std::uint32_t peak_;
    float pack_scale_ = 1.0F;
    Director director_;
    FarHorde far_horde_;
    glm::vec2 rescue_{0.0F};
    std::vector<glm::vec2> road_;  ///< from the start to the rescue place
    std::optional<Entity> crate_;
    std::optional<Entity> helicopter_;
    int boarding_ticks_ = 0;
    bool holding_ = false;  ///< the rescue place
};

CrowdSetup horde_crowd(const Level& level, const RunSetup& setup) {
    if (setup.zombies > 0 && tuning_of_version(setup.rules_version).horde_must_reach_player) {
        if (const std::optional<std::string> fault = scenes::why_no_horde(level, barriers_in(setup))) {
            throw InputError("{}: {}", level.name, *fault);
        }
    }
    CrowdSetup crowd = empty_besieging_crowd(level, setup);
    if (tuning_of_version(setup.rules_version).horde_lines_road) {
        // Or one shot would wake the whole city. An alarm now reaches only those beside it.
        crowd.definition.tuning.behaviour.alarm_range = 0.0F;
    }
    return crowd;
}

double horde_points(const World& world) {
    constexpr double points_a_wave = 500.0;
    constexpr double points_for_rescue = 5000.0;
    return static_cast<double>(world.stats.kills) + points_a_wave * std::max(world.stats.wave - 1, 0) +
           (world.outcome == RunOutcome::won ? points_for_rescue : 0.0);
}

}  // namespace

constexpr Mode horde{.name = "horde",
                     .texts = {.menu = "Start the run", .editor = "As a horde run", .won = "RESCUED"},
                     .default_level = generated_city,
                     .script = make_script<HordeScript>,
                     .crowd = horde_crowd,
                     .horde_in_software = 2000,
                     .points = horde_points,
                     .hud = HudLayout::waves};

}  // namespace shamble::modes
