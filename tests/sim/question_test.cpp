// Questions, rays by the thousand, targets and the lists of kills, against brute force over a snapshot.
#include <algorithm>

#include "core/random.hpp"
#include "tests/sim/crowd_test.hpp"

namespace shamble::test {
namespace {

class Questions : public CrowdTest {
protected:
    Questions() {
        add_wall(trial.level, {40.0F, 0.0F}, {41.0F, 80.0F});
        trial.add(sim::Kind::walker, 0, {{1.0F, 1.0F}, {39.0F, 79.0F}}, {20, 30});
        trial.add(sim::Kind::civilian, 0, {{42.0F, 1.0F}, {79.0F, 79.0F}}, {20, 30});
    }

    glm::vec2 anywhere() { return {random.between(0.0F, 80.0F), random.between(0.0F, 80.0F)}; }
    static bool is_on(sim::Sides sides, const sim::Zombie& zombie) {
        return (sides & sim::only_side(zombie.kind == sim::Kind::walker ? 0 : 1)) != 0;
    }
    static bool wall_between(glm::vec2 one, glm::vec2 other) { return (one.x < 40.5F) != (other.x < 40.5F); }
    glm::vec2 off_the_wall() {
        const glm::vec2 point = anywhere();
        return std::abs(point.x - 40.5F) < 0.6F ? off_the_wall() : point;
    }

