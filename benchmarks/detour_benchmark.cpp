#include <recastnavigation/DetourCrowd.h>
#include <recastnavigation/DetourNavMeshBuilder.h>

#include <array>
#include <glm/gtc/type_ptr.hpp>

#include "benchmarks/benchmarks.hpp"
#include "benchmarks/measurement.hpp"
#include "core/error.hpp"
#include "core/hash.hpp"
#include "scenes/scene.hpp"
#include "sim/crowd.hpp"

namespace shamble::bench {
namespace {

/// Detour has Y up.
glm::vec3 to_detour(glm::vec2 point) {
    return {point.x, 0.0F, point.y};
}

/// DetourCrowd on the open ground of a scene, which is one polygon, with the zombies' places, size and
/// speeds.
class DetourCrowd {
public:
    DetourCrowd(const scenes::Scene& scene, Avoidance avoidance) {
        pave(scene.level.size());
        const sim::Tuning& tuning = scene.definition.tuning;
        crowd_.init(static_cast<int>(scene.definition.capacity), tuning.steering.radius, &mesh_);
        const glm::vec3 goal = to_detour(scene.player);
        const dtPolyRef ground = mesh_.getPolyRefBase(std::as_const(mesh_).getTile(0));
        gpu::PassTimer untimed(false);
        for (const sim::Zombie& zombie : sim::Crowd(scene.level, scene.definition, untimed).snapshot()) {
            // It looks no farther for neighbours than a zombie does; Recast's own demo looks three times as
            // far.
            const dtCrowdAgentParams agent{
                .radius = tuning.steering.radius,
                .height = 1.8F,
                .maxAcceleration = 8.0F,
                .maxSpeed = tuning.kinds.at(static_cast<std::size_t>(zombie.kind)).speed,
                .collisionQueryRange = tuning.steering.look_ahead,
                .separationWeight = 2.0F,
                .updateFlags = static_cast<unsigned char>(
                    DT_CROWD_SEPARATION | (avoidance == Avoidance::on ? DT_CROWD_OBSTACLE_AVOIDANCE : 0))};
            const int index = crowd_.addAgent(glm::value_ptr(to_detour(zombie.position)), &agent);
            crowd_.requestMoveTarget(index, ground, glm::value_ptr(goal));
        }
    }

    void tick() { crowd_.update(1.0F / sim::ticks_per_second, nullptr); }

    template <typename Measure>
    double mean_of(const Measure& measure_agent) {
        double sum = 0.0;
        for (int index = 0; index < crowd_.getAgentCount(); ++index) {
            sum += measure_agent(*crowd_.getAgent(index));
        }
        return sum / crowd_.getAgentCount();
    }

    std::uint64_t hash() {
        std::uint64_t sum = 0;
        for (int index = 0; index < crowd_.getAgentCount(); ++index) {
            sum += stable_hash(std::as_bytes(std::span(crowd_.getAgent(index)->npos)));
        }
        return sum;
    }

private:
    void pave(glm::vec2 size) {
        const glm::u16vec2 far(size);
        const std::array<unsigned short, 12> corners{0, 0, 0, 0, 0, far.y, far.x, 0, far.y, far.x, 0, 0};
        constexpr unsigned short border = 0xFFFF;
        const std::array<unsigned short, 8> polygon{0, 1, 2, 3, border, border, border, border};
        const unsigned short walkable = 1;
        const unsigned char area = 0;
        dtNavMeshCreateParams ground{.verts = corners.data(),
                                     .vertCount = 4,
                                     .polys = polygon.data(),
                                     .polyFlags = &walkable,
                                     .polyAreas = &area,
                                     .polyCount = 1,
                                     .nvp = 4,
                                     .bmax = {size.x, 1.0F, size.y},
                                     .cs = 1.0F,
                                     .ch = 1.0F};
        unsigned char* data = nullptr;
        int bytes = 0;
        if (!dtCreateNavMeshData(&ground, &data, &bytes) ||
            dtStatusFailed(mesh_.init(data, bytes, DT_TILE_FREE_DATA))) {
            throw std::logic_error("Detour refused the navigation mesh");
        }
    }

    dtNavMesh mesh_;
    dtCrowd crowd_;
};

}  // namespace

void peer_detour(benchmark::State& state, std::uint32_t zombies, Avoidance avoidance) {
    if (zombies > most_detour_agents) {
        throw InputError(
            "peer/detour: above {} agents DetourCrowd's grid overflows, and they find no neighbours",
            most_detour_agents);
    }
    DetourCrowd crowd(scenes::open(zombies), avoidance);
    gpu::PassTimer timer(false);
    measure(state, timer,
            {.warm_up = warm_up_ticks, .bytes_moved = 2 * sizeof(dtCrowdAgent) * zombies, .on_gpu = false},
            [&] { crowd.tick(); });
    report_pass(state, "update", state.counters["median_ms"]);
    report_hash(state, crowd.hash());
    state.counters["bytes_per_zombie"] = sizeof(dtCrowdAgent);
    state.counters["speed"] =
        crowd.mean_of([](const dtCrowdAgent& agent) { return glm::length(glm::make_vec3(agent.vel)); });
    const double neighbours = crowd.mean_of([](const dtCrowdAgent& agent) { return agent.nneis; });
    state.counters["neighbours"] = neighbours;
    if (neighbours < 1.0) {
        throw InputError(
            "peer/detour: the agents find no neighbours ({:.2f} each), so the time means nothing",
            neighbours);
    }
}

}  // namespace shamble::bench
