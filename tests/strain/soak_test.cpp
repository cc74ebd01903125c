// SHAMBLE_SOAK_TICKS sets the length: docs/profiling.md has the command for a million.
#include <algorithm>

#include "core/file.hpp"
#include "core/random.hpp"
#include "core/text.hpp"
#include "tests/sim/crowd_test.hpp"
#include "tests/support/system.hpp"

namespace shamble::test {
namespace {

constexpr std::uint32_t soak_capacity = 512;
constexpr std::uint32_t soak_horde = 60;
constexpr std::uint64_t soak_checks = 20;

struct MemoryInUse {
    std::size_t gpu = gpu::allocated_bytes();
    std::size_t heap = heap_bytes();
    /// With a software renderer this holds all that the driver keeps, too.
    std::size_t resident = resident_bytes();
};

/// A player who wanders, uses every weapon in turn and works a gate, while the dead are replaced.
sim::Commands soak_commands(std::uint64_t tick, std::uint32_t alive, Random& random) {
    const float angle = 0.005F * static_cast<float>(tick % 1257);
    const glm::vec2 player = glm::vec2(14.0F, 10.0F) + 3.0F * glm::vec2(std::cos(angle), std::sin(angle));
    const glm::vec2 aim = glm::normalize(glm::vec2(random.between(-1.0F, 1.0F), random.between(0.1F, 1.0F)) *
                                         (tick % 20 < 10 ? 1.0F : -1.0F));
    const sim::Sector ahead{.apex = player, .range = 6.0F, .direction = aim, .cos_half_angle = 0.7F};
    sim::Commands commands{.player = player};
    if (tick % 10 == 0 && alive < soak_horde) {
        commands.spawns = {{.area = {{9.0F, 1.0F}, {19.0F, 19.0F}}, .count = 1 + random.below(12)}};
    }
    switch (tick % 60) {
        case 0:
            commands.blasts = {{player + 3.0F * aim, 3.0F, {250, 6.0F}}};
            break;
        case 10:
            commands.freezes = {{ahead}};
            break;
        case 20:
            commands.cones = {{ahead, {60, 3.0F}}};
            break;
        case 30:
            commands.fires = {{ahead}};
            break;
        case 40:
            commands.rays = {{player, aim, 15.0F, {200, 0.0F}, true}};
            break;
        case 50:
            commands.noises = {{player, 10.0F}};
            commands.obstacles = {{.first_cell = {6, 8}, .cells = {1, 4}, .solid = tick % 120 == 50}};
            break;
        default:
            break;
    }
    return commands;
}

class Soak : public CrowdTest {
protected:
    /// The events are sums made on the way; the snapshot is the state itself.
    void expect_exact_counts(const sim::Crowd& crowd) const {
        std::uint64_t all_spawned = spawned;
        std::uint64_t all_killed = killed;
        for (const sim::Events& events : crowd.pending_events()) {
            all_spawned += events.spawned;
            all_killed += events.kills;
        }
        const Zombies zombies = crowd.snapshot();
        EXPECT_EQ(all_spawned, asked_for);
        EXPECT_EQ(zombies.size() - count_in_state(zombies, sim::State::dying), all_spawned - all_killed);
        EXPECT_EQ(crowd.alive(), all_spawned - all_killed);
        EXPECT_EQ(std::ranges::adjacent_find(zombies, {}, &sim::Zombie::id), zombies.end()) << "an id twice";
    }

    std::uint64_t asked_for = 0;
    std::uint64_t spawned = 0;
    std::uint64_t killed = 0;
};

TEST_F(Soak, SpawningAndKillingKeepsMemoryFlatAndTheCountsExact) {
    const char* const wanted = std::getenv("SHAMBLE_SOAK_TICKS");
    const auto ticks =
        static_cast<std::uint64_t>(parse_whole_number(wanted != nullptr ? wanted : "8000").value());
    Level level = field({20.0F, 20.0F});
    add_wall(level, {6.0F, 0.0F}, {7.0F, 8.0F});
    sim::Crowd crowd = start(Trial{level, {.capacity = soak_capacity}});

    Random random(5);
    std::uint32_t alive = 0;
    std::optional<MemoryInUse> settled;
    MemoryInUse most;
    for (std::uint64_t check = 1; check <= soak_checks; ++check) {
        while (crowd.ticks() < check * ticks / soak_checks) {
            const sim::Commands commands = soak_commands(crowd.ticks(), alive, random);
            asked_for += commands.spawns.empty() ? 0 : commands.spawns.front().count;
            const sim::Events events = crowd.tick(commands);
            spawned += events.spawned;
            killed += events.kills;
            alive = events.alive;
        }
        SCOPED_TRACE(fmt::format("after {} ticks", crowd.ticks()));
        expect_exact_counts(crowd);
        // By the second check, every shader has been compiled and every list has its size.
        const MemoryInUse now;
        if (check == 2) {
            settled = most = now;
        }
        most = {std::max(most.gpu, now.gpu), std::max(most.heap, now.heap),
                std::max(most.resident, now.resident)};
        ASSERT_FALSE(HasFailure());
    }

    const MemoryInUse start = settled.value();
    EXPECT_GT(killed, ticks / 20);
    EXPECT_EQ(most.gpu, start.gpu);
#ifndef SHAMBLE_SANITIZE  // The sanitizer holds freed memory back, and finds leaks itself.
    EXPECT_LT(most.heap, start.heap + mebibyte / 4);
    EXPECT_LT(most.resident, start.resident + 2 * mebibyte);
#endif
    fmt::print("{} ticks, {} spawned, {} killed; growth in bytes: GPU {}, heap {}, resident {}\n", ticks,
               spawned, killed, most.gpu - start.gpu, most.heap - start.heap, most.resident - start.resident);
}

}  // namespace
}  // namespace shamble::test
