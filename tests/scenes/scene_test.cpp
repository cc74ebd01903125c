#include "content/regions.hpp"
#include "core/random.hpp"
#include "level/level_file.hpp"
#include "scenes/masses.hpp"
#include "tests/sim/crowd_test.hpp"

namespace shamble::test {
namespace {

std::uint64_t spawned_by(const scenes::Scene& scene) {
    std::uint64_t count = 0;
    for (const sim::Spawn& spawn : scene.definition.horde) {
        count += spawn.count;
    }
    return count;
}

/// Buildings at random, and a walled yard that nobody can leave.
Level town(float cell_size, std::uint64_t seed) {
    Level level = field({72.0F, 60.0F}, cell_size);
    Random random(seed);
    for (int building = 0; building < 25; ++building) {
        const glm::vec2 corner{random.between(0.0F, 66.0F), random.between(0.0F, 54.0F)};
        add_wall(level, corner, corner + glm::vec2{random.between(1.0F, 7.0F), random.between(1.0F, 7.0F)});
    }
    add_wall(level, {6.0F, 6.0F}, {24.0F, 24.0F});
    clear_wall(level, {9.0F, 9.0F}, {21.0F, 21.0F});
    clear_wall(level, {33.0F, 0.0F}, {39.0F, 60.0F});
    return level;
}

class Scenes : public CrowdTest {
protected:
    /// Returns the zombies, once it has checked that all are there, apart and able to reach the player.
    Zombies expect_well_placed(const scenes::Scene& scene, std::uint32_t count) {
        const sim::Crowd crowd = start(scene);
        Zombies zombies = crowd.snapshot();
        EXPECT_EQ(crowd.alive(), count);
        EXPECT_EQ(count_in_state(zombies, sim::State::chase), count);
        EXPECT_EQ(count_within(zombies, scene.horde), count);
        EXPECT_EQ(count_in_walls(scene.level, zombies, 0.24F), 0);
        EXPECT_EQ(share_nearer_than(zombies, 0.499F), 0.0F);
        const Regions regions(scene.level.cells, scene.level.walls);
        const auto home = regions.at(scene.level.cell_at(scene.player));
        EXPECT_TRUE(std::ranges::all_of(zombies, [&](const sim::Zombie& zombie) {
            return regions.at(scene.level.cell_at(zombie.position)) == home;
        }));
        return zombies;
    }
};

TEST_F(Scenes, SandboxPlacesEveryoneApartOnReachableGround) {
    std::uint64_t seed = 0;
    for (const float cell_size : {0.1F, 0.3F, 0.5F, 1.0F, 3.0F}) {
        for (const std::uint32_t count : {1, 1500, 8000}) {
            SCOPED_TRACE(fmt::format("{} on cells of {} m", count, cell_size));
            expect_well_placed(scenes::sandbox(town(cell_size, ++seed), count, 3), count);
        }
    }
}

TEST_F(Scenes, StreamsBeginNearerInSomeDirectionsThanInOthersAndThinly) {
    const Level level = field({200.0F, 200.0F});
    const glm::vec2 start = level.player_start;
    for (const std::uint64_t seed : {1, 2, 3}) {
        scenes::GatheringGround ground(level, {start, start}, 12.0F, 2.5F);
        // Within 25 m, by sixteenths of a turn.
        std::array<std::uint32_t, 16> leaders{};
        std::uint32_t all = 0;
        for (const sim::Spawn& spawn : ground.take_as_streams(start, 30.0F, 8000, 2.0F, seed)) {
            const glm::vec2 way = spawn.area.centre() - start;
            ASSERT_GE(glm::length(way), 12.0F);
            all += spawn.count;
            leaders.at(static_cast<int>(8.0F + 8.0F * std::atan2(way.y, way.x) / pi) % 16) +=
                glm::length(way) < 25.0F ? spawn.count : 0;
        }
        EXPECT_EQ(all, 8000U);
        EXPECT_GT(std::ranges::max(leaders), 3 * std::ranges::min(leaders)) << "a ring has 190 in each";
        EXPECT_LT(std::ranges::max(leaders), 190U);
    }
}

TEST_F(Scenes, SandboxFillsOutwardsAtTwoASquareMetreWithStragglersBehind) {
    const scenes::Scene scene = scenes::sandbox(field({200.0F, 200.0F}), 5000);
    const float pack_edge = std::sqrt(12.0F * 12.0F + 4600.0F / 2.0F / pi);
    const float last_straggler =
        std::sqrt((pack_edge + 1.9F) * (pack_edge + 1.9F) + 400.0F * 1.9F * 1.9F / pi);
    int in_pack = 0;
    for (const sim::Zombie& zombie : expect_well_placed(scene, 5000)) {
        const float distance = glm::distance(zombie.position, scene.player);
        ASSERT_GT(distance, 12.0F - 0.2F);
        ASSERT_LT(distance, last_straggler + 1.2F);
        in_pack += distance < pack_edge + 0.2F ? 1 : 0;
    }
    EXPECT_EQ(in_pack, 4600);
}

TEST_F(Scenes, SandboxKeepsToTheSpawnAreas) {
    Level level = field({100.0F, 100.0F});
    level.spawn_areas = {{{0.0F, 0.0F}, {20.0F, 20.0F}}, {{10.0F, 10.0F}, {30.0F, 20.0F}}};
    const Zombies zombies = expect_well_placed(scenes::sandbox(level, 1500), 1500);
    EXPECT_EQ(count_within(zombies, {{0.0F, 0.0F}, {30.0F, 20.0F}}), 1500);
    EXPECT_EQ(count_within(zombies, {{20.0F, 0.0F}, {30.0F, 10.0F}}), 0);
}

TEST_F(Scenes, SandboxSaysHowManyFitAndTakesThatMany) {
    const Level level = town(1.0F, 1);
    try {
        scenes::sandbox(level, 1'000'000'000'000);
        FAIL() << "a trillion were let in";
    } catch (const InputError& error) {
        const std::string message = error.what();
        const std::uint32_t room = std::stoul(message.substr(message.rfind(' ')));
        expect_well_placed(scenes::sandbox(level, room), room);
        EXPECT_THAT([&] { scenes::sandbox(level, room + 1); }, is_refused_with("field", "at most"));
    }
}

TEST_F(Scenes, SandboxFillsRealCities) {
    SKIP_WITHOUT_SAMPLES();
    expect_well_placed(scenes::sandbox(load_level(sample_file("maps/Paris_1_512.map")), 50'000), 50'000);
    expect_well_placed(scenes::sandbox(load_level(sample_file("maps/Berlin_0_256.map")), 80'000), 80'000);
    const scenes::Scene new_york =
        scenes::sandbox(load_level(sample_file("maps/NewYork_0_1024.map")), 1'000'000);
    EXPECT_EQ(start(new_york).alive(), 1'000'000U);
}

TEST_F(Scenes, HoldAnyCountFromNoneToSixtyFourMillion) {
    for (const std::uint64_t count : {0, 1, 9999, 64'000'000}) {
        EXPECT_EQ(spawned_by(scenes::open(count)), count);
        EXPECT_EQ(spawned_by(scenes::siege(count)), count);
        EXPECT_EQ(spawned_by(scenes::jam(count)), count);
    }
    EXPECT_THAT([] { scenes::open(200'000'000); }, is_refused_with("at most"));
}

TEST_F(Scenes, OpenCrossesTheGroundAtTwoASquareMetre) {
    const scenes::Scene scene = scenes::open(2500);
    const Zombies before = expect_well_placed(scene, 2500);
    EXPECT_NEAR(scene.horde.size().x * scene.horde.size().y, 1250.0F, 1.0F);
    sim::Crowd crowd = start(scene);
    run(crowd, 120, scene.script(0));
    std::vector<float> advances;
    for (const sim::Zombie& zombie : crowd.snapshot()) {
        advances.push_back(zombie.position.x - before[zombie.id].position.x);
    }
    EXPECT_GT(median(advances), 1.5F);
}

TEST_F(Scenes, OpenTakesAtMost88BytesAZombie) {
    for (const std::uint32_t count : {100'000, 1'000'000}) {
        const std::size_t before = gpu::allocated_bytes();
        const sim::Crowd crowd = start(scenes::open(count));
        const double bytes = static_cast<double>(gpu::allocated_bytes() - before) / count;
        report("bytes a zombie", bytes);
        EXPECT_LE(bytes, 88.0);
    }
}

TEST_F(Scenes, JamIsPackedAndStandingFromItsFirstTicks) {
    const scenes::Scene scene = scenes::jam(3000);
    EXPECT_FALSE(scene.definition.full_rate_range);
    expect_well_placed(scene, 3000);
    sim::Crowd crowd = start(scene);
    for (const int ticks : {12, 100}) {
        run(crowd, ticks, scene.script(0));
        const Zombies zombies = crowd.snapshot();
        std::vector<float> speeds;
        std::ranges::transform(zombies, std::back_inserter(speeds),
                               [](const sim::Zombie& zombie) { return glm::length(zombie.velocity); });
        EXPECT_LT(median(speeds), 0.1F);
        EXPECT_GT(count_within(zombies, {scene.player - 5.0F, scene.player + 5.0F}), 350);
    }
}

TEST_F(Scenes, SiegeKillsBitesAndReplacesTheDead) {
    const scenes::Scene scene = scenes::siege(3000);
    expect_well_placed(scene, 3000);
    sim::Crowd crowd = start(scene);
    std::uint32_t spawned = 0;
    std::uint32_t kills = 0;
    std::uint32_t bites = 0;
    for (int tick = 0; tick < 400; ++tick) {
        const sim::Events events = events_of_tick(crowd, scene.script(crowd.ticks()));
        spawned += events.spawned;
        kills += events.kills;
        bites += events.bites;
    }
    const Zombies zombies = crowd.snapshot();
    EXPECT_GT(kills, 100U);
    EXPECT_GT(bites, 0U);
    EXPECT_GT(spawned, 3100U);
    EXPECT_EQ(zombies.size() - count_in_state(zombies, sim::State::dying), spawned - kills);
    EXPECT_EQ(count_in_walls(scene.level, zombies, 0.24F), 0);
}

}  // namespace
}  // namespace shamble::test
