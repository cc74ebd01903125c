#pragma once

#include <map>

#include "game/tick_clock.hpp"
#include "level/level.hpp"
#include "sim/crowd.hpp"

namespace shamble::editor {

/// Zombies dropped into the level under work, who make for a goal and leave there. They climb and break
/// as they do outside stories.
class TestHorde {
public:
    static constexpr int most_a_drop = 50'000;

    /// Scatters `count` round a point. Throws InputError and DeviceError.
    void drop(const Level& level, glm::vec2 place, int count, gpu::PassTimer& timer);
    /// Those who are there go on among the new walls, which are whole again.
    void follow_level(const Level& level, gpu::PassTimer& timer);
    void set_goal(std::optional<glm::vec2> goal) { goal_ = goal; }
    void clear();

    /// Returns whether anyone moved.
    bool advance(float seconds);

    /// Null until a drop.
    const sim::Crowd* crowd() const { return crowd_.get(); }
    bool running() const { return crowd_ && !paused && (alive_ > 0 || crowd_->ticks() < settled_tick_); }
    /// By default the player's start.
    glm::vec2 goal() const { return goal_.value_or(start_); }
    std::uint32_t alive() const { return alive_; }
    std::uint32_t arrived() const { return arrived_; }
    /// What they have broken, and a number that changes whenever that does.
    const std::vector<CellChange>& breaches() const { return breaches_; }
    std::uint64_t breach_revision() const { return breach_revision_; }
    /// The latest report of each stretch that they have clawed at, by its south-west corner.
    const std::map<std::pair<float, float>, sim::BarrierDamage>& barriers() const { return barriers_; }
    float seconds() const { return static_cast<float>(ticks_) / sim::ticks_per_second; }

    int drop_size = 200;
    bool paused = false;
    bool show_routes = false;

private:
    void rebuild(const Level& level, std::uint32_t room, gpu::PassTimer& timer);
    void mend();

    std::unique_ptr<sim::Crowd> crowd_;
    std::vector<Cell> cells_;  ///< those that the crowd was made for, before any breach
    std::vector<CellChange> breaches_;
    std::uint64_t breach_revision_ = 0;
    std::map<std::pair<float, float>, sim::BarrierDamage> barriers_;
    std::vector<sim::Spawn> drops_;
    std::optional<glm::vec2> goal_;
    glm::vec2 start_{0.0F};
    game::TickClock clock_;
    std::uint32_t capacity_ = 0;
    std::uint32_t dropped_ = 0;
    std::uint32_t alive_ = 0;
    std::uint32_t arrived_ = 0;
    std::uint64_t ticks_ = 0;
    std::uint64_t settled_tick_ = 0;  ///< from which `alive_` counts the last drop
};

}  // namespace shamble::editor
