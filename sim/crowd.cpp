#include "sim/crowd.hpp"

#include <algorithm>

#include "core/trace.hpp"
#include "shaders/shared/sim_bindings.h"
#include "sim/command_checks.hpp"
#include "sim/corpses.hpp"
#include "sim/navigation.hpp"
#include "sim/population.hpp"
#include "sim/reports.hpp"
#include "sim/rules.hpp"
#include "sim/spawner.hpp"
#include "sim/step.hpp"
#include "sim/strikes.hpp"
#include "sim/units.hpp"

namespace shamble::sim {
namespace {

PopulationDefinition population_for(const Terrain& terrain, const CrowdDefinition& definition) {
    const SteeringTuning& steering = definition.tuning.steering;
    const glm::ivec2 alarms = rules_for(terrain, definition).alarm_cells;
    return {.capacity = definition.capacity,
            .world = terrain.size(),
            .cell_size = std::max(steering.look_ahead, steering.repulsion_range),
            .workgroup_size = definition.workgroup_size,
            .other_bytes = sizeof(GLuint) * terrain.cell_count() + sizeof(glm::uvec2) * alarms.x * alarms.y,
            .other_bytes_a_zombie = Step::bytes_a_zombie(definition)};
}

Zombie zombie_of(const glsl::Body& body, const glsl::Motion& motion) {
    return {.id = body.id,
            .position = to_metres(body.position),
            .velocity = glm::vec2(motion.move) / metre_a_second,
            .heading = static_cast<float>(motion.heading) * (2.0F * pi / glsl::units_per_turn),
            .kind = static_cast<Kind>(body.kind),
            .state = static_cast<State>(body.state),
            .health = static_cast<int>(motion.health)};
}

}  // namespace

class Crowd::Simulation {
public:
    Simulation(const Terrain& terrain, const CrowdDefinition& definition, gpu::PassTimer& timer);

    Events tick(const Commands& commands);

private:
    friend class Crowd;

    void rehearse();
    void navigate(const Commands& commands);
    void bind(std::optional<glm::vec2> player);
    void spawn_queued();
    void spawn_queued_now();
    void step(gpu::PassTimer& timer);

