// Zombies beyond CrowdDefinition::full_rate_range, who take a full step in one tick of four.
#include <map>

#include "core/random.hpp"
#include "shaders/shared/zombie.h"
#include "sim/units.hpp"
#include "tests/sim/crowd_test.hpp"

namespace shamble::test {
namespace {

class Coasting : public CrowdTest {};

/// Makes everyone far from a player who never comes.
Trial all_far(Trial trial) {
    trial.level.player_start = glm::vec2(-100.0F);
    trial.definition.full_rate_range = 0.0F;
    return trial;
}

/// 900 among random walls, some a single cell thick, with their goal in the south-west corner.
Trial among_walls(std::uint64_t seed, float cell_size) {
    Trial trial{field({32.0F, 32.0F}, cell_size), {.seed = seed, .goals = {{1.0F, 1.0F}}}};
    Random random(seed);
    for (int wall = 0; wall < 24; ++wall) {
        const glm::vec2 corner{random.between(3.0F, 28.0F), random.between(3.0F, 28.0F)};
        glm::vec2 size(cell_size);
        size[wall % 2] = random.between(1.0F, 5.0F);
        add_wall(trial.level, corner, corner + size);
    }
    add_block(trial.agents, {{1.0F, 1.0F}, {31.0F, 31.0F}}, {30, 30});
    std::erase_if(trial.agents, [&trial](const sim::Agent& agent) {
        return count_in_walls(trial.level, {{.position = agent.position}}, 0.4F) > 0;
    });
    return all_far(trial);
}

struct RawZombie {
    glsl::Body body;
    glsl::Motion motion;
};

/// The state as the renderer gets it, in the order of its texels.
std::vector<RawZombie> raw_state_of(const sim::Crowd& crowd) {
    const CrowdTextures textures = crowd.textures();
    glMemoryBarrier(GL_TEXTURE_UPDATE_BARRIER_BIT | GL_BUFFER_UPDATE_BARRIER_BIT);
    GLsizei count = 0;
    glGetNamedBufferSubData(textures.count_buffer, 0, sizeof(count), &count);
    const auto first_row_of = [count](GLuint texture) {
        std::vector<glm::uvec4> texels(count);
        glGetTextureSubImage(texture, 0, 0, 0, 0, count, 1, 1, GL_RGBA_INTEGER, GL_UNSIGNED_INT,
                             count * sizeof(glm::uvec4), texels.data());
        return texels;
    };
    std::vector<RawZombie> zombies;
    std::ranges::transform(first_row_of(textures.body), first_row_of(textures.motion),
                           std::back_inserter(zombies), [](glm::uvec4 body, glm::uvec4 motion) {
                               return RawZombie{glsl::unpack_body(body), glsl::unpack_motion(motion)};
                           });
    return zombies;
}

TEST_F(Coasting, NobodyEntersAWallOrAnotherBody) {
    std::uint64_t seed = 0;
    float most_too_near = 0.0F;
    for (const float cell_size : {0.1F, 0.25F, 0.5F, 2.0F}) {
        const Trial trial = among_walls(++seed, cell_size);
        sim::Crowd crowd = start(trial);
        for (int look = 0; look < 120; ++look) {
            run(crowd, 7);
            const Zombies zombies = crowd.snapshot();
            ASSERT_EQ(count_in_walls(trial.level, zombies, 0.24F), 0)
                << cell_size << " m, tick " << crowd.ticks();
            most_too_near = std::max(most_too_near, share_nearer_than(zombies, 0.4F));
        }
        EXPECT_GT(count_within(crowd.snapshot(), {{0.0F, 0.0F}, {5.0F, 5.0F}}), 75) << cell_size << " m";
    }
    report("share nearer than 0.4 m, at worst", most_too_near);
    EXPECT_LE(most_too_near, 0.01F);
}

TEST_F(Coasting, EveryTickSaysHowEachMovedAndKeepsTheRowsInOrder) {
    const Trial trial = among_walls(7, 0.5F);
    const std::int64_t rows_a_unit = sim::inverse_size(trial.definition.tuning.steering.look_ahead);
    sim::Crowd crowd = start(trial);
    std::map<std::uint32_t, RawZombie> last;
    for (const RawZombie& zombie : raw_state_of(crowd)) {
        last.emplace(zombie.body.id, zombie);
    }
    for (int tick = 0; tick < 200; ++tick) {
        crowd.tick();
        std::int64_t last_row = 0;
        for (const auto& [body, motion] : raw_state_of(crowd)) {
            const RawZombie before = std::exchange(last.at(body.id), {body, motion});
            ASSERT_EQ(body.position - motion.move, before.body.position);
            ASSERT_EQ((motion.heading - motion.turn) % glsl::units_per_turn, before.motion.heading);
            ASSERT_NEAR(static_cast<float>((motion.walked - before.motion.walked) & 0xFFFFU) /
                            glsl::walked_units_per_metre,
                        glm::length(sim::to_metres(motion.move)), 0.001F);
            ASSERT_EQ(motion.state_ticks,
                      body.state == before.body.state ? before.motion.state_ticks + 1 : 0);
            const std::int64_t row = before.body.position.y * rows_a_unit >> (16 + glsl::inverse_size_bits);
            ASSERT_GE(row, std::exchange(last_row, row));
        }
    }
}

TEST_F(Coasting, ALoneOneKeepsItsPaceEveryTickThroughAllTheBands) {
    for (const float way : {-1.0F, 1.0F}) {
        const glm::vec2 middle(20.0F, 50.0F);
        const glm::vec2 half(10.0F, 45.0F * way);
        sim::Crowd crowd = start(all_far({field({40.0F, 100.0F}),
                                          {.free_speed = 4.0F, .goals = {middle + half}},
                                          walkers_at({middle - half})}));
        run(crowd, 4);
        for (int tick = 0; tick < 20 * sim::ticks_per_second; ++tick) {
            crowd.tick();
            ASSERT_NEAR(glm::dot(crowd.snapshot()[0].velocity, glm::normalize(half)), 4.0F, 0.05F) << tick;
        }
    }
}

TEST_F(Coasting, AJamStandsStill) {
    scenes::Scene scene = scenes::jam(1500);
    scene.definition.goals = {scene.player};
    sim::Crowd crowd = start(all_far({scene.level, scene.definition}));
    run(crowd, 600);
    std::vector<float> speeds;
    std::vector<float> turns;
    for (const auto& [body, motion] : raw_state_of(crowd)) {
        speeds.push_back(glm::length(sim::to_metres(motion.move)));
        turns.push_back(360.0F * static_cast<float>(std::abs(motion.turn)) / glsl::units_per_turn);
    }
    ASSERT_EQ(speeds.size(), 1500U);
    report("median move, cm a tick", 100.0F * median(speeds));
    report("median turn, degrees a tick", median(turns));
    EXPECT_LT(median(speeds), 0.01F);
    EXPECT_LT(median(turns), 0.25F);
}

TEST_F(Coasting, ACrowdGetsThroughADoorNearlyAsFastAsAtTheFullRate) {
    // The door is on the edge between two bands, which step in different ticks.
    Trial trial{field({30.0F, 26.0F}), {.exit_radius = 1.0F, .goals = {{25.0F, 13.0F}}}};
    add_wall(trial.level, {18.0F, 0.0F}, {19.0F, 26.0F});
    clear_wall(trial.level, {18.0F, 12.0F}, {19.0F, 14.0F});
    add_block(trial.agents, {{5.0F, 7.0F}, {17.0F, 19.0F}}, {14, 14});
    const auto seconds_to_leave = [this](const Trial& tried) {
        sim::Crowd crowd = start(tried);
        const std::vector<float> times = arrival_times(crowd, 90.0F);
        EXPECT_EQ(times.size(), tried.agents.size());
        return times.empty() ? 0.0F : times.back();
    };
    const float ratio = seconds_to_leave(all_far(trial)) / seconds_to_leave(trial);
    report("time through a door, over that at the full rate", ratio);
    EXPECT_NEAR(ratio, 1.0F, 0.15F);
}

TEST_F(Coasting, AlarmsAndFireSpreadNearlyAsAtTheFullRate) {
    Trial trial{field({60.0F, 20.0F}), {.free_speed = 0.0F, .chasing = false, .goals = {{1.0F, 1.0F}}}};
    add_block(trial.agents, {{0.0F, 10.0F}, {60.0F, 16.0F}}, {100, 10});
    // Both go by chance, so this is the sum over some seeds.
    const auto reached = [this](Trial tried, const sim::Commands& commands, sim::State state) {
        int count = 0;
        for (tried.definition.seed = 1; tried.definition.seed <= 6; ++tried.definition.seed) {
            sim::Crowd crowd = start(tried);
            crowd.tick(commands);
            run(crowd, 170);
            count += count_in_state(crowd.snapshot(), state);
        }
        return count;
    };
    const glm::vec2 middle(30.0F, 13.0F);
    for (const auto& [commands, state] :
         {std::pair(sim::Commands{.noises = {{{1.0F, 13.0F}, 1.0F}}}, sim::State::chase),
          std::pair(sim::Commands{.fires = {{{middle, 1.0F}}}}, sim::State::burning)}) {
        const int at_full_rate = reached(trial, commands, state);
        const double ratio = static_cast<double>(reached(all_far(trial), commands, state)) / at_full_rate;
        report(commands.fires.empty() ? "alarmed, over those at the full rate" : "alight, likewise", ratio);
        EXPECT_GT(at_full_rate, 300);
        EXPECT_NEAR(ratio, 1.0, 0.3);
    }
}

TEST_F(Coasting, WhoeverIsStruckFliesAndFallsAsAtTheFullRate) {
    const Trial trial{
        field({20.0F, 20.0F}), {.free_speed = 0.0F, .goals = {{1.0F, 1.0F}}}, walkers_at({{10.0F, 10.0F}})};
    const auto flight = [this](const Trial& tried) {
        sim::Crowd crowd = start(tried);
        EXPECT_EQ(events_of_tick(crowd, {.blasts = {{{9.0F, 10.0F}, 5.0F, {500, 3.0F}}}}).kills, 1U);
        std::vector<glm::vec2> places;
        for (; !crowd.snapshot().empty() && places.size() < 100; crowd.tick()) {
            places.push_back(crowd.snapshot()[0].position);
        }
        return places;
    };
    EXPECT_EQ(flight(all_far(trial)), flight(trial));
}

TEST_F(Coasting, RandomCommandsKeepTheCountsExactAndEveryoneOutOfWalls) {
    Level level = field({90.0F, 40.0F});
    sim::Crowd crowd(level, {.capacity = 800, .exit_radius = 1.0F, .full_rate_range = 0.0F}, timer);
    Random random(11);
    const auto anywhere = [&random] {
        return glm::vec2{random.between(0.0F, 90.0F), random.between(0.0F, 40.0F)};
    };
    std::int64_t expected = 0;
    for (int tick = 0; tick < 600; ++tick) {
        const glm::vec2 spot = anywhere();
        sim::Commands commands{.player = glm::vec2(0.1F * static_cast<float>(tick), 20.0F),
                               .spawns = {{{spot, spot + 3.0F}, random.below(8)}}};
        commands.blasts.assign(random.below(8) / 7, {anywhere(), 6.0F, {150, 10.0F}});
        commands.fires.assign(random.below(30) / 29, {{anywhere(), 4.0F}});
        commands.freezes.assign(random.below(30) / 29, {{anywhere(), 4.0F}});
        commands.obstacles = {{level.cell_at(anywhere()), {2, 2}, random.below(4) == 0}};
        const glm::vec2 corner(commands.obstacles[0].first_cell);
        (commands.obstacles[0].solid ? add_wall : clear_wall)(level, corner, corner + 2.0F);

        const sim::Events events = events_of_tick(crowd, commands);
        expected += std::int64_t{events.spawned} - events.kills - events.arrivals;
        const Zombies zombies = crowd.snapshot();
        ASSERT_EQ(events.alive, expected);
        ASSERT_EQ(std::ssize(zombies) - count_in_state(zombies, sim::State::dying), expected) << tick;
        ASSERT_EQ(count_in_walls(level, zombies, 0.0F), 0) << tick;
    }
    EXPECT_GT(expected, 300);
}

TEST_F(Coasting, TheCensusCountsEveryone) {
    Trial trial{field({40.0F, 60.0F}), {.free_speed = 0.0F, .goals = {{1.0F, 1.0F}}}};
    add_block(trial.agents, {{0.0F, 0.0F}, {40.0F, 60.0F}}, {20, 30});
    sim::Crowd crowd = start(all_far(trial));
    run(crowd, 30);
    EXPECT_THAT(crowd.tick().density->zombies, testing::Each(4U));
}

TEST_F(Coasting, TheResultIsTheSameInAnyOrder) {
    expect_any_order_agrees(among_walls(3, 1.0F), 120);
}

// Recordings of the game depend on it.
TEST_F(Coasting, ASiegeEndsInThePinnedHashWithAnyWorkgroupSizeAndKernels) {
    for (const gpu::Kernels kernels : both_kernels) {
        gpu::use_kernels(kernels);
        for (const int workgroup_size : {32, 128}) {
            scenes::Scene scene = scenes::siege(20'000);
            scene.definition.workgroup_size = workgroup_size;
            scene.definition.full_rate_range = 30.0F;
            scene.definition.fresh_routes = scene.definition.settles = scene.definition.checks_walls = false;
            sim::Crowd crowd = start(scene);
            while (crowd.ticks() < 120) {
                crowd.tick(scene.script(crowd.ticks()));
            }
            EXPECT_EQ(crowd.state_hash(), 0x8E80C9EA4C0BFE0AU);
        }
    }
}

}  // namespace
}  // namespace shamble::test
