#pragma once

#include <cstdint>

#include "gpu/buffer.hpp"
#include "gpu/texture.hpp"
#include "shaders/shared/crowd_textures.hpp"
#include "sim/archive.hpp"

namespace shamble::sim {

/// The ring into which the step lays the dead. Nothing in the simulation reads it.
class Corpses {
public:
    explicit Corpses(std::uint32_t crowd_capacity);

    void bind() const;
    /// `kills` is how many have died so far.
    CrowdTextures textures(std::uint64_t kills) const;
    void transfer(Archive& archive) const;

private:
    std::uint32_t size_;
    gpu::Texture bodies_;
    gpu::Texture motions_;
    gpu::Buffer<glm::uvec3> counts_;  ///< in use, ever, and the ring's mask
};

}  // namespace shamble::sim
