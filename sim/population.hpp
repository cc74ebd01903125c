#pragma once

#include <cstdint>
#include <vector>

#include "gpu/pass_timer.hpp"
#include "gpu/program.hpp"
#include "gpu/texture.hpp"
#include "shaders/shared/crowd_textures.hpp"
#include "sim/grid.hpp"
#include "sim/texel_buffer.hpp"

namespace shamble::sim {

struct PopulationDefinition {
    std::uint32_t capacity = 0;
    glm::vec2 world{0.0F};   ///< metres
    float cell_size = 1.0F;  ///< of the grid: the longest distance at which two may interact
    int workgroup_size = 128;
    bool with_motion = true;      ///< without, there is only the body's 16 bytes
    std::size_t other_bytes = 0;  ///< that its owner needs on the GPU whatever the capacity
    std::size_t other_bytes_a_zombie = 0;
};

/// The ping-pong state. The sort copies it from the current textures to the sorted buffers, in the grid's
/// order, and a step copies it back.
class Population {
public:
    /// Throws DeviceError, before allocating anything, if it is too large for the device.
    explicit Population(const PopulationDefinition& definition);

    /// Binds the state, the grid and the headcount.
    void bind() const;

    /// Call before anyone is appended. `most` bounds the texels in use, those to be appended included.
    void cover(const Rectangle& area, std::uint32_t most);
    std::uint32_t most() const { return most_; }
    void sort(gpu::PassTimer& timer);

    CrowdTextures textures() const;

    // These wait for the GPU.

    /// Puts those appended to use without a sort, and then `more` that the caller will write.
    void admit(std::uint32_t more = 0);
    std::uint32_t in_use() const;
    std::uint64_t hash() const;
    std::vector<glm::uvec4> read_bodies() const { return read(bodies_); }
    std::vector<glm::uvec4> read_motions() const { return read(motions_); }
    void transfer(Archive& archive);

private:
    gpu::ComputeProgram make_program(std::string_view name) const;
    std::vector<glm::uvec4> read(const gpu::Texture& texture) const;

    PopulationDefinition definition_;
    bool scatters_to_blocks_;
    gpu::Texture bodies_;
    gpu::Texture motions_;
    TexelBuffer<glm::uvec4> sorted_bodies_;
    TexelBuffer<glm::uvec4> sorted_motions_;
    TexelBuffer<std::uint32_t> ranks_;
    Grid grid_;
    gpu::Buffer<glsl::TexelCounts> headcount_;
    gpu::ComputeProgram count_;
    gpu::ComputeProgram scatter_;
    gpu::ComputeProgram hash_;
    std::uint32_t most_ = 0;
    bool must_count_ = true;
};

}  // namespace shamble::sim
