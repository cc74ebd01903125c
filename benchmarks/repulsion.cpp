#include "benchmarks/repulsion.hpp"

#include <cmath>

#include "core/error.hpp"
#include "core/random.hpp"
#include "shaders/source.hpp"
#include "sim/definition.hpp"
#include "sim/population.hpp"
#include "sim/state_textures.hpp"
#include "sim/units.hpp"

namespace shamble::bench {
namespace {

using namespace sim;

constexpr float points_a_square_metre = 2.0F;
/// Metres a second at which the square's edges creep outwards, at most.
constexpr float repulsion_spreading = 0.5F;

}  // namespace

class Repulsion::Simulation {
public:
    Simulation(const RepulsionDefinition& definition, gpu::PassTimer& timer)
        : timer_(timer),
          count_(definition.count),
          side_(std::sqrt(static_cast<float>(count_) / points_a_square_metre)),
          population_({.capacity = count_,
                       .world = glm::vec2(side_ + 2.0F * room + run, side_ + 2.0F * room),
                       .cell_size = range,
                       .workgroup_size = definition.workgroup_size,
                       .with_motion = false}),
          repel_(shaders::source, "bench/repel.comp",
                 {{"GROUP_SIZE", definition.workgroup_size},
                  {"RANGE", static_cast<int>(range * metre)},
                  {"STRENGTH", static_cast<int>(strength * metre_a_second)},
                  {"PULL", static_cast<int>(pull * metre_a_second)}}) {
        const gpu::ComputeProgram sprinkle(shaders::source, "sim/sprinkle.comp",
                                           {{"GROUP_SIZE", definition.workgroup_size}});
        population_.admit(count_);
        population_.cover(area(), count_);
        population_.bind();
        glProgramUniform1ui(sprinkle.name(), 0, Random(definition.seed).next());
        glProgramUniform1i(sprinkle.name(), 1, static_cast<int>(0.5F * side_ * metre));
        glProgramUniform1i(sprinkle.name(), 2, static_cast<int>((room + 0.5F * side_) * metre));
        sprinkle.dispatch_threads(count_);
    }

    void tick() {
        population_.bind();
        population_.cover(area(), count_);
        population_.sort(timer_);
        const gpu::Pass pass(timer_, "repel");
        await_passes();
        repel_.dispatch_threads(count_);
        ++ticks_;
    }

    const Population& population() const { return population_; }

private:
    /// Metres of grid round the square and ahead of it. Points that go further are only slower to search.
    static constexpr float room = 32.0F;
    static constexpr float run = 1000.0F;

    Rectangle area() const {
        const float seconds = static_cast<float>(ticks_) / ticks_per_second;
        const glm::vec2 corner(room + pull * seconds, room);
        const float spread = std::min(repulsion_spreading * seconds, room);
        return {corner - spread, corner + side_ + spread};
    }

    gpu::PassTimer& timer_;
    std::uint32_t count_;
    float side_;
    std::uint64_t ticks_ = 0;
    Population population_;
    gpu::ComputeProgram repel_;
};

Repulsion::Repulsion(const RepulsionDefinition& definition, gpu::PassTimer& timer) {
    if (definition.count > most_zombies) {
        throw InputError("there are {} points; the limit is {}", definition.count, most_zombies);
    }
    simulation_ = std::make_unique<Simulation>(definition, timer);
}

Repulsion::~Repulsion() = default;

void Repulsion::tick() {
    simulation_->tick();
}

std::uint64_t Repulsion::state_hash() const {
    return simulation_->population().hash();
}

std::vector<glm::dvec2> Repulsion::positions() const {
    const std::vector<glm::uvec4> texels = simulation_->population().read_bodies();
    std::vector<glm::dvec2> by_id(texels.size());
    for (const glm::uvec4 texel : texels) {
        const glsl::Body body = glsl::unpack_body(texel);
        by_id.at(body.id) = glm::dvec2(body.position) / double{metre};
    }
    return by_id;
}

}  // namespace shamble::bench
