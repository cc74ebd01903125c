#include "tests/game/fake_crowd.hpp"

#include <algorithm>

namespace shamble::test {
namespace {

constexpr float fake_reach = 0.9F;

bool sector_holds(const sim::Sector& sector, glm::vec2 point) {
    const float distance = glm::distance(point, sector.apex);
    return distance <= sector.range &&
           glm::dot(point - sector.apex, sector.direction) >= sector.cos_half_angle * distance;
}

class SetupScript : public rules::Script {
public:
    explicit SetupScript(std::function<void(rules::World&)> setup) : setup_(std::move(setup)) {}
    void begin(rules::World& world) override {
        world.own<rules::Inventory>().ammunition.fill(10);
        if (setup_) {
            setup_(world);
        }
    }
    void update(rules::World& /*world*/) override {}

private:
    std::function<void(rules::World&)> setup_;
};

}  // namespace

void FakeCrowd::strike(const sim::Commands& commands, sim::Events& events) {
    const auto kill_in = [&](const sim::Sector& sector) {
        std::erase_if(zombies, [&](glm::vec2 zombie) {
            if (sector_holds(sector, zombie)) {
                events.killed.push_back({.position = zombie});
            }
            return sector_holds(sector, zombie);
        });
    };
    for (const sim::Blast& blast : commands.blasts) {
        kill_in({.apex = blast.centre, .range = blast.radius});
    }
    for (const sim::Cone& cone : commands.cones) {
        kill_in(cone.sector);
    }
    for (const sim::Ray& ray : commands.rays) {
        const auto hit = std::ranges::find_if(zombies, [&](glm::vec2 zombie) {
            return sector_holds({ray.origin, ray.range, ray.direction, 0.999F}, zombie);
        });
        if (hit != zombies.end()) {
            events.ray_hits.push_back({.distance = glm::distance(ray.origin, *hit), .point = *hit});
            events.killed.push_back({.position = *hit});
            zombies.erase(hit);
        }
    }
    events.hits = events.killed.size();
    for (const sim::Fire& fire : commands.fires) {
        kill_in(fire.sector);
    }
    events.kills = events.killed.size();
}

sim::Events FakeCrowd::tick(const sim::Commands& commands) {
    sim::Events events{.tick = ticks_++};
    for (const sim::Spawn& spawn : commands.spawns) {
        for (std::uint32_t made = 0; made < spawn.count; ++made) {
            const float x = random_.between(spawn.area.low.x, spawn.area.high.x);
            zombies.emplace_back(x, random_.between(spawn.area.low.y, spawn.area.high.y));
        }
    }
    strike(commands, events);
    for (glm::vec2& zombie : zombies) {
        const glm::vec2 offset = zombie - commands.player.value_or(zombie);
        const float distance = glm::length(offset);
        zombie -= offset * (distance > fake_reach ? speed * rules::tick_seconds / distance : 0.0F);
        if (distance < 12.0F) {
            const std::size_t octant =
                (rules::heading_of(offset) + rules::quarter_turn / 4) / (rules::quarter_turn / 2) % 8;
            events.press.nearest[octant] =
                std::min(events.press.nearest[octant].value_or(distance), distance);
            events.press.mass[octant] += distance <= fake_reach ? 1.0F : 0.0F;
            events.bites += distance <= fake_reach && ticks_ % sim::ticks_per_second == 0 ? 1 : 0;
        }
    }
    events.alive = zombies.size();
    delayed_.push_back(events);
    events = delayed_.front();
    delayed_.pop_front();
    return events;
}

void FakeRun::run(int ticks, const rules::Controls& controls) {
    for (int tick = 0; tick < ticks; ++tick) {
        events_ = crowd.tick(rules_.tick(controls, events_));
        game_events_.insert(game_events_.end(), world().game_events.begin(), world().game_events.end());
    }
}

std::vector<rules::GameEvent> FakeRun::events_of(rules::EventKind kind) const {
    std::vector<rules::GameEvent> matching;
    std::ranges::copy_if(game_events_, std::back_inserter(matching),
                         [kind](const rules::GameEvent& one) { return one.kind == kind; });
    return matching;
}

Level open_yard(int side) {
    return {.name = "yard",
            .cells = glm::ivec2(side),
            .walls = std::vector<std::uint8_t>(static_cast<std::size_t>(side) * side),
            .player_start = glm::vec2(0.5F * static_cast<float>(side))};
}

void build_wall(Level& level, glm::ivec2 first, glm::ivec2 end) {
    for (int y = first.y; y < end.y; ++y) {
        std::fill_n(&level.walls[level.index_of({first.x, y})], end.x - first.x, 40);
    }
}

std::unique_ptr<rules::Script> armed(std::function<void(rules::World&)> setup) {
    return std::make_unique<SetupScript>(std::move(setup));
}

rules::Controls holding(std::initializer_list<rules::Button> buttons, glm::vec2 stick) {
    rules::Controls controls{.heading = 0};
    controls.set_stick(stick);
    for (const rules::Button button : buttons) {
        controls.set(button);
    }
    return controls;
}

}  // namespace shamble::test
