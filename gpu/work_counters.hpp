#pragma once

#include <cstdint>
#include <vector>

#include "gpu/buffer.hpp"

namespace shamble::gpu {

/// While it lives, the programs that exist count their work as shaders/shared/work.h says, and run slower.
class WorkCounters {
public:
    WorkCounters(GLuint binding, std::size_t kinds);
    ~WorkCounters();
    WorkCounters(const WorkCounters&) = delete;
    WorkCounters& operator=(const WorkCounters&) = delete;

    /// By kind, since it was made. Waits for the GPU.
    std::vector<std::uint64_t> read() const { return counts_.read(); }
    /// Compute dispatches since it was made.
    std::uint64_t dispatches() const;

private:
    Buffer<std::uint64_t> counts_;
    std::uint64_t dispatches_before_;
};

}  // namespace shamble::gpu
