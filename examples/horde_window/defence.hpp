// The rules of a small tower defence. They know the crowd only by its commands and its events.
#pragma once

#include <algorithm>
#include <vector>

#include "content/level.hpp"
#include "render/renderer.hpp"
#include "sim/crowd.hpp"

class Defence {
public:
    static constexpr glm::vec2 keep{52.0F, 20.0F};
    static constexpr float tower_height = 4.0F;
    static constexpr int tower_price = 40;  // kills

    /// A wall of 3 m that a pile can climb, with a gate that can be broken, and a low wall before it.
    static shamble::Terrain terrain() {
        using shamble::Cell;
        shamble::Terrain terrain{{.cells = {64, 40}}};
        terrain.values.resize(terrain.cell_count());
        terrain.start = keep;
        Cell wall = Cell::wall_of(12);
        wall.climbable = true;
        terrain.apply({{42, 0}, {1, 40}, wall});
        wall.wall = 4;
        terrain.apply({{30, 8}, {1, 24}, wall});
        Cell gate = Cell::wall_of(10);
        gate.strength = shamble::strength_code(200.0F);
        terrain.apply({{42, 19}, {1, 3}, gate});
        return terrain;
    }

    static shamble::sim::CrowdDefinition definition() {
        return {.capacity = 20'000, .tuning = shamble::sim::preset("siege"), .lists_kills = true};
    }

    /// Takes the events that the last tick returned, and gives the commands for the next.
    shamble::sim::Commands tick(const shamble::sim::Events& events) {
        shamble::sim::Commands commands{.targets = {{keep, 1.2F}}};
        if (ticks_ % wave_ticks == 0) {
            commands.spawns = {
                {.area = {{4.0F, 1.0F}, {28.0F, 39.0F}}, .count = 600 * (1 + ticks_ / wave_ticks)}};
        }
        for (shamble::render::Effect& effect : effects) {
            effect.age += 1.0F / shamble::sim::ticks_per_second;
        }
        std::erase_if(effects, [](const auto& effect) { return effect.age > effect_seconds(effect.kind); });
        for (std::size_t tower = 0; tower < towers.size(); ++tower) {
            commands.nearest.push_back({.point = towers[tower], .range = 20.0F, .height = tower_height});
            if (tower < events.nearest.size() && events.nearest[tower] && (ticks_ + 5 * tower) % 12 == 0) {
                commands.rays.push_back(shoot(towers[tower], *events.nearest[tower]));
            }
        }
        for (const shamble::sim::Kill& kill : events.killed) {
            effects.push_back({.position = {kill.position, kill.height + 1.2F}, .seed = kill.id});
        }
        kills += static_cast<int>(events.kills);
        health -=
            events.target_bites.empty() ? 0 : std::min(static_cast<int>(events.target_bites[0]), health);
        ++ticks_;
        return commands;
    }

    int towers_affordable() const { return 4 + kills / tower_price - static_cast<int>(towers.size()); }

    void build_tower(glm::vec2 place) {
        if (towers_affordable() > 0 && towers.size() < shamble::sim::most_questions_a_tick) {
            towers.push_back(place);
        }
    }

    std::vector<glm::vec2> towers{{44.0F, 15.0F}, {44.0F, 25.0F}};
    std::vector<shamble::render::Effect> effects;
    int kills = 0;
    int health = 100;

private:
    static constexpr std::uint32_t wave_ticks = 20 * shamble::sim::ticks_per_second;

    /// An answer is some ticks old, so it aims at where the zombie has got to since.
    shamble::sim::Ray shoot(glm::vec2 tower, const shamble::sim::Zombie& zombie) {
        constexpr float delay = (shamble::sim::event_delay_ticks + 1.0F) / shamble::sim::ticks_per_second;
        const glm::vec3 muzzle(tower, tower_height);
        const glm::vec3 way =
            glm::vec3(zombie.position + delay * zombie.velocity + 1e-3F, zombie.height + 1.4F) - muzzle;
        effects.push_back(
            {shamble::render::EffectKind::tracer, muzzle, glm::normalize(way), glm::length(way)});
        return {.origin = tower,
                .direction = way,
                .range = 25.0F,
                .harm = {.damage = 100},
                .height = tower_height,
                .slope = way.z / glm::length(glm::vec2(way))};
    }

    std::uint32_t ticks_ = 0;
};
