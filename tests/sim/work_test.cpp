// What the tick's shaders count for `shamble-bench --work`.
#include "shaders/shared/work.h"

#include "benchmarks/repulsion.hpp"
#include "gpu/work_counters.hpp"
#include "sim/units.hpp"
#include "tests/sim/crowd_test.hpp"

namespace shamble::test {
namespace {

class Work : public CrowdTest {};

std::vector<std::uint64_t> work_of(int ticks, const std::function<void()>& tick) {
    const gpu::WorkCounters counters(glsl::work_binding, glsl::work_kinds);
    for (int done = 0; done < ticks; ++done) {
        tick();
    }
    return counters.read();
}

/// The ordered pairs of points, each with itself too, that are in the same cell or in adjacent ones.
std::uint64_t pairs_in_nine_cells(const std::vector<glm::dvec2>& points, float cell_size) {
    const double cells_a_metre = std::ldexp(sim::inverse_size(cell_size), -glsl::inverse_size_bits);
    std::vector<glm::ivec2> cells;
    std::ranges::transform(points, std::back_inserter(cells),
                           [&](glm::dvec2 point) { return glm::ivec2(point * cells_a_metre); });
    std::uint64_t pairs = 0;
    for (const glm::ivec2 one : cells) {
        pairs += std::ranges::count_if(cells, [one](glm::ivec2 other) {
            return std::abs(one.x - other.x) <= 1 && std::abs(one.y - other.y) <= 1;
        });
    }
    return pairs;
}

std::uint64_t pairs_nearer_than(const std::vector<glm::dvec2>& points, double metres) {
    std::uint64_t pairs = 0;
    for (const glm::dvec2 one : points) {
        pairs += std::ranges::count_if(points,
                                       [&](glm::dvec2 other) { return glm::distance(one, other) < metres; });
    }
    return pairs - points.size();
}

TEST_F(Work, AStepCountsTheNeighboursThatBruteForceDoes) {
    // The clump makes some neighbourhoods longer than one mask.
    Trial trial{field({30.0F, 30.0F})};
    add_block(trial.agents, {{2.0F, 2.0F}, {22.0F, 22.0F}}, {30, 30});
    add_block(trial.agents, {{10.0F, 10.0F}, {13.0F, 13.0F}}, {10, 10});
    std::vector<glm::dvec2> points;
    std::ranges::transform(trial.agents, std::back_inserter(points), [](const sim::Agent& agent) {
        return glm::dvec2(sim::to_units(agent.position)) / double{sim::metre};
    });
    const float range = trial.definition.tuning.steering.look_ahead;
    for (const gpu::Kernels kernels : both_kernels) {
        gpu::use_kernels(kernels);
        sim::Crowd crowd = start(trial);
        const std::vector<std::uint64_t> work = work_of(1, [&] { crowd.tick(); });
        EXPECT_EQ(work[glsl::work_steps], points.size());
        EXPECT_EQ(work[glsl::work_neighbour_loops], pairs_in_nine_cells(points, range));
        EXPECT_GE(work[glsl::work_neighbours], pairs_nearer_than(points, range));
        EXPECT_LE(work[glsl::work_neighbours], pairs_nearer_than(points, 1.006 * range));
        EXPECT_EQ(work[glsl::work_neighbour_fetches],
                  work[glsl::work_neighbour_loops] + work[glsl::work_neighbours]);
    }
}

TEST_F(Work, InFourTicksTheNearTakeFourStepsAndTheFarOne) {
    // They stand too far apart to push each other, on both sides of the range but not on it.
    Trial trial{field({100.0F, 100.0F}), {.free_speed = 0.0F, .full_rate_range = 30.0F}};
    add_block(trial.agents, {{0.0F, 0.0F}, {100.0F, 100.0F}}, {40, 40});
    const glm::vec2 player(30.0F, 40.0F);
    const auto distance_of = [&](const sim::Agent& agent) { return glm::distance(agent.position, player); };
    std::erase_if(trial.agents,
                  [&](const sim::Agent& agent) { return std::abs(distance_of(agent) - 30.0F) < 0.01F; });
    const std::size_t near = std::ranges::count_if(
        trial.agents, [&](const sim::Agent& agent) { return distance_of(agent) < 30.0F; });
    for (const gpu::Kernels kernels : both_kernels) {
        gpu::use_kernels(kernels);
        sim::Crowd crowd = start(trial);
        const auto steps = [&](const sim::Commands& commands) {
            return work_of(4, [&] { crowd.tick(commands); })[glsl::work_steps];
        };
        EXPECT_EQ(steps({.player = player}), 4 * near + (trial.agents.size() - near));
        EXPECT_EQ(steps({}), 4 * near + (trial.agents.size() - near)) << "round where the player last was";
    }
}

TEST_F(Work, RepulsionFetchesEveryCandidateUnlessItStagesThem) {
    constexpr std::uint32_t count = 5000;
    gpu::use_kernels(gpu::Kernels::cpu);
    bench::Repulsion plain({.count = count}, timer);
    const std::uint64_t candidates = pairs_in_nine_cells(plain.positions(), bench::Repulsion::range);
    EXPECT_EQ(work_of(1, [&] { plain.tick(); })[glsl::work_neighbour_fetches], candidates);

    gpu::use_kernels(gpu::Kernels::gpu);
    bench::Repulsion staged({.count = count}, timer);
    const std::vector<std::uint64_t> work = work_of(1, [&] { staged.tick(); });
    EXPECT_EQ(work[glsl::work_steps], count);
    // Each is fetched for its own row and for the two beside it, unless it is on the edge.
    EXPECT_GT(work[glsl::work_neighbour_fetches], 2.9 * count);
    EXPECT_LE(work[glsl::work_neighbour_fetches], 4 * count);
}

}  // namespace
}  // namespace shamble::test
