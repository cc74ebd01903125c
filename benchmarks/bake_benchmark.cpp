#include <functional>

#include "benchmarks/benchmarks.hpp"
#include "benchmarks/measurement.hpp"
#include "content/character_file.hpp"
#include "core/hash.hpp"
#include "core/system.hpp"
#include "core/trace.hpp"
#include "impostor_bake/bake.hpp"
#include "impostor_bake/figure/load_figure.hpp"

namespace shamble::bench {

void bake_default(benchmark::State& state) {
    while (state.KeepRunning()) {
        const double start = trace::now();
        double pass_start = start;
        const auto end_pass = [&](const char* name) {
            const double end = trace::now();
            trace::add(trace::Processor::cpu, name, pass_start, end - pass_start);
            report_pass(state, name, 1e3 * (end - std::exchange(pass_start, end)));
        };
        const bake::Figure figure = bake::load_figure(asset_folder() / "models" / "walker.glb", {});
        end_pass("load");
        const Character character = bake::bake_character(figure, {});
        end_pass("capture");
        const std::string file = encode_character(character);
        end_pass("encode");

        state.SetIterationTime(pass_start - start);
        report_times(state, {pass_start - start}, character.gpu_bytes());
        report_hash(state, stable_hash(std::as_bytes(std::span(file))));
        state.counters["file_bytes"] = static_cast<double>(file.size());
        state.counters["gpu_bytes"] = state.counters["bytes_per_zombie"] =
            static_cast<double>(character.gpu_bytes());
    }
}

}  // namespace shamble::bench
