#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace shamble::check {

/// A simulation whose last state is known. Its hash changes with the rules and the tuning tables, and with
/// nothing else: not the device, the kernels, the workgroup size or the compiler.
struct PinnedRun {
    std::string name;
    std::uint64_t hash;
    std::function<std::uint64_t(int workgroup_size)> run;
    /// The check leaves out the CPU's kernels, whose copies of this run's uniforms don't fit a GPU's
    /// registers. The tests run it with them.
    bool checks_gpu_kernels_only = false;
};

std::vector<PinnedRun> pinned_runs();

}  // namespace shamble::check
