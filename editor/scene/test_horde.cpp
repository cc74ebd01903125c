#include "editor/scene/test_horde.hpp"

#include <cmath>
#include <utility>

namespace shamble::editor {

void TestHorde::drop(const Level& level, glm::vec2 place, int count, gpu::PassTimer& timer) {
    start_ = level.player_start;
    if (!crowd_ || dropped_ + count > capacity_) {
        rebuild(level, 4 * count, timer);
    }
    const float reach = 0.5F * std::sqrt(static_cast<float>(count));  // One to a square metre.
    place = glm::clamp(place, glm::vec2(0.0F), level.size());
    drops_.push_back({.area = {glm::max(place - reach, 0.0F), glm::min(place + reach, level.size())},
                      .count = static_cast<std::uint32_t>(count)});
    dropped_ += count;
    settled_tick_ = crowd_->ticks() + sim::event_delay_ticks + 2;
    paused = false;
}

void TestHorde::follow_level(const Level& level, gpu::PassTimer& timer) {
    start_ = level.player_start;
    if (crowd_ && level.walls != walls_) {
        rebuild(level, capacity_ - dropped_, timer);
    }
}

void TestHorde::rebuild(const Level& level, std::uint32_t room, gpu::PassTimer& timer) {
    std::vector<sim::Agent> agents;
    for (const sim::Zombie& zombie : crowd_ ? crowd_->snapshot() : std::vector<sim::Zombie>()) {
        if (!level.why_not_open(zombie.position)) {
            agents.push_back({zombie.id, zombie.position, zombie.kind});
        }
    }
    if (goal_ && level.why_not_open(*goal_)) {
        goal_.reset();
    }
    const auto capacity = static_cast<std::uint32_t>(agents.size()) + room;
    auto crowd = std::make_unique<sim::Crowd>(
        level, sim::CrowdDefinition{.capacity = capacity, .exit_radius = 1.2F, .goals = {goal()}}, timer);
    crowd->place(agents);
    crowd_ = std::move(crowd);
    walls_ = level.walls;
    capacity_ = capacity;
    dropped_ = alive_ = agents.size();
    settled_tick_ = sim::event_delay_ticks + 2;
}

void TestHorde::clear() {
    crowd_.reset();
    drops_.clear();
    alive_ = arrived_ = 0;
    ticks_ = 0;
}

bool TestHorde::advance(float seconds) {
    const int ticks = running() ? clock_.advance(seconds) : 0;
    for (int tick = 0; tick < ticks; ++tick, ++ticks_) {
        const sim::Events events = crowd_->tick({.goals = {goal()}, .spawns = std::exchange(drops_, {})});
        alive_ = events.tick ? events.alive : alive_;
        arrived_ += events.arrivals;
    }
    return ticks > 0;
}

}  // namespace shamble::editor
