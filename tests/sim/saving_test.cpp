// A crowd that is saved and restored goes on exactly as it would have.
#include "core/file.hpp"
#include "core/random.hpp"
#include "tests/sim/crowd_test.hpp"

namespace shamble::test {
namespace {

/// Zombies break a gate, pile on a wall and fall on a town, while a goal wanders and bombs fall.
scenes::Scene everything() {
    Trial trial{field({400.0F, 400.0F})};
    trial.build({30.0F, 0.0F}, {31.0F, 400.0F},
                {.wall = 12, .blocks_walking = true, .blocks_sight = true, .climbable = true});
    trial.build({30.0F, 18.0F}, {31.0F, 21.0F},
                {.wall = 12, .blocks_walking = true, .strength = strength_code(60.0F)});
    const auto spawn = [](Rectangle area, std::uint32_t count, std::optional<sim::Kind> kind,
                          std::uint8_t group) {
        return sim::Spawn{.area = area, .count = count, .kind = kind, .chasing = group == 0, .group = group};
    };
    return {.level = trial.level,
            .definition =
                {.capacity = 1500,
                 .tuning = sim::preset("siege"),
                 .goals = {{50.0F, 20.0F}},
                 .horde = {spawn({{20.0F, 5.0F}, {30.0F, 35.0F}}, 900, {}, 0),
                           spawn({{33.0F, 10.0F}, {45.0F, 30.0F}}, 200, sim::Kind::civilian, sim::no_group),
                           spawn({{45.0F, 15.0F}, {46.0F, 25.0F}}, 5, sim::Kind::soldier, sim::no_group)},
                 .lists_kills = true},
            .script =
                [spawn](std::uint64_t tick) {
                    sim::Commands commands{.goals = {{50.0F + 0.1F * static_cast<float>(tick), 20.0F}}};
                    commands.rays = {
                        {{10.0F, 20.0F}, {1.0F, 0.01F * static_cast<float>(tick % 50)}, 30.0F, {20}}};
                    if (tick % 70 == 3) {
                        commands.fires = {{{{25.0F, 10.0F}, 1.0F}}};
                        commands.freezes = {{{{25.0F, 30.0F}, 2.0F}}};
                        commands.blasts = {{{28.0F, 25.0F}, 3.0F, {300, 5.0F}}};
                        commands.spawns = {spawn({{15.0F, 5.0F}, {20.0F, 35.0F}}, 40, {}, 0)};
                    }
                    return commands;
                },
            .built = trial.built};
}

using Saving = CrowdTest;

TEST_F(Saving, GoesOnToTheSameHashAndEventsFromAnyTick) {
    scenes::Scene scene = everything();
    sim::Crowd straight = start(scene);
    sim::Crowd restored = start(scene);
    scene.definition.workgroup_size = 64;
    Random random(1);
    for (std::uint64_t next_save = 0; straight.ticks() < 700;) {
        if (straight.ticks() == next_save) {
            restored = sim::Crowd(scene.terrain(), scene.definition, timer, restored.save(), "save");
            ASSERT_EQ(restored.state_hash(), straight.state_hash()) << "at tick " << next_save;
            next_save += next_save < 3 ? 3 : 1 + random.below(160);
        }
        const sim::Events expected = straight.tick(scene.script(straight.ticks()));
        const sim::Events events = restored.tick(scene.script(restored.ticks()));
        const auto gist = [](const sim::Events& of) {
            return std::tuple(of.tick, of.alive_by_kind, of.killed.size(), of.ray_hits.size(),
                              of.barriers.size(), of.broken_cells.size());
        };
        ASSERT_EQ(gist(events), gist(expected));
        ASSERT_EQ(events.density->zombies, expected.density->zombies);
    }
    EXPECT_EQ(restored.state_hash(), straight.state_hash());
    EXPECT_EQ(restored.corpses().most, straight.corpses().most);
    EXPECT_GT(restored.broken_cells(), 0U);
}

// The file was stored half way through this run, and every later release must go on from it. It leaves
// alone the siege's table, which is free to change.
TEST_F(Saving, ASaveOfVersion1GoesOnLikeTheRunThatItCameFrom) {
    Trial trial{field({24.0F, 12.0F}), {.goals = {{22.0F, 6.0F}}}};
    sim::Tuning& tuning = trial.definition.tuning;
    tuning.behaviour.corpse_volume = 0.15F;
    tuning.kinds[0].bite = 25;
    const sim::Kind guard = tuning.add_kind("guard", sim::Kind::walker);
    tuning.more_kinds[0].side = 1;
    tuning.more_kinds[0].behaviour = sim::Behaviour::hold;
    tuning.more_kinds[0].gun = {.range = 20.0F, .damage = 50, .seconds = 0.4F};
    trial.build({12.0F, 0.0F}, {13.0F, 12.0F}, {.wall = 10, .blocks_walking = true});
    trial.build({12.0F, 5.0F}, {13.0F, 7.0F},
                {.wall = 10, .blocks_walking = true, .strength = strength_code(70.0F)});
    trial.definition.horde = {
        {.area = {{6.0F, 0.0F}, {12.0F, 12.0F}}, .count = 200},
        {.area = {{18.0F, 2.0F}, {20.0F, 10.0F}}, .count = 4, .kind = guard, .group = sim::no_group}};
    trial.definition.capacity = 204;
    sim::Crowd straight = start(trial);
    run(straight, 300);
    sim::Crowd restored(trial.terrain(), trial.definition, timer,
                        read_file(source_file("tests/released/crowd_1.save"), mebibyte), "crowd_1.save");
    ASSERT_EQ(restored.state_hash(), straight.state_hash());
    ASSERT_EQ(restored.broken_cells(), 0U);
    run(straight, 900);
    run(restored, 900);
    EXPECT_EQ(restored.state_hash(), straight.state_hash());
    EXPECT_EQ(restored.broken_cells(), 2U);
    EXPECT_LT(restored.alive(), 200U);
}

TEST_F(Saving, RefusesWhatIsCutDamagedNewerOrOfAnotherCrowd) {
    const Trial trial{field({10.0F, 10.0F}), {.capacity = 1}, walkers_at({{1.0F, 1.0F}})};
    const std::string saved = start(trial).save();
    const auto restoring = [this](const Trial& of, const std::string& bytes) {
        return [this, of, bytes] {
            return sim::Crowd(of.terrain(), of.definition, timer, bytes, "my.crowd").ticks();
        };
    };
    for (std::size_t size = 0; size < saved.size(); ++size) {
        ASSERT_THAT(restoring(trial, saved.substr(0, size)), is_refused_with("my.crowd")) << size;
        std::string damaged = saved;
        damaged[size] ^= 4;
        ASSERT_THAT(restoring(trial, damaged), is_refused_with("my.crowd")) << size;
    }
    std::string newer = saved;
    newer[16] = 2;
    EXPECT_THAT(restoring(trial, newer), is_refused_with("version 2"));
    Trial other = trial;
    other.definition.seed = 2;
    EXPECT_THAT(restoring(other, saved), is_refused_with("seed"));
    other = trial;
    add_wall(other.level, {3.0F, 3.0F}, {4.0F, 4.0F});
    EXPECT_THAT(restoring(other, saved), is_refused_with("another level"));
}

}  // namespace
}  // namespace shamble::test
