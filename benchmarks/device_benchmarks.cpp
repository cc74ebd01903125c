#include <algorithm>

#include "benchmarks/benchmarks.hpp"
#include "benchmarks/measurement.hpp"
#include "content/character_file.hpp"
#include "core/file.hpp"
#include "core/system.hpp"
#include "core/trace.hpp"
#include "gpu/program.hpp"
#include "impostor_bake/bake.hpp"
#include "impostor_bake/figure/load_figure.hpp"
#include "shaders/source.hpp"

namespace shamble::bench {

void limit_copy(benchmark::State& state) {
    // Far larger than any cache.
    const std::size_t bytes = std::min(512 * mebibyte, gpu::device().largest_storage_block);
    const gpu::Buffer<glm::uvec4> source("copy source", bytes / sizeof(glm::uvec4));
    const gpu::Buffer<glm::uvec4> target("copy target", source.size());
    source.fill(0x9E3779B9U);
    const gpu::ComputeProgram copy(shaders::source, "bench/copy.comp");
    gpu::PassTimer timer(false);
    measure(state, timer, 2, [&] {
        const gpu::Pass pass(timer, "copy");
        glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);
        source.bind_storage(0);
        target.bind_storage(1);
        copy.dispatch_threads(source.size());
    });
    const auto read_and_written = static_cast<std::int64_t>(2 * bytes);
    state.SetBytesProcessed(read_and_written * state.iterations());
}

void bake_default(benchmark::State& state) {
    while (state.KeepRunning()) {
        const double start = trace::now();
        const bake::Figure figure = bake::load_figure(asset_folder() / "models" / "walker.glb", {});
        const Character character = bake::bake_character(figure, {});
        state.counters["file_bytes"] = static_cast<double>(encode_character(character).size());
        state.counters["gpu_bytes"] = static_cast<double>(character.gpu_bytes());
        state.SetIterationTime(trace::now() - start);
    }
}

}  // namespace shamble::bench
