#include "editor/scene/test_horde.hpp"

#include <cmath>
#include <utility>

#include "game/modes/mode.hpp"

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
    if (crowd_ && besieged_terrain(level).values != cells_) {
        mend();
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
    sim::CrowdDefinition definition{
        .capacity = capacity, .tuning = modes::horde_tuning({}), .exit_radius = 1.2F, .goals = {goal()}};
    definition.tuning.behaviour.corpse_volume = 0.0F;
    Terrain terrain = besieged_terrain(level);
    std::vector<Cell> whole = terrain.values;
    for (const CellChange& breach : breaches_) {
        terrain.apply(breach);
    }
    auto crowd = std::make_unique<sim::Crowd>(terrain, definition, timer);
    crowd->place(agents);
    crowd_ = std::move(crowd);
    cells_ = std::move(whole);
    barriers_.clear();
    capacity_ = capacity;
    dropped_ = alive_ = agents.size();
    settled_tick_ = sim::event_delay_ticks + 2;
}

void TestHorde::mend() {
    breach_revision_ += breaches_.empty() ? 0 : 1;
    breaches_.clear();
    barriers_.clear();
}

void TestHorde::clear() {
    mend();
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
        for (const sim::BarrierDamage& barrier : events.barriers) {
            barriers_[{barrier.area.low.x, barrier.area.low.y}] = barrier;
        }
        breaches_.insert(breaches_.end(), events.broken_cells.begin(), events.broken_cells.end());
        breach_revision_ += events.broken_cells.size();
    }
    return ticks > 0;
}

}  // namespace shamble::editor
