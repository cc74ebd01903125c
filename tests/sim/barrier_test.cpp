// Walls that break, and the routes that weigh them.
#include <cmath>

#include "tests/sim/crowd_test.hpp"

namespace shamble::test {
namespace {

constexpr Cell gate_of(float seconds) {
    return {.wall = 12, .blocks_walking = true, .blocks_sight = true, .strength = strength_code(seconds)};
}

class Barriers : public CrowdTest {
protected:
    /// A wall runs north at x = 20, with a gate from y = 5 to 7.
    static Trial gated(float strength, float cell_size = 0.5F) {
        Trial trial{field({30.0F, 12.0F}, cell_size), {.goals = {{27.0F, 6.0F}}}};
        trial.build({20.0F, 0.0F}, {21.0F, 12.0F}, Cell::wall_of(12));
        trial.build({20.0F, 5.0F}, {21.0F, 7.0F}, gate_of(strength));
        return trial;
    }

    /// From the first word of damage.
    static float seconds_to_break(sim::Crowd& crowd, std::vector<CellChange>& broken) {
        std::optional<std::uint64_t> first;
        float damage = 0.0F;
        while (broken.empty() && crowd.ticks() < 7200) {
            const sim::Events events = crowd.tick();
            for (const sim::BarrierDamage& barrier : events.barriers) {
                first = first.value_or(crowd.ticks());
                EXPECT_GT(barrier.damage, std::exchange(damage, barrier.damage));
            }
            broken = events.broken_cells;
        }
        EXPECT_EQ(damage, 1.0F);
        return static_cast<float>(crowd.ticks() - first.value_or(0)) / sim::ticks_per_second;
    }
};

TEST(Strength, IsKeptToWithinHalfAPercent) {
    EXPECT_EQ(strength_code(0.0F), 0);
    for (int step = 0; step < 1850; ++step) {
        const float seconds = most_strength * std::pow(0.99F, static_cast<float>(step));
        ASSERT_LT(strength_code(seconds), 1 << 12);
        ASSERT_GE(strength_seconds(strength_code(seconds)), seconds);
        ASSERT_LE(strength_seconds(strength_code(seconds)), std::max(seconds + 0.125F, seconds * 1.004F));
    }
}

TEST_F(Barriers, OneWalkerNeedsAsManySecondsAsTheStrengthOnCellsOfAnySize) {
    for (const float cell_size : {0.1F, 1.0F}) {
        Trial trial = gated(10.0F, cell_size);
        trial.agents = walkers_at({{17.0F, 4.0F}});
        sim::Crowd crowd = start(trial);
        std::vector<CellChange> broken;
        EXPECT_NEAR(seconds_to_break(crowd, broken), 10.0F, 0.4F);
        ASSERT_EQ(broken.size(), 1U);
        EXPECT_EQ(broken[0].first_cell, trial.built[1].first_cell);
        EXPECT_EQ(broken[0].cells, trial.built[1].cells);
        EXPECT_EQ(broken[0].value, Cell());
        EXPECT_EQ(crowd.broken_cells(), broken[0].cells.x * broken[0].cells.y);
        run(crowd, 7 * sim::ticks_per_second);
        EXPECT_LT(glm::distance(crowd.snapshot().at(0).position, trial.definition.goals[0]), 0.3F);
    }
}

TEST_F(Barriers, ADeepCrowdBreaksAGateSoonerThanAThinOne) {
    const auto seconds_for = [this](int rows) {
        Trial trial = gated(120.0F);
        trial.add(sim::Kind::walker, 0, {{19.7F - 0.55F * rows, 0.0F}, {19.7F, 12.0F}}, {rows, 20});
        sim::Crowd crowd = start(trial);
        std::vector<CellChange> broken;
        return seconds_to_break(crowd, broken);
    };
    const float thin = seconds_for(1);
    const float deep = seconds_for(20);
    report("seconds for 20 to break a gate of 120", thin);
    report("seconds for 400", deep);
    EXPECT_LT(deep, 0.5F * thin);
}

TEST_F(Barriers, RoutesWeighAGateAgainstTheWayRound) {
    for (const float strength : {2.0F, 200.0F}) {
        Trial trial{field({30.0F, 40.0F}),
                    {.free_speed = 5.0F, .goals = {{25.0F, 6.0F}}},
                    walkers_at({{15.0F, 6.0F}})};
        trial.build({20.0F, 0.0F}, {21.0F, 25.0F}, Cell::wall_of(12));
        trial.build({20.0F, 5.0F}, {21.0F, 7.0F}, gate_of(strength));
        sim::Crowd crowd = start(trial);
        run(crowd, 11 * sim::ticks_per_second);
        EXPECT_EQ(crowd.broken_cells(), strength == 2.0F ? 2U : 0U);
        EXPECT_LT(glm::distance(crowd.snapshot().at(0).position, trial.definition.goals[0]), 0.3F);
    }
}

TEST_F(Barriers, ASealedInGoalIsAttackedAtItsWeakPointButNotByThoseWhoDoNotAssault) {
    Trial trial{
        field({40.0F, 40.0F}),
        {.free_speed = 4.0F, .goals = {{20.0F, 20.0F}}, .groups = {{{{20.0F, 20.0F}}, {false, false}}}}};
    trial.build({15.0F, 15.0F}, {25.0F, 25.0F}, gate_of(1000.0F));
    trial.build({16.0F, 16.0F}, {24.0F, 24.0F}, Cell());
    trial.build({24.0F, 19.0F}, {25.0F, 21.0F}, gate_of(5.0F));
    trial.add(sim::Kind::walker, 0, {{2.0F, 18.0F}, {6.0F, 22.0F}}, {3, 3});
    sim::Crowd crowd = start(trial);
    EXPECT_TRUE(crowd.has_route({2.0F, 2.0F}, 0));
    EXPECT_FALSE(crowd.has_route({2.0F, 2.0F}, 1));
    run(crowd, 20 * sim::ticks_per_second);
    EXPECT_EQ(crowd.broken_cells(), 2U);
    EXPECT_EQ(count_within(crowd.snapshot(), {{16.0F, 16.0F}, {24.0F, 24.0F}}), 9);
    EXPECT_TRUE(crowd.has_route({2.0F, 2.0F}, 1));
}

TEST_F(Barriers, AGateIsBuiltRepairedAndRemovedInARunningCrowd) {
    Trial trial = gated(10.0F);
    const CellChange gate = trial.built[1];
    const CellChange gap{gate.first_cell, gate.cells, Cell()};
    trial.built[1] = gap;
    trial.definition.heights = true;
    trial.agents = walkers_at({{18.0F, 6.0F}});
    sim::Crowd crowd = start(trial);
    crowd.tick({.cell_changes = {gate}});
    // Three times as long as it would last unmended.
    for (int repair = 0; repair < 5; ++repair) {
        run(crowd, 6 * sim::ticks_per_second);
        crowd.tick({.cell_changes = {gate}});
    }
    EXPECT_EQ(crowd.snapshot().at(0).state, sim::State::attack);
    EXPECT_LT(crowd.snapshot().at(0).position.x, 20.0F);
    crowd.tick({.cell_changes = {gap}});
    run(crowd, 3 * sim::ticks_per_second);
    EXPECT_GT(crowd.snapshot().at(0).position.x, 21.0F);
    EXPECT_EQ(crowd.broken_cells(), 0U);
}

TEST_F(Barriers, ANewOneTakesNoHarmThatWasMeantForOneThatHasGone) {
    Trial trial = gated(1000.0F);
    trial.add(sim::Kind::walker, 0, {{19.0F, 5.0F}, {19.7F, 7.0F}}, {1, 3});
    const CellChange gone{trial.built[1].first_cell, trial.built[1].cells, Cell::wall_of(12)};
    const CellChange elsewhere{{50, 2}, {2, 2}, gate_of(0.2F)};
    for (const int tick : {128, 131, 134, 143}) {  // round a census
        sim::Crowd crowd = start(trial);
        run(crowd, tick);
        crowd.tick({.cell_changes = {gone, elsewhere}});
        run(crowd, 60);
        EXPECT_EQ(crowd.broken_cells(), 0U) << tick;
    }
}

TEST_F(Barriers, BreakAlikeInAnyOrder) {
    Trial trial = gated(20.0F);
    trial.add(sim::Kind::walker, 0, {{12.0F, 0.0F}, {19.7F, 12.0F}}, {12, 20});
    expect_any_order_agrees(trial, 400);
    sim::Crowd crowd = start(trial);
    run(crowd, 400);
    EXPECT_GT(crowd.broken_cells(), 0U);
}

}  // namespace
}  // namespace shamble::test
