#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "gpu/pass_timer.hpp"
#include "gpu/program.hpp"
#include "shaders/shared/sim_messages.h"
#include "sim/archive.hpp"
#include "sim/features.hpp"

namespace shamble::sim {

/// Gives new zombies their ids and appends them, on the GPU.
class Spawner {
public:
    Spawner(const CrowdDefinition& definition, const Features& features);

    void queue(const Spawn& spawn);
    void queue(const Agent& agent);
    std::uint32_t queued_count() const { return queued_count_; }
    /// Bounds those who are queued.
    const Rectangle& queued_area() const { return queued_area_; }

    /// Appends those who are queued. The population, the rules, the ground and a report must be bound.
    void run(gpu::PassTimer& timer);
    /// Runs the shader on nobody.
    void rehearse() const;
    void transfer(Archive& archive) { archive.values(next_id_); }

private:
    void bind() const;
    void queue(glsl::SpawnBatch batch, std::uint32_t count);

    std::uint32_t capacity_;
    bool chasing_;
    std::uint32_t next_id_ = 0;
    std::vector<glsl::SpawnBatch> queued_;
    std::uint32_t queued_count_ = 0;
    Rectangle queued_area_;
    gpu::Buffer<glsl::SpawnBatch> batches_;
    gpu::ComputeProgram spawn_;
};

}  // namespace shamble::sim
