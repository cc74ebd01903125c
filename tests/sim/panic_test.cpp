// Who flees, where to, and how an outbreak spreads.
#include <set>
#include <utility>

#include "tests/sim/crowd_test.hpp"

namespace shamble::test {
namespace {

using sim::Kind;
using sim::State;

class Panic : public CrowdTest {
protected:
    static Trial on(Level level) { return {std::move(level), {.tuning = sim::preset("siege")}}; }

    /// With a walker who stays where it is, as number 0.
    static Trial with_a_walker_at(glm::vec2 place, Level level) {
        Trial trial = on(std::move(level));
        sim::KindTuning& walker = trial.definition.tuning.kinds[0];
        walker.speed = walker.speed_spread = 0.0F;
        trial.agents.push_back({0, place, Kind::walker, {}, State::idle, sim::no_group});
        return trial;
    }

    /// The starts of all who flee at some time.
    Zombies run_and_list_the_frightened(const Trial& trial, int ticks) {
        sim::Crowd crowd = start(trial);
        Zombies starts = crowd.snapshot();
        std::set<std::uint32_t> frightened;
        while (std::cmp_less(crowd.ticks(), ticks)) {
            run(crowd, 30);
            for (const sim::Zombie& person : crowd.snapshot()) {
                if (person.state == State::flee) {
                    frightened.insert(person.id);
                }
            }
        }
        std::erase_if(starts, [&](const sim::Zombie& person) { return !frightened.contains(person.id); });
        return starts;
    }
};

TEST_F(Panic, GoesRoundACornerButNotThroughAWallNorToTheEndOfTheStreet) {
    // The walker is at the blind end of a lane of 4 m, which turns into a long street. Another lies beyond.
    Trial trial = with_a_walker_at({2.0F, 1.0F}, field({100.0F, 24.0F}));
    trial.definition.tuning.behaviour.wander_speed = 0.0F;
    add_wall(trial.level, {4.0F, 0.0F}, {100.0F, 4.0F});
    add_wall(trial.level, {0.0F, 12.0F}, {100.0F, 13.0F});
    trial.add(Kind::civilian, sim::no_group, {{0.0F, 4.0F}, {4.0F, 6.0F}}, {3, 2}, State::idle);
    trial.add(Kind::civilian, sim::no_group, {{8.0F, 4.0F}, {100.0F, 8.0F}}, {69, 3}, State::idle);
    trial.add(Kind::civilian, sim::no_group, {{0.0F, 13.0F}, {20.0F, 17.0F}}, {15, 3}, State::idle);
    const Zombies frightened = run_and_list_the_frightened(trial, 900);
    EXPECT_EQ(count_within(frightened, {{0.0F, 4.0F}, {4.0F, 6.0F}}), 6);
    EXPECT_GE(count_within(frightened, {{8.0F, 4.0F}, {20.0F, 8.0F}}), 14) << "of 27 who can't see it";
    EXPECT_EQ(count_within(frightened, {{50.0F, 0.0F}, {100.0F, 12.0F}}), 0);
    EXPECT_EQ(count_within(frightened, {{0.0F, 12.0F}, {100.0F, 24.0F}}), 0);
}

TEST_F(Panic, NobodyFleesWhatIsHidden) {
    Trial trial = with_a_walker_at({2.0F, 5.0F}, field({30.0F, 10.0F}));
    add_wall(trial.level, {5.0F, 0.0F}, {6.0F, 10.0F});
    trial.add(Kind::civilian, sim::no_group, {{6.0F, 0.0F}, {26.0F, 10.0F}}, {10, 5}, State::idle);
    EXPECT_THAT(run_and_list_the_frightened(trial, 600), testing::IsEmpty());
}

TEST_F(Panic, PeopleRunAlongTheWallBehindThemAndCalmDownOutOfSight) {
    Trial trial = with_a_walker_at({60.0F, 1.0F}, field({120.0F, 12.0F}));
    trial.definition.tuning.behaviour.wander_speed = 0.0F;
    trial.add(Kind::civilian, sim::no_group, {{52.0F, 4.0F}, {68.0F, 12.0F}}, {20, 10}, State::idle);
    sim::Crowd crowd = start(trial);
    run(crowd, 900);
    EXPECT_LE(count_within(crowd.snapshot(), {{50.0F, 2.0F}, {70.0F, 12.0F}}), 10) << "of 200";
    run(crowd, 900);
    EXPECT_LE(count_in_state(crowd.snapshot(), State::flee), 10);
}

TEST_F(Panic, ANoiseScattersThoseInEarshot) {
    Trial trial = with_a_walker_at({1.0F, 5.0F}, field({120.0F, 10.0F}));
    trial.add(Kind::civilian, sim::no_group, {{40.0F, 0.0F}, {50.0F, 10.0F}}, {5, 5}, State::idle);
    sim::Crowd crowd = start(trial);
    run(crowd, 300);
    ASSERT_EQ(count_in_state(crowd.snapshot(), State::flee), 0);
    crowd.tick({.noises = {{{45.0F, 5.0F}, 15.0F}}});
    EXPECT_EQ(count_in_state(crowd.snapshot(), State::flee), 25);
}

TEST_F(Panic, ARunnerCatchesSomeoneSlowerInFullFlight) {
    Trial trial = on(field({200.0F, 4.0F}));
    trial.add(Kind::runner, sim::no_group, {{1.0F, 1.0F}, {2.0F, 3.0F}}, {1, 1});
    trial.add(Kind::civilian, sim::no_group, {{6.0F, 1.0F}, {7.0F, 3.0F}}, {1, 1});
    trial.definition.tuning.kinds[1].speed_spread = trial.definition.tuning.more_kinds[0].speed_spread = 0.0F;
    sim::Crowd crowd = start(trial);
    // It gains 1.1 m a second on a start of 5 m, and the bitten turn in 4 s.
    run(crowd, 720);
    EXPECT_EQ(alive_of(crowd, Kind::runner), 2U);
}

TEST_F(Panic, AnOutbreakSpreadsStreetByStreet) {
    // Streets of 6 m round blocks of 18 m, with a person for each two square metres.
    Trial trial = on(field({102.0F, 102.0F}));
    for (int block = 0; block < 16; ++block) {
        const glm::vec2 corner = 24.0F * glm::vec2(block % 4, block / 4);
        add_wall(trial.level, corner + 6.0F, corner + 24.0F);
    }
    trial.definition.capacity = 2605;
    trial.definition.horde = {
        {.area = {{0.0F, 0.0F}, {6.0F, 6.0F}}, .count = 5, .kind = Kind::runner, .group = sim::no_group},
        {.area = {{0.0F, 0.0F}, trial.level.size()},
         .count = 2600,
         .kind = Kind::civilian,
         .group = sim::no_group}};
    trial.definition.chasing = false;
    sim::Crowd crowd = start(trial);
    for (const float seconds : {10.0F, 20.0F, 30.0F}) {
        run(crowd, 600);
        // No runner is faster than 4.2 m/s, and by the streets a place is x + y away, less a corner or two.
        for (const sim::Zombie& person : crowd.snapshot()) {
            ASSERT_TRUE(person.state != State::flee ||
                        person.position.x + person.position.y < 50.0F + 4.2F * seconds);
        }
    }
    report("runners of an outbreak after 30 s", alive_of(crowd, Kind::runner));
    EXPECT_GT(alive_of(crowd, Kind::runner), 50U);
    EXPECT_GT(count_in_state(crowd.snapshot(), State::idle) + count_in_state(crowd.snapshot(), State::wander),
              800);
}

}  // namespace
}  // namespace shamble::test
