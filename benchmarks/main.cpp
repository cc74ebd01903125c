#include "benchmarks/benchmarks.hpp"
#include "benchmarks/catalogue.hpp"
#include "gpu/command_line.hpp"
#include "render/renderer.hpp"
#include "sim/definition.hpp"

namespace {

constexpr const char* help_footer = R"(Google Benchmark's flags work too, among them:
  --benchmark_filter=REGEX  --benchmark_list_tests  --benchmark_repetitions=N
  --benchmark_format=console|json|csv  --benchmark_out=FILE

Examples:
  shamble-bench
  shamble-bench --benchmark_filter='^tick/open/1000000/'
  shamble-bench --zombies 250000 --benchmark_filter='^frame/.*/250000/' --json
  shamble-bench --benchmark_filter='^frame/aerial/10000/' --trace frames.json)";

void parse_and_run(int argc, const char* const* argv) {
    using namespace shamble;
    CLI::App app("Times Shamble's ticks, draws and frames.", "shamble-bench");
    app.footer(help_footer)->allow_extras();
    std::vector<std::uint32_t> sizes;
    app.add_option("--zombies", sizes, "Another size for every benchmark")
        ->type_name("N")
        ->check(gpu::within(1U, sim::most_zombies));
    gpu::add_choice(app, "--quality", bench::settings.quality,
                    {bench::quality_names.begin(), bench::quality_names.end()},
                    "Of frame/ and draw/; high by default");
    gpu::add_size(app, bench::settings.size, render::largest_picture_side,
                  "Of frame/ and draw/; 1920x1080 by default");
    app.add_flag("--work", bench::settings.counts_work, "Add counts of the work in an iteration");
    bool json = false;
    app.add_flag("--json", json, "Print the results as one JSON object");

    gpu::run_command_line(app, argc, argv, [&](const gpu::DeviceOptions& device) {
        std::vector<std::string> flags = app.remaining();
        if (json) {
            flags.emplace_back("--benchmark_format=json");
        }
        bench::run_benchmarks(flags, sizes, device);
    });
}

}  // namespace

int main(int argc, char** argv) {
    return shamble::run_reporting_errors("shamble-bench", std::bind_front(parse_and_run, argc, argv));
}
