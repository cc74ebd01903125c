#include "sim/crowd.hpp"

#include <algorithm>
#include <numeric>

#include "core/hash.hpp"
#include "core/trace.hpp"
#include "shaders/shared/sim_bindings.h"
#include "sim/command_checks.hpp"
#include "sim/corpses.hpp"
#include "sim/heaps.hpp"
#include "sim/marks.hpp"
#include "sim/population.hpp"
#include "sim/reports.hpp"
#include "sim/routes.hpp"
#include "sim/rules.hpp"
#include "sim/spawner.hpp"
#include "sim/step.hpp"
#include "sim/strike_list.hpp"
#include "sim/strikes.hpp"
#include "sim/units.hpp"

namespace shamble::sim {
namespace {

PopulationDefinition population_for(const Terrain& terrain, const CrowdDefinition& definition,
                                    const Features& features, const glsl::CrowdConstants& rules) {
    const std::size_t textures = Routes::layers_for(definition, features) + (features.heights ? 1 : 0);
    return {.capacity = definition.capacity,
            .world = terrain.size(),
            .cell_size = neighbour_range_of(definition.tuning),
            .workgroup_size = definition.workgroup_size,
            .other_bytes = sizeof(GLuint) * (textures * terrain.cell_count() +
                                             2 * rules.heap_cells.x * rules.heap_cells.y) +
                           Marks::bytes_for(rules),
            .other_bytes_a_zombie = Step::bytes_a_zombie(definition)};
}

Ground ground_for(const Terrain& terrain, const CrowdDefinition& definition, const Features& features) {
    const Nodes nodes(terrain.cell_size, definition.tuning.steering.radius);
    return {
        terrain, nodes, Routes::layers_for(definition, features),
        features.heights ? std::make_optional<Relief>(terrain, nodes, definition.capacity) : std::nullopt};
}

Fingerprint fingerprint_of(const Terrain& terrain, const CrowdDefinition& definition,
                           const glsl::CrowdConstants& rules) {
    Hasher hasher;
    const auto add = [&hasher](const auto&... values) {
        (hasher.add(std::as_bytes(std::span(&values, 1))), ...);
    };
    add(terrain.cells, terrain.cell_size);
    for (const Cell cell : terrain.values) {
        hasher.add_word(cell.packed());
    }
    const std::uint64_t of_terrain = std::exchange(hasher, {}).value();
    add(rules, definition.tuning.steering.jam_cost, definition.tuning.steering.crowding, definition.chasing,
        definition.full_rate_range.has_value(), definition.assaults, definition.heights,
        definition.fresh_routes);
    hasher.add(std::as_bytes(std::span(definition.goals)));
    for (const Group& group : definition.groups) {
        hasher.add(std::as_bytes(std::span(group.goals)));
        add(group.assaults);
    }
    for (const Spawn& spawn : definition.horde) {
        add(spawn.area, spawn.count, spawn.kind.value_or(Kind{glsl::any_kind}), spawn.group);
    }
    return {of_terrain, hasher.value()};
}

/// What follows from a definition before anything is made. Some of it reads every cell.
struct Setup {
    Setup(const Terrain& terrain, const CrowdDefinition& definition)
        : features(check_definition(terrain, definition)),
          rules(rules_for(terrain, definition, features)),
          fingerprint(fingerprint_of(terrain, definition, rules)) {}

    Features features;
    glsl::CrowdConstants rules;
    Fingerprint fingerprint;
};

}  // namespace

class Crowd::Simulation {
public:
    Simulation(const Terrain& terrain, const CrowdDefinition& definition, const Setup& setup,
               gpu::PassTimer& timer);

    Events tick(const Commands& commands);

private:
    friend class Crowd;

    void rehearse();
    void navigate(const Commands& commands);
    void bind(const Commands& commands);
    void spawn_queued();
    void spawn_queued_now();
    void step(gpu::PassTimer& timer);
    Events take_census();
    void transfer(Archive& archive);