    Trial trial{field({80.0F, 80.0F}),
                {.tuning = sim::preset("siege"), .free_speed = 0.0F, .lists_kills = true}};
    Random random{3};
};

TEST_F(Questions, TheNearestAndTheCountsAreThoseOfBruteForce) {
    sim::Crowd crowd = start(trial);
    sim::Commands commands;
    for (std::size_t number = 0; number < sim::most_questions_a_tick; ++number) {
        const auto sides = static_cast<sim::Sides>(1 + number % 3);
        commands.nearest.push_back({off_the_wall(), random.between(0.5F, 25.0F), sides, number % 2 == 0});
        const glm::vec2 corner = anywhere();
        commands.counts.push_back({{corner, corner + 0.2F * anywhere()}, sides});
    }
    const Zombies zombies = crowd.snapshot();
    const sim::Events events = events_of_tick(crowd, commands);
    ASSERT_EQ(events.nearest.size(), sim::most_questions_a_tick);
    ASSERT_EQ(events.counts.size(), sim::most_questions_a_tick);
    for (std::size_t number = 0; number < sim::most_questions_a_tick; ++number) {
        const sim::NearestQuestion& question = commands.nearest[number];
        const sim::Zombie* nearest = nullptr;
        float least = question.range;
        std::uint32_t count = 0;
        for (const sim::Zombie& zombie : zombies) {
            const float distance = glm::distance(zombie.position, question.point);
            if (is_on(question.sides, zombie) && distance < least &&
                !(question.in_sight && wall_between(zombie.position, question.point))) {
                nearest = &zombie;
                least = distance;
            }
            count += is_on(question.sides, zombie) && commands.counts[number].area.contains(zombie.position)
                         ? 1
                         : 0;
        }
        ASSERT_EQ(events.counts[number], count) << number;
        ASSERT_EQ(events.nearest[number].has_value(), nearest != nullptr) << number;
        ASSERT_TRUE(nearest == nullptr || (events.nearest[number]->id == nearest->id &&
                                           events.nearest[number]->position == nearest->position))
            << number;
    }
    EXPECT_EQ(count_in_state(crowd.snapshot(), sim::State::stagger), 0);
}

TEST_F(Questions, AThousandRaysHitWhomBruteForceSaysAndSpareFriends) {
    sim::Crowd crowd = start(trial);
    sim::Commands commands;
    while (commands.rays.size() < sim::most_rays_a_tick) {
        commands.rays.push_back(
            {off_the_wall(), unit(anywhere() - 40.0F), 30.0F, {.damage = 1, .sides = sim::enemies_of(1)}});
    }
    const Zombies zombies = crowd.snapshot();
    std::vector<std::pair<std::uint32_t, std::uint32_t>> expected;
    for (std::uint32_t number = 0; number < commands.rays.size(); ++number) {
        const sim::Ray& ray = commands.rays[number];
        std::pair<float, std::uint32_t> first{ray.range, ~0U};
        for (const sim::Zombie& zombie : zombies) {
            const float aside = cross_of(ray.direction, zombie.position - ray.origin);
            const float ahead = glm::dot(ray.direction, zombie.position - ray.origin);
            const float half_chord = std::sqrt(std::max(0.0625F - aside * aside, 0.0F));
            if (half_chord > 0.0F && ahead > -half_chord && is_on(ray.harm.sides, zombie) &&
                !wall_between(ray.origin, zombie.position)) {
                first = std::min(first, {std::max(ahead - half_chord, 0.0F), zombie.id});
            }
        }
        if (first.second != ~0U) {
            expected.emplace_back(number, first.second);
        }
    }
    std::vector<std::pair<std::uint32_t, std::uint32_t>> found;
    for (const sim::RayHit& hit : events_of_tick(crowd, commands).ray_hits) {
        found.emplace_back(hit.ray, hit.id);
    }
    EXPECT_GT(expected.size(), 300U);
    EXPECT_EQ(found, expected);
    for (const sim::Zombie& zombie : crowd.snapshot()) {
        ASSERT_EQ(100 - zombie.health,
                  std::ranges::count(expected, zombie.id, [](const auto& hit) { return hit.second; }));
    }
}

TEST_F(Questions, KillsSayWhereTheyFellOfWhatKindAndHow) {
    sim::Crowd crowd = start(trial);
    const Zombies zombies = crowd.snapshot();
    const sim::Events events = events_of_tick(
        crowd, {.blasts = {{{20.0F, 20.0F}, 6.0F, {500}}}, .cones = {{{{60.0F, 60.0F}, 6.0F}, {500}}}});
    ASSERT_EQ(events.killed.size(), events.kills);
    for (const sim::Kill& kill : events.killed) {
        EXPECT_EQ(kill.position, zombies[kill.id].position);
        EXPECT_EQ(kill.kind, zombies[kill.id].kind);
        EXPECT_EQ(kill.cause, kill.position.x < 40.0F ? sim::Cause::blast : sim::Cause::cone);
    }
    const std::uint32_t blasted = events.kills_by_cause[static_cast<std::size_t>(sim::Cause::blast)];
    EXPECT_GT(blasted, 10U);
    EXPECT_EQ(events.alive_by_kind[0], 600 - blasted);
}

TEST_F(Questions, TooManyKillsForTheListGiveTheSameSampleInAnyOrder) {
    trial.add(sim::Kind::walker, 0, {{1.0F, 1.0F}, {39.0F, 79.0F}}, {40, 80});
    const auto ids_killed = [this] {
        sim::Crowd crowd = start(trial);
        std::vector<std::uint32_t> ids;
        std::ranges::transform(events_of_tick(crowd, {.blasts = {{{20.0F, 40.0F}, 100.0F, {500}}}}).killed,
                               std::back_inserter(ids), &sim::Kill::id);
        return ids;
    };
    const std::vector<std::uint32_t> ids = ids_killed();
    EXPECT_NEAR(ids.size(), 3800.0 / 32, 35.0);
    std::ranges::reverse(trial.agents);
    EXPECT_EQ(ids_killed(), ids);
}

TEST_F(Questions, EachTargetIsBittenByThoseBesideItOnceASecond) {
    Trial flat{field({20.0F, 10.0F}),
               {.goals = {{5.0F, 5.0F}, {14.5F, 5.5F}}},
               walkers_at({{4.0F, 5.0F}, {13.5F, 5.5F}, {15.5F, 5.5F}})};
    add_wall(flat.level, {14.0F, 5.0F}, {15.0F, 6.0F});
    sim::Crowd crowd = start(flat);
    const sim::Commands commands{.targets = {{{5.0F, 5.0F}}, {{10.0F, 1.0F}}, {{14.5F, 5.5F}, 0.75F}}};
    run(crowd, 60, commands);
    std::vector<std::uint32_t> bites(3);
    for (int tick = 0; tick < 300; ++tick) {
        std::ranges::transform(bites, events_of_tick(crowd, commands).target_bites, bites.begin(),
                               std::plus());
    }
    EXPECT_THAT(bites, testing::ElementsAre(5, 0, 10));
    EXPECT_EQ(count_in_state(crowd.snapshot(), sim::State::attack), 3);
    run(crowd, 2);
    EXPECT_EQ(count_in_state(crowd.snapshot(), sim::State::attack), 0);
}

}  // namespace
}  // namespace shamble::test
