#include "tests/sim/crowd_test.hpp"

#include <algorithm>

#include "core/random.hpp"
#include "level/level_defaults.hpp"
#include "level/wall_painter.hpp"

namespace shamble::test {

Level field(glm::vec2 size, float cell_size) {
    Level level = open_level(glm::round(size / cell_size), cell_size, "field");
    level.name = "field";
    level.player_start = 0.5F * size;
    return level;
}

void add_wall(Level& level, glm::vec2 low, glm::vec2 high) {
    WallPainter(level).box(low, high, wall_steps(plain_wall_height));
}

void clear_wall(Level& level, glm::vec2 low, glm::vec2 high) {
    WallPainter(level).box(low, high, 0);
}

std::vector<sim::Agent> walkers_at(const std::vector<glm::vec2>& positions) {
    std::vector<sim::Agent> agents;
    agents.reserve(positions.size());
    for (const glm::vec2 position : positions) {
        agents.push_back({static_cast<std::uint32_t>(agents.size()), position, sim::Kind::walker});
    }
    return agents;
}

void add_block(std::vector<sim::Agent>& agents, const Rectangle& area, glm::ivec2 count) {
    Random random(agents.size());
    for (int number = 0; number < count.x * count.y; ++number) {
        const glm::vec2 in_plot{random.between(0.35F, 0.65F), random.between(0.35F, 0.65F)};
        const glm::vec2 plots = glm::vec2(number % count.x, number / count.x) + in_plot;
        agents.push_back(
            {static_cast<std::uint32_t>(agents.size()), area.low + plots * area.size() / glm::vec2(count)});
    }
}

void Trial::build(glm::vec2 low, glm::vec2 high, Cell value) {
    built.push_back({glm::round(low / level.cell_size), glm::round((high - low) / level.cell_size), value});
}

void Trial::add(sim::Kind kind, std::uint8_t group, const Rectangle& area, glm::ivec2 count,
                sim::State state) {
    const std::size_t earlier = agents.size();
    add_block(agents, area, count);
    for (sim::Agent& agent : std::span(agents).subspan(earlier)) {
        agent.kind = kind;
        agent.group = group;
        agent.state = state;
    }
}

sim::Crowd CrowdTest::start(const Trial& trial) {
    sim::CrowdDefinition definition = trial.definition;
    definition.capacity = std::max<std::uint32_t>(definition.capacity, trial.agents.size());
    sim::Crowd crowd(trial.terrain(), definition, timer);
    crowd.place(trial.agents);
    return crowd;
}

void CrowdTest::expect_any_order_agrees(Trial trial, int ticks) {
    sim::Crowd in_order = start(trial);
    Random random(7);
    for (std::size_t left = trial.agents.size(); left > 1; --left) {
        std::swap(trial.agents[left - 1], trial.agents[random.below(left)]);
    }
    trial.definition.workgroup_size = 32;
    gpu::use_kernels(gpu::device().kernels == gpu::Kernels::cpu ? gpu::Kernels::gpu : gpu::Kernels::cpu);
    sim::Crowd shuffled = start(trial);
    gpu::use_kernels(gpu::Kernels::automatic);
    const std::uint64_t at_first = in_order.state_hash();
    for (int tick = 0; tick < ticks; ++tick) {
        in_order.tick();
        shuffled.tick();
    }
    EXPECT_GT(in_order.alive(), 0U);
    EXPECT_NE(in_order.state_hash(), at_first);
    EXPECT_EQ(in_order.state_hash(), shuffled.state_hash());
}

void run(sim::Crowd& crowd, int ticks, const sim::Commands& commands) {
    for (int tick = 0; tick < ticks; ++tick) {
        crowd.tick(commands);
    }
}

sim::Events events_of_tick(sim::Crowd& crowd, const sim::Commands& commands) {
    crowd.tick(commands);
    return crowd.pending_events().back();
}

sim::Events totals_over(sim::Crowd& crowd, int ticks, const sim::Commands& commands) {
    sim::Events totals;
    for (int tick = 0; tick < ticks; ++tick) {
        const sim::Events events = events_of_tick(crowd, commands);
        totals.alive = events.alive;
        totals.spawned += events.spawned;
        totals.kills += events.kills;
        totals.hits += events.hits;
        totals.bites += events.bites;
        totals.arrivals += events.arrivals;
        totals.turned += events.turned;
        totals.shots += events.shots;
    }
    return totals;
}

std::vector<float> arrival_times(sim::Crowd& crowd, float most_seconds) {
    std::vector<float> times;
    for (bool some_left = true;
         some_left && static_cast<float>(crowd.ticks()) < most_seconds * sim::ticks_per_second;) {
        const sim::Events events = crowd.tick();
        if (events.tick) {
            times.insert(times.end(), events.arrivals,
                         static_cast<float>(*events.tick + 1) / sim::ticks_per_second);
            some_left = events.alive > 0;
        }
    }
    return times;
}

float share_nearer_than(const Zombies& zombies, float metres) {
    Zombies by_x = zombies;
    std::ranges::sort(by_x, {}, [](const sim::Zombie& zombie) { return zombie.position.x; });
    std::vector<bool> near(by_x.size());
    for (std::size_t one = 0; one < by_x.size(); ++one) {
        const glm::vec2 here = by_x[one].position;
        for (std::size_t other = one + 1; other < by_x.size() && by_x[other].position.x < here.x + metres;
             ++other) {
            if (glm::distance(here, by_x[other].position) < metres) {
                near[one] = near[other] = true;
            }
        }
    }
    return static_cast<float>(std::count(near.begin(), near.end(), true)) / static_cast<float>(near.size());
}

int count_in_walls(const Level& level, const Zombies& zombies, float clearance) {
    return static_cast<int>(std::ranges::count_if(zombies, [&](const sim::Zombie& zombie) {
        const glm::ivec2 first = level.cell_at(zombie.position - clearance);
        const glm::ivec2 last = level.cell_at(zombie.position + clearance);
        bool touches = false;
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x) {
                const glm::vec2 low = glm::vec2(x, y) * level.cell_size;
                const glm::vec2 nearest = glm::clamp(zombie.position, low, low + level.cell_size);
                touches = touches ||
                          (level.is_wall({x, y}) && glm::distance(nearest, zombie.position) <= clearance);
            }
        }
        return touches;
    }));
}

int count_within(const Zombies& zombies, const Rectangle& area) {
    return static_cast<int>(std::ranges::count_if(zombies, [&area](const sim::Zombie& zombie) {
        return glm::clamp(zombie.position, area.low, area.high) == zombie.position;
    }));
}

int count_in_state(const Zombies& zombies, sim::State state) {
    return static_cast<int>(std::ranges::count(zombies, state, &sim::Zombie::state));
}

std::uint32_t alive_of(const sim::Crowd& crowd, sim::Kind kind) {
    return crowd.alive_by_kind()[static_cast<std::size_t>(kind)];
}

float median(std::vector<float> values) {
    std::ranges::sort(values);
    return values.at(values.size() / 2);
}

void report(std::string_view name, double value) {
    fmt::print("measured: {} = {:.4g}\n", name, value);
}

}  // namespace shamble::test
