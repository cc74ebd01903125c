#pragma once

#include <cstdint>

#include "core/geometry.hpp"
#include "gpu/buffer.hpp"
#include "gpu/program.hpp"
#include "shaders/shared/sim_grid.h"
#include "sim/archive.hpp"
#include "sim/texel_buffer.hpp"

namespace shamble::sim {

/// The cells of shaders/shared/sim_grid.h and their prefix sum. Their number follows the crowd, not the map.
class Grid {
public:
    /// The entries that a grid will allocate, in each of its two tables.
    static std::size_t entries_for(float cell_size, glm::vec2 world, std::uint32_t capacity);

    Grid(float cell_size, glm::vec2 world, std::uint32_t capacity);

    /// Makes the grid suit `most` zombies in about `area`. Returns true if it had to be laid out anew, and
    /// then it must be cleared and everyone must enter it again.
    bool cover(const Rectangle& area, std::uint32_t most);
    void clear() const;

    void bind() const;
    /// Turns the counts into the cells' ends and the bound TexelCounts's total, and clears them.
    void scan() const;

    /// Of its layout alone, which decides whom a zombie counts as around it.
    void transfer(Archive& archive);

private:
    glsl::GridLayout layout_for(const Rectangle& area, float margin, std::uint32_t most) const;

    float cell_size_;
    glm::vec2 world_;
    glsl::GridLayout layout_{};
    gpu::Buffer<glsl::GridLayout> layout_on_gpu_;
    TexelBuffer<glm::uvec4> count_quads_;
    TexelBuffer<std::uint32_t> ends_;
    gpu::Buffer<std::uint32_t> group_totals_;
    std::size_t scan_group_size_;
    gpu::ComputeProgram sum_;
    gpu::ComputeProgram scan_totals_;
    gpu::ComputeProgram scan_;
};

}  // namespace shamble::sim