    gpu::PassTimer& timer_;
    glm::vec2 world_;
    glm::vec2 last_player_;
    glsl::CrowdConstants rules_;
    Population population_;
    Corpses corpses_;
    Census census_;
    Ground ground_;
    Navigation navigation_;
    Reports reports_;
    Spawner spawner_;
    Strikes strikes_;
    gpu::Buffer<glsl::CrowdConstants> rules_on_gpu_;
    gpu::Buffer<glsl::Tick> tick_on_gpu_;
    gpu::Buffer<glm::uvec2> alarms_;
    Step step_;
};

Crowd::Simulation::Simulation(const Terrain& terrain, const CrowdDefinition& definition,
                              gpu::PassTimer& timer)
    : timer_(timer),
      world_(terrain.size()),
      last_player_(terrain.start),
      rules_(rules_for(terrain, definition)),
      population_(population_for(terrain, definition)),
      corpses_(definition.capacity),
      census_(world_, definition.tuning.steering.jam_cost),
      ground_(terrain, definition.tuning.steering.radius),
      navigation_(ground_, census_,
                  definition.goals.empty() ? std::span(&terrain.start, 1) : std::span(definition.goals)),
      spawner_(definition),
      strikes_(definition.workgroup_size),
      rules_on_gpu_("rules", std::span<const glsl::CrowdConstants>(&rules_, 1)),
      tick_on_gpu_("tick", 1),
      alarms_("alarms", static_cast<std::size_t>(rules_.alarm_cells.x) * rules_.alarm_cells.y),
      step_(definition) {
    rehearse();
    for (const Spawn& spawn : definition.horde) {
        spawner_.queue(spawn);
    }
    spawn_queued_now();
}

// A driver finishes compiling a shader when it first runs, which would make a hitch of the first shot. So
// every pass runs once now, on nobody.
void Crowd::Simulation::rehearse() {
    gpu::PassTimer untimed(false);
    ground_.upload(untimed);
    bind(std::nullopt);
    population_.cover({}, 1);
    spawner_.rehearse();
    population_.sort(untimed);
    strikes_.run({.rays = {Ray{}}}, untimed);
    step(untimed);
}

Events Crowd::Simulation::tick(const Commands& commands) {
    navigate(commands);
    bind(commands.player);
    for (const Spawn& spawn : commands.spawns) {
        spawner_.queue(spawn);
    }
    spawn_queued();
    population_.sort(timer_);
    strikes_.run(commands, timer_);
    step(timer_);

    if (census_.finish_tick(reports_.ticks())) {
        navigation_.mark_stale();
    }
    Events events = reports_.finish_tick(commands.rays);
    events.density = census_.density();
    return events;
}

void Crowd::Simulation::navigate(const Commands& commands) {
    const trace::Scope scope("navigate");
    bool walls_changed = false;
    for (const ObstacleChange& obstacle : commands.obstacles) {
        const Cell value{.blocks_walking = obstacle.solid, .blocks_sight = obstacle.solid};
        walls_changed = ground_.change({obstacle.first_cell, obstacle.cells, value}) || walls_changed;
    }
    for (const CellChange& change : commands.cell_changes) {
        walls_changed = ground_.change(change) || walls_changed;
    }
    if (walls_changed) {
        navigation_.mark_stale();
    }
    if (!commands.goals.empty()) {
        navigation_.move_goals(commands.goals);
    } else if (commands.player) {
        navigation_.move_goals({&*commands.player, 1});
    }
    navigation_.advance();
}

void Crowd::Simulation::bind(std::optional<glm::vec2> player) {
    const std::span<const glm::vec2> goals = navigation_.goals();
    last_player_ = player.value_or(last_player_);
    glsl::Tick inputs{.player = to_units(player.value_or(glm::vec2(0.0F))),
                      .has_player = player ? 1U : 0U,
                      .number = static_cast<std::uint32_t>(reports_.ticks()),
                      .last_player = to_units(last_player_),
                      .goal_count = static_cast<std::uint32_t>(goals.size())};
    std::ranges::transform(goals, inputs.goals,
                           [](glm::vec2 goal) { return glm::ivec4(to_units(goal), 0, 0); });
    tick_on_gpu_.write(inputs);

    ground_.upload(timer_);
    tick_on_gpu_.bind_uniform(glsl::sim_tick_block);
    rules_on_gpu_.bind_uniform(glsl::sim_rules_block);
    population_.bind();
    corpses_.bind();
    census_.bind();
    reports_.bind();
}

void Crowd::Simulation::spawn_queued() {
    census_.expect(spawner_.queued_area());
    reports_.expect(spawner_.queued_count());
    population_.cover(census_.bounds(), std::min<std::uint64_t>(reports_.most_texels(), rules_.capacity));
    spawner_.run(timer_);
}

void Crowd::Simulation::spawn_queued_now() {
    bind(std::nullopt);
    spawn_queued();
    population_.admit();
}

void Crowd::Simulation::step(gpu::PassTimer& timer) {
    alarms_.bind_storage(glsl::sim_second_own_block);
    step_.run(population_, timer);
}

Crowd::Crowd(const Terrain& terrain, const CrowdDefinition& definition, gpu::PassTimer& timer) {
    const trace::Scope scope("make crowd");
    check_definition(terrain, definition);
    simulation_ = std::make_unique<Simulation>(terrain, definition, timer);
}

Crowd::Crowd(Crowd&& other) noexcept = default;
Crowd& Crowd::operator=(Crowd&& other) noexcept = default;
Crowd::~Crowd() = default;

Events Crowd::tick(const Commands& commands) {
    check_commands(commands);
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
    return simulation_->corpses_.textures(simulation_->reports_.kills());
}

FlowTexture Crowd::flow() const {
    return simulation_->ground_.flow();
}

void Crowd::place(std::span<const Agent> agents) {
    check_agents(agents, simulation_->world_,
                 simulation_->rules_.capacity - simulation_->population_.in_use());
    for (const Agent& agent : agents) {
        simulation_->spawner_.queue(agent);
    }
    simulation_->spawn_queued_now();
}

std::uint32_t Crowd::alive() const {
    return simulation_->reports_.alive();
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
        const glsl::Body body = glsl::unpack_body(bodies[index]);
        if (!body.gone) {
            zombies.push_back(zombie_of(body, glsl::unpack_motion(motions[index])));
        }
    }
    std::ranges::sort(zombies, {}, &Zombie::id);
    return zombies;
}

}  // namespace shamble::sim
