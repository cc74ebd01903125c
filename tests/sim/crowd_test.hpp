// What the tests of crowds share: levels to build, ways to run and things to measure.
#pragma once

#include <array>
#include <functional>
#include <span>
#include <vector>

#include "gpu/pass_timer.hpp"
#include "scenes/scene.hpp"
#include "sim/crowd.hpp"
#include "tests/support/files.hpp"
#include "tests/support/gpu_test.hpp"

namespace shamble::test {

using Zombies = std::vector<sim::Zombie>;

inline constexpr std::array both_kernels{gpu::Kernels::cpu, gpu::Kernels::gpu};

/// Open ground, in metres.
Level field(glm::vec2 size, float cell_size = 1.0F);
void add_wall(Level& level, glm::vec2 low, glm::vec2 high);
void clear_wall(Level& level, glm::vec2 low, glm::vec2 high);

/// Walkers numbered from 0.
std::vector<sim::Agent> walkers_at(const std::vector<glm::vec2>& positions);
/// Adds agents, each somewhere near the middle of its own share of an area.
void add_block(std::vector<sim::Agent>& agents, const Rectangle& area, glm::ivec2 count);

/// A level with agents on it, to be run more than once.
struct Trial {
    Level level;
    sim::CrowdDefinition definition;  ///< a capacity of 0 means that of the agents
    std::vector<sim::Agent> agents;
    std::vector<CellChange> built;  ///< on the level

    Terrain terrain() const { return scenes::Scene{.level = level, .built = built}.terrain(); }
    /// In metres.
    void build(glm::vec2 low, glm::vec2 high, Cell value);
    /// Adds a block of agents of one kind and group.
    void add(sim::Kind kind, std::uint8_t group, const Rectangle& area, glm::ivec2 count,
             sim::State state = sim::State::chase);
};

class CrowdTest : public GpuTest {
protected:
    ~CrowdTest() override { gpu::use_kernels(gpu::Kernels::automatic); }

    sim::Crowd start(const Trial& trial);
    sim::Crowd start(const scenes::Scene& scene) { return {scene.terrain(), scene.definition, timer}; }

    /// Expects one hash after `ticks`, from the trial as it is and with shuffled agents, other workgroups and
    /// the other kernels.
    void expect_any_order_agrees(Trial trial, int ticks);

    gpu::PassTimer timer{false};
};

void run(sim::Crowd& crowd, int ticks, const sim::Commands& commands = {});
/// Runs one tick and waits for its own events.
sim::Events events_of_tick(sim::Crowd& crowd, const sim::Commands& commands = {});
/// Runs ticks and adds up their counts.
sim::Events totals_over(sim::Crowd& crowd, int ticks, const sim::Commands& commands = {});
/// Runs until all have left, or for `most_seconds`. Returns the time at which each left, in order.
std::vector<float> arrival_times(sim::Crowd& crowd, float most_seconds);

/// The share of them who have another nearer than `metres`.
float share_nearer_than(const Zombies& zombies, float metres);
/// How many are nearer than `clearance` to a wall, or in one.
int count_in_walls(const Level& level, const Zombies& zombies, float clearance);
int count_within(const Zombies& zombies, const Rectangle& area);
int count_in_state(const Zombies& zombies, sim::State state);
std::uint32_t alive_of(const sim::Crowd& crowd, sim::Kind kind);
float median(std::vector<float> values);

/// Puts a figure in the test's output, where the docs take it from.
void report(std::string_view name, double value);

}  // namespace shamble::test