    gpu::PassTimer& timer_;
    glm::vec2 world_;
    glm::vec2 last_player_;
    Features features_;
    CrowdLimits limits_;
    glsl::CrowdConstants rules_;
    Fingerprint fingerprint_;
    Population population_;
    Corpses corpses_;
    std::optional<Heaps> heaps_;
    Census census_;
    Ground ground_;
    Routes routes_;
    Reports reports_;
    Spawner spawner_;
    Strikes strikes_;
    gpu::Buffer<glsl::CrowdConstants> rules_on_gpu_;
    gpu::Buffer<glsl::Tick> tick_on_gpu_;
    Marks marks_;
    Step step_;
    std::uint64_t broken_cells_ = 0;
};

Crowd::Simulation::Simulation(const Terrain& terrain, const CrowdDefinition& definition, const Setup& setup,
                              gpu::PassTimer& timer)
    : timer_(timer),
      world_(terrain.size()),
      last_player_(terrain.start),
      features_(setup.features),
      limits_(definition, features_),
      rules_(setup.rules),
      fingerprint_(setup.fingerprint),
      population_(population_for(terrain, definition, features_, rules_)),
      corpses_(definition.capacity),
      heaps_(features_.heights ? std::make_optional<Heaps>(rules_) : std::nullopt),
      census_(world_, definition.tuning.steering, features_),
      ground_(ground_for(terrain, definition, features_)),
      routes_(ground_, census_, definition, features_, terrain.start),
      reports_(rules_, features_.rich),
      spawner_(definition, features_),
      strikes_(features_),
      rules_on_gpu_("rules", std::span<const glsl::CrowdConstants>(&rules_, 1)),
      tick_on_gpu_("tick", 1),
      marks_(rules_, features_),
      step_(definition, features_) {
    rehearse();
}

// A driver finishes compiling a shader when it first runs, which would make a hitch of the first shot. So
// every pass runs once now, on nobody.
void Crowd::Simulation::rehearse() {
    gpu::PassTimer untimed(false);
    ground_.upload(untimed);
    bind({});
    population_.cover({}, 1);
    spawner_.rehearse();
    population_.sort(untimed);
    strikes_.run(strikes_in({.rays = {Ray{}}}, rules_, ground_), untimed);
    step(untimed);
}

Events Crowd::Simulation::tick(const Commands& commands) {
    navigate(commands);
    bind(commands);
    for (const Spawn& spawn : commands.spawns) {
        spawner_.queue(spawn);
    }
    spawn_queued();
    population_.sort(timer_);
    std::vector<glsl::Strike> strikes = strikes_in(commands, rules_, ground_);
    strikes_.run(strikes, timer_);
    step(timer_);

    const Rectangle occupied = census_.bounds();
    Events events = reports_.finish_tick(std::move(strikes), take_census());
    events.density = census_.density();
    if (events.kills > 0 && heaps_ && rules_.corpse_rise > 0) {
        heaps_->expect(occupied, reports_.ticks());
    }
    return events;
}

void Crowd::Simulation::navigate(const Commands& commands) {
    const trace::Scope scope("navigate");
    for (const ObstacleChange& obstacle : commands.obstacles) {
        const Cell value{.blocks_walking = obstacle.solid, .blocks_sight = obstacle.solid};
        routes_.change_cells({obstacle.first_cell, obstacle.cells, value});
    }
    for (const CellChange& change : commands.cell_changes) {
        routes_.change_cells(change);
    }
    routes_.move_goals(commands);
    routes_.advance();
}

void Crowd::Simulation::bind(const Commands& commands) {
    last_player_ = commands.player.value_or(last_player_);
    glsl::Tick inputs{.player = to_units(commands.player.value_or(glm::vec2(0.0F))),
                      .has_player = commands.player ? 1U : 0U,
                      .number = static_cast<std::uint32_t>(reports_.ticks()),
                      .last_player = to_units(last_player_),
                      .player_height = ground_.height_at(last_player_, commands.player_height, 0.0F) * metre};
    routes_.write_goals(inputs);
    tick_on_gpu_.write(inputs);

    ground_.upload(timer_);
    tick_on_gpu_.bind_uniform(glsl::sim_tick_block);
    rules_on_gpu_.bind_uniform(glsl::sim_rules_block);
    population_.bind();
    corpses_.bind();
    census_.bind();
    reports_.bind();
    if (heaps_) {
        heaps_->bind();
    }
}

void Crowd::Simulation::spawn_queued() {
    census_.expect(spawner_.queued_area());
    reports_.expect(spawner_.queued_count());
    population_.cover(census_.bounds(), std::min<std::uint64_t>(reports_.most_texels(), rules_.capacity));
    spawner_.run(timer_);
}

void Crowd::Simulation::spawn_queued_now() {
    bind({});
    spawn_queued();
    population_.admit();
}

void Crowd::Simulation::step(gpu::PassTimer& timer) {
    marks_.sense(reports_.ticks(), census_.bounds(), timer);
    marks_.bind();
    if (heaps_) {
        heaps_->settle(reports_.ticks(), timer);
        heaps_->bind();
        corpses_.bind();
    }
    step_.run(population_, timer);
}

/// Returns the barriers' events.
Events Crowd::Simulation::take_census() {
    Events events;
    if (!census_.finish_tick(reports_.ticks())) {
        return events;
    }
    const trace::Scope scope("navigate");
    bool tolls_changed = false;
    if (Relief* const relief = ground_.relief()) {
        relief->wear(census_, events);
        std::uint32_t climbers = 0;
        for (std::size_t kind = 0; kind < most_kinds; ++kind) {
            const bool climbs = glsl::unpack_traits(rules_.kinds[kind].traits).climbs;
            climbers += climbs ? reports_.known().alive_by_kind[kind] : 0;
        }
        tolls_changed = relief->count_climbers(climbers) || !events.barriers.empty();
    }
    for (const CellChange& change : events.broken_cells) {
        routes_.change_cells(change);
        broken_cells_ += CellGrid{change.cells}.cell_count();
    }
    routes_.take_census(census_.costs_changed() || tolls_changed);
    return events;
}

void Crowd::Simulation::transfer(Archive& archive) {
    archive.values(last_player_, broken_cells_);
    population_.transfer(archive);
    corpses_.transfer(archive);
    if (heaps_) {
        heaps_->transfer(archive);
    }
    census_.transfer(archive);
    ground_.transfer(archive);
    routes_.transfer(archive);
    reports_.transfer(archive);
    spawner_.transfer(archive);
    marks_.transfer(archive);
}

Crowd::Crowd(const Terrain& terrain, const CrowdDefinition& definition, gpu::PassTimer& timer) {
    const trace::Scope scope("make crowd");
    simulation_ = std::make_unique<Simulation>(terrain, definition, Setup(terrain, definition), timer);
    for (const Spawn& spawn : definition.horde) {
        simulation_->spawner_.queue(spawn);
    }
    simulation_->spawn_queued_now();
}

Crowd::Crowd(const Terrain& terrain, const CrowdDefinition& definition, gpu::PassTimer& timer,
             std::string_view saved, std::string_view name) {
    const trace::Scope scope("restore crowd");
    const Setup setup(terrain, definition);
    Archive archive(setup.fingerprint, saved, name);
    simulation_ = std::make_unique<Simulation>(terrain, definition, setup, timer);
    simulation_->transfer(archive);
    simulation_->ground_.upload(timer);
}

Crowd::Crowd(Crowd&& other) noexcept = default;
Crowd& Crowd::operator=(Crowd&& other) noexcept = default;
Crowd::~Crowd() = default;

Events Crowd::tick(const Commands& commands) {
    check_commands(commands, simulation_->limits_);
    simulation_->routes_.check(commands);
    if (const Relief* const relief = simulation_->ground_.relief()) {
        relief->require_room(commands.cell_changes);
    }
    return simulation_->tick(commands);
}

std::uint64_t Crowd::ticks() const {
    return simulation_->reports_.ticks();
}

CrowdTextures Crowd::textures() const {
    return simulation_->population_.textures();
}

CrowdTextures Crowd::corpses() const {
    // A kill is reported long before its corpse lies down.
    static_assert(event_delay_ticks < glsl::dying_ticks);
    return simulation_->corpses_.textures(simulation_->reports_.known().kills);
}

HeapTexture Crowd::heaps() const {
    return simulation_->heaps_ ? simulation_->heaps_->texture() : HeapTexture{};
}

bool Crowd::has_route(glm::vec2 point, std::uint8_t group) const {
    return std::isfinite(point.x + point.y) && simulation_->routes_.has_route(point, group);
}

std::uint64_t Crowd::broken_cells() const {
    return simulation_->broken_cells_;
}

FlowTexture Crowd::flow() const {
    return simulation_->ground_.flow();
}

void Crowd::place(std::span<const Agent> agents) {
    check_agents(agents, simulation_->limits_, simulation_->world_,
                 simulation_->rules_.capacity - simulation_->population_.in_use());
    for (const Agent& agent : agents) {
        simulation_->spawner_.queue(agent);
    }
    simulation_->spawn_queued_now();
}

std::uint32_t Crowd::alive() const {
    const std::array<std::uint32_t, most_kinds> counts = alive_by_kind();
    return std::reduce(counts.begin(), counts.end());
}

std::array<std::uint32_t, most_kinds> Crowd::alive_by_kind() const {
    return simulation_->reports_.totals().alive_by_kind;
}

std::uint64_t Crowd::arrived() const {
    return simulation_->reports_.totals().arrivals;
}

std::vector<Events> Crowd::pending_events() const {
    std::vector<Events> pending = simulation_->reports_.pending();
    for (Events& events : pending) {
        events.density = simulation_->census_.density();
    }
    return pending;
}

std::uint64_t Crowd::state_hash() const {
    return simulation_->population_.hash();
}

std::vector<Zombie> Crowd::snapshot() const {
    const std::vector<glm::uvec4> bodies = simulation_->population_.read_bodies();
    const std::vector<glm::uvec4> motions = simulation_->population_.read_motions();
    std::vector<Zombie> zombies;
    zombies.reserve(bodies.size());
    for (std::size_t index = 0; index < bodies.size(); ++index) {
        if (!glsl::unpack_body(bodies[index]).gone) {
            zombies.push_back(
                zombie_of(bodies[index], motions[index], simulation_->rules_, simulation_->features_.rich));
        }
    }
    std::ranges::sort(zombies, {}, &Zombie::id);
    return zombies;
}

std::string Crowd::save() const {
    Archive archive(simulation_->fingerprint_);
    simulation_->transfer(archive);
    return archive.take();
}

}  // namespace shamble::sim
