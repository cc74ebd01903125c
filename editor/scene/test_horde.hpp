#pragma once

#include "game/tick_clock.hpp"
#include "sim/crowd.hpp"

namespace shamble::editor {

/// Zombies dropped into the level under work, who make for a goal and leave there. Doors are open to them.
class TestHorde {
public:
    static constexpr int most_a_drop = 50'000;

    /// Scatters `count` round a point. Throws InputError and DeviceError.
    void drop(const Level& level, glm::vec2 place, int count, gpu::PassTimer& timer);
    /// Those who are there go on among the new walls.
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
    float seconds() const { return static_cast<float>(ticks_) / sim::ticks_per_second; }

    int drop_size = 200;
    bool paused = false;
    bool show_routes = false;

private:
    void rebuild(const Level& level, std::uint32_t room, gpu::PassTimer& timer);

    std::unique_ptr<sim::Crowd> crowd_;
    std::vector<std::uint8_t> walls_;  ///< those that the crowd knows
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
