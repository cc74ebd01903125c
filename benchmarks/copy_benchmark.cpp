#include <algorithm>

#include "benchmarks/benchmarks.hpp"
#include "benchmarks/measurement.hpp"
#include "core/file.hpp"
#include "core/hash.hpp"
#include "core/trace.hpp"
#include "gpu/program.hpp"
#include "shaders/source.hpp"

namespace shamble::bench {
namespace {

/// Far more than any cache holds, unless the card is too full for that.
std::size_t copied_bytes() {
    return std::min(
        {512 * mebibyte, gpu::device().largest_storage_block, gpu::free_bytes().value_or(SIZE_MAX) / 3});
}

/// From one buffer to another.
class Copy {
public:
    Copy() { source_.fill(0x9E3779B9U); }

    void run() const {
        glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);
        source_.bind_storage(0);
        target_.bind_storage(1);
        program_.dispatch_threads(source_.size());
    }

    std::uint64_t bytes_moved() const { return 2 * sizeof(glm::uvec4) * source_.size(); }

    /// Of the first element that it wrote, which is like all the others.
    std::uint64_t hash() const {
        glm::uvec4 first(0);
        glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
        glGetNamedBufferSubData(target_.name(), 0, sizeof(first), &first);
        return stable_hash(std::as_bytes(std::span(&first, 1)));
    }

private:
    gpu::Buffer<glm::uvec4> source_{"copy source", copied_bytes() / sizeof(glm::uvec4)};
    gpu::Buffer<glm::uvec4> target_{"copy target", source_.size()};
    gpu::ComputeProgram program_{shaders::source, "bench/copy.comp"};
};

double time_copies() {
    const Copy copy;
    copy.run();
    glFinish();
    // A GPU needs many, to reach its clock speed and to dwarf the wait at the end.
    const int copies = gpu::device().software ? 3 : 100;
    const double start = trace::now();
    for (int done = 0; done < copies; ++done) {
        copy.run();
    }
    glFinish();
    return copies * static_cast<double>(copy.bytes_moved()) / (trace::now() - start);
}

}  // namespace

double copy_bandwidth() {
    static const double bytes_a_second = time_copies();
    return bytes_a_second;
}

void limit_copy(benchmark::State& state) {
    const Copy copy;
    gpu::PassTimer timer(false);
    measure(state, timer, {.warm_up = 2, .bytes_moved = copy.bytes_moved()}, [&] {
        const gpu::Pass pass(timer, "copy");
        copy.run();
    });
    state.SetBytesProcessed(static_cast<std::int64_t>(copy.bytes_moved()) * state.iterations());
    state.counters["bytes_per_zombie"] = 0;
    report_hash(state, copy.hash());
}

}  // namespace shamble::bench
