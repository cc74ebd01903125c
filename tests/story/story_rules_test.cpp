#include <gmock/gmock.h>

#include "game/rules/story/systems.hpp"
#include "level/plan/walkthrough.hpp"
#include "tests/story/small_story.hpp"

namespace shamble::test {
namespace {

using rules::Button;
using rules::EventKind;
using rules::World;
using Verb = Deed::Verb;

const rules::Controls eastwards = holding({}, {1.0F, 0.0F});
const rules::Controls interacting = holding({Button::interact});

std::string prompt_of(const FakeRun& run) {
    return run.world().story_state.prompt.value_or(rules::Prompt{}).text;
}

/// Three rooms with one long wait, at whose start the deeds are done.
Plan opening_with(std::vector<Deed> deeds) {
    Plan plan = three_rooms();
    plan.story.goals = {
        {.text = "Wait", .task = Goal::Task::survive, .count = 3600, .on_start = std::move(deeds)}};
    return plan;
}

TEST(Doors, ALockedOneStopsThePlayerAndTheCrowdAndNamesItsKey) {
    FakeRun run = story_run(three_rooms());
    run.run(1);
    ASSERT_EQ(run.world().commands.cell_changes.size(), 2);
    EXPECT_TRUE(run.world().commands.cell_changes[0].value.blocks_walking);
    EXPECT_EQ(run.world().commands.cell_changes[0].first_cell, glm::ivec2(21, 8));
    run.run(180, eastwards);
    run.run(1, interacting);
    run.run(60, eastwards);
    EXPECT_NEAR(run.player().x, 10.5F - rules::body.radius, 0.01F);
    EXPECT_EQ(prompt_of(run), "Locked: it needs the brass key");
}

TEST(Doors, AKeyOpensItsDoorButNotABarredOne) {
    Plan plan = three_rooms();
    plan.story.supplies[0].position = {7.0F, 5.0F, 0.0F};
    FakeRun run = story_run(plan);
    run.run(180, eastwards);
    EXPECT_THAT(run.world().own<rules::Inventory>().keys, testing::ElementsAre("brass key"));
    run.run(1, interacting);
    ASSERT_EQ(run.world().commands.cell_changes.size(), 1);
    EXPECT_FALSE(run.world().commands.cell_changes[0].value.blocks_walking);
    run.run(240, eastwards);
    run.run(1, interacting);
    run.run(60, eastwards);
    EXPECT_NEAR(run.player().x, 20.5F - rules::body.radius, 0.01F);
    EXPECT_EQ(prompt_of(run), "It won't open");
}

TEST(Doors, OneThatClosesWaitsForThePlayerToLeaveIt) {
    Plan plan = opening_with({{Verb::close, "first"}});
    plan.story.doors[0].open = true;
    plan.player_start = {10.75F, 5.0F};
    FakeRun run = story_run(plan);
    run.run(60);
    EXPECT_FALSE(run.world().terrain().at({21, 10}).blocks_walking);
    run.run(30, eastwards);
    EXPECT_TRUE(run.world().terrain().at({21, 10}).blocks_walking);
    EXPECT_GT(run.player().x, 12.0F);
}

TEST(Doors, WithNoStoryToOpenThemBarredOnesOpenByHandAndPeopleStillTalk) {
    Plan plan = three_rooms();
    plan.player_start = {15.0F, 5.0F};
    plan.story.people[0].deeds = {{Verb::say, "hello"}};
    plan.story.sounds = {{{15.0F, 5.0F, 1.0F}, "heart_monitor"}};
    FakeRun run(build_level(plan), modes::sandbox.script({}));
    run.run(1, interacting);
    EXPECT_EQ(run.world().story_state.lines.size(), 2);
    EXPECT_EQ(run.world().entities.all<rules::SoundLoop>().size(), 1);
    run.run(120, eastwards);
    run.run(1, interacting);
    run.run(60, eastwards);
    EXPECT_GT(run.player().x, 22.0F);
}

TEST(Talk, LinesPassInTimeOrAtTheButtonAndTheObjectiveWaitsForTheLast) {
    FakeRun run = story_run(small_story(), {.goal = 1, .place = glm::vec2(15.0F, 5.5F)});
    run.run(1);
    EXPECT_EQ(prompt_of(run), "Talk to Ann");
    run.run(1, interacting);
    EXPECT_EQ(run.world().own<rules::Inventory>().ammunition[0], 30);
    run.run(rules::ticks_in(2.0F));
    ASSERT_EQ(run.world().story_state.lines.size(), 1);
    EXPECT_EQ(run.world().objective.text, "Find Ann");
    run.run(1, interacting);
    EXPECT_EQ(run.world().objective.text, "Fight");
}

TEST(Friends, AFollowerKeepsUpThroughDoorsAndNeverEntersAWall) {
    FakeRun run = story_run(small_story());
    const auto ann = [&run] {
        return run.world()
            .entities.get<rules::Place>(run.world().entities.all<rules::Friend>().begin()->first)
            .ground();
    };
    let_bot_play(run, 6000, [&](const World& world) {
        return world.terrain().at(world.terrain().cell_at(ann())).blocks_walking;
    });
    EXPECT_EQ(run.world().outcome, rules::RunOutcome::won);
    EXPECT_LT(glm::distance(ann(), run.player()), 4.0F);
}

TEST(Friends, SomeoneSentToAPlaceWalksThere) {
    FakeRun run = story_run(
        opening_with({{Verb::open, "second"}, {.verb = Verb::walk, .target = "ann", .place = "end"}}));
    run.run(rules::ticks_in(8.0F));
    const auto& entities = run.world().entities;
    EXPECT_LT(glm::distance(entities.get<rules::Place>(entities.all<rules::Friend>().begin()->first).ground(),
                            {29.0F, 5.0F}),
              0.5F);
}

TEST(Deeds, ALimpIsSlowItsSprintIsBriefAndAWoundNeverKills) {
    Plan plan = opening_with(
        {{.verb = Verb::gait, .gait = Gait::hobbling}, {Verb::wound, "", 99}, {Verb::wound, "", 99}});
    FakeRun run = story_run(plan);
    EXPECT_EQ(run.world().own<rules::Health>().points, 1.0F);
    run.run(60, eastwards);
    EXPECT_NEAR(run.player().x - 5.0F, 1.8F, 0.1F);
    run.run(rules::ticks_in(1.6F), holding({Button::sprint}, {1.0F, 0.0F}));
    EXPECT_TRUE(run.world().own<rules::Movement>().winded);
}

TEST(Deeds, ThereIsNoBatUntilItIsFoundIfTheStoryHasOne) {
    Plan plan = three_rooms();
    plan.story.supplies = {{"", {9.0F, 5.0F, 0.0F}, "bat"}};
    FakeRun run = story_run(plan);
    run.run(10, holding({Button::melee}));
    EXPECT_TRUE(run.events_of(EventKind::swing).empty());
    run.run(60, holding({Button::melee}, {1.0F, 0.0F}));
    EXPECT_FALSE(run.events_of(EventKind::swing).empty());
}

TEST(Waves, OneComesWholeOverItsSecondsAndAHordesFrontIsTheSameAtAnySize) {
    Plan plan = opening_with({{Verb::send, "three"}});
    plan.story.waves[0] = {.id = "three", .area = "den", .count = 2, .seconds = 2.0F, .horde = 0.5F};
    for (const std::uint32_t horde : {0U, 6U, 60U}) {
        rules::Rules game(World(build_level(plan), 1, rules::Difficulty::normal, horde),
                          modes::story.script({}));
        std::uint32_t sent = 0;
        for (int tick = 0; tick < 180; ++tick) {
            for (const sim::Spawn& spawn : game.tick({}, {}).spawns) {
                sent += spawn.count;
                EXPECT_EQ(spawn.area.low.x, 27.0F);
                EXPECT_LT(tick, 120);
            }
            EXPECT_TRUE(tick != 59 || sent == (2 + horde / 2 + 1) / 2);
        }
        EXPECT_EQ(sent, 2 + horde / 2);
        EXPECT_EQ(sent, rules::zombies_in(plan.story, horde));
    }
}

TEST(Objectives, TheyAreMetInOrderThoughNoneSaysToFetchTheKey) {
    FakeRun run = story_run(small_story());
    std::vector<std::string> seen;
    let_bot_play(run, 6000, [&seen](const World& world) {
        if (seen.empty() || seen.back() != world.objective.text) {
            seen.push_back(world.objective.text);
        }
        return false;
    });
    EXPECT_THAT(seen, testing::ElementsAre("Get out", "Find Ann", "Fight", "Leave"));
    EXPECT_EQ(run.world().outcome, rules::RunOutcome::won);
    EXPECT_EQ(run.world().stats.kills, 3);
    EXPECT_EQ(run.events_of(EventKind::checkpoint).size(), 2);
}

TEST(Objectives, OneToKillMoreThanThereAreEndsWhenNoneIsLeft) {
    Plan plan = small_story();
    plan.story.goals[2].count = 50;
    FakeRun run = story_run(plan);
    let_bot_play(run, 6000);
    EXPECT_EQ(run.world().outcome, rules::RunOutcome::won);
}

TEST(Objectives, ARideDrivesOffWithThePlayerSafeAndStopsShortOfAWall) {
    Plan plan = three_rooms();
    plan.props = {shipped_prop("gurney", {3.0F, 3.0F, 0.0F})};
    plan.story.goals = {
        {.text = "Go", .task = Goal::Task::survive, .count = 1, .on_done = {{Verb::ride, "gurney"}}}};
    FakeRun run = story_run(plan);
    run.run(61);
    run.crowd.zombies.assign(20, {25.0F, 3.0F});
    run.crowd.speed = 50.0F;
    run.run(rules::ticks_in(rules::story_tuning.ride_seconds + 1.0F), holding({}, {-1.0F, 0.0F}));
    EXPECT_EQ(run.world().outcome, rules::RunOutcome::won);
    EXPECT_EQ(run.world().own<rules::Health>().points, 100.0F);
    EXPECT_NEAR(run.player().x, 9.0F, 0.1F);
}

TEST(Objectives, ReferencesToNothingAreIgnored) {
    Plan plan = three_rooms();
    for (int task = 0; task < 7; ++task) {
        plan.story.goals.push_back({.task = static_cast<Goal::Task>(task), .target = "nothing"});
    }
    for (int verb = 0; verb < static_cast<int>(Verb::ride); ++verb) {
        plan.story.goals[0].on_start.push_back({static_cast<Verb>(verb), "nothing"});
    }
    for (const std::size_t first : {0, 3, 99}) {
        FakeRun run = story_run(plan, {.goal = first});
        run.run(600);
        EXPECT_EQ(run.world().outcome, rules::RunOutcome::won);
    }
}

TEST(Objectives, AnItemThatNothingGivesOrARideInNothingIsAProblemButSomeoneWhoComesOutIsNot) {
    Plan plan = three_rooms();
    plan.story.doors[0].barred = true;
    plan.story.triggers[0].box = {{2.0F, 2.0F}, {3.0F, 3.0F}};
    plan.story.people[0].deeds.clear();
    plan.story.goals = {{.task = Goal::Task::talk,
                         .target = "ann",
                         .on_start = {{.verb = Verb::walk, .target = "ann", .place = "end"}}},
                        {.task = Goal::Task::use, .target = "bomb", .on_done = {{Verb::ride, "van"}}}};
    EXPECT_THAT(walk_through(build_level(plan)),
                testing::ElementsAre(testing::Field(&Problem::cause, testing::HasSubstr("nothing gives it")),
                                     testing::Field(&Problem::cause, testing::HasSubstr("no prop \"van\""))));
}

TEST(Checkpoints, OneRestoresWhatWasCarriedOpenedAndSent) {
    FakeRun first = story_run(small_story());
    let_bot_play(first, 6000, [](const World& world) { return world.story_state.goal == 2; });
    const rules::Checkpoint checkpoint = first.world().story_state.reached.value_or(rules::Checkpoint{});
    ASSERT_EQ(checkpoint.goal, 2);

    FakeRun again = story_run(small_story(), checkpoint);
    EXPECT_EQ(again.player(), first.player());
    EXPECT_EQ(again.world().own<rules::Inventory>().ammunition[0], 30);
    EXPECT_THAT(again.world().own<rules::Inventory>().keys, testing::ElementsAre("brass key"));
    EXPECT_TRUE(again.world().entities.all<rules::PlacedSupply>().empty());
    again.run(1);
    EXPECT_TRUE(again.world().commands.cell_changes.empty()) << "both doors are open";
    EXPECT_EQ(again.crowd.zombies.size(), 3);
}

TEST(Bot, WinsRandomStoriesFromTheStartAndFromEachObjectiveAndCheckpoint) {
    for (std::uint64_t seed = 1; seed <= 40; ++seed) {
        const Plan plan = random_story(seed);
        FakeRun run = story_run(plan);
        std::vector<rules::Checkpoint> starts{{.goal = seed % plan.story.goals.size()}};
        let_bot_play(run, 20'000, [&starts](const World& world) {
            if (world.story_state.reached && world.story_state.reached != starts.back()) {
                starts.push_back(*world.story_state.reached);
            }
            return false;
        });
        EXPECT_EQ(run.world().outcome, rules::RunOutcome::won)
            << "seed " << seed << ": " << run.world().objective.text;
        for (const rules::Checkpoint& start : starts) {
            FakeRun rest = story_run(plan, start);
            let_bot_play(rest, 20'000);
            EXPECT_EQ(rest.world().outcome, rules::RunOutcome::won)
                << "seed " << seed << " from " << start.goal << ": " << rest.world().objective.text;
        }
    }
}

TEST(Friends, ManyFollowersShareThePlacesNearThePlayerExceptUnderTheFirstRules) {
    const auto farthest_after_a_walk = [](int version) {
        Plan plan{.cells = {240, 40}, .player_start = glm::vec2(50.0F, 10.0F)};
        plan.story.people.assign(30, {.position = {49.0F, 10.0F}});
        World world(build_level(plan), 1, rules::Difficulty::normal, 0, version);
        for (auto& [entity, person] : world.entities.all<rules::Friend>()) {
            person.following = true;
        }
        world.own<rules::Place>().position.x += 20.0F;
        for (int tick = 0; tick < rules::ticks_in(20.0F); ++tick) {
            rules::move_friends(world);
        }
        float farthest = 0.0F;
        for (const auto& [entity, person] : world.entities.all<rules::Friend>()) {
            farthest = std::max(farthest, 70.0F - world.entities.get<rules::Place>(entity).position.x);
        }
        return farthest;
    };
    EXPECT_LT(farthest_after_a_walk(rules::latest_version), 8.0F);
    EXPECT_EQ(farthest_after_a_walk(1), 21.0F);  // The last one's place is farther off than that.
}

}  // namespace
}  // namespace shamble::test
