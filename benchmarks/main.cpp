#include "app/command_line.hpp"
#include "benchmarks/benchmarks.hpp"
#include "benchmarks/catalogue.hpp"
#include "benchmarks/check/check.hpp"
#include "render/renderer.hpp"
#include "sim/definition.hpp"

namespace {

constexpr const char* help_footer = R"(Google Benchmark's flags work too, among them:
  --benchmark_filter=REGEX  --benchmark_list_tests  --benchmark_repetitions=N
  --benchmark_format=console|json|csv  --benchmark_out=FILE

Examples:
  shamble-bench
  shamble-bench --check
  shamble-bench --benchmark_filter='^tick/open/1000000/'
  shamble-bench --zombies 250000 --benchmark_filter='^frame/.*/250000/' --json
  shamble-bench --benchmark_filter='^frame/aerial/10000/' --trace frames.json)";

/// Returns false if a check failed.
bool parse_and_run(int argc, const char* const* argv) {
    using namespace shamble;
    CLI::App app("Times Shamble's ticks, draws and frames.", "shamble-bench");
    app.footer(help_footer)->allow_extras();
    std::vector<std::uint32_t> sizes;
    app.add_option("--zombies", sizes, "Another size for every benchmark")
        ->type_name("N")
        ->transform(app::within(1U, sim::most_zombies));
    app::add_choice(app, "--quality", bench::settings.quality,
                    {bench::quality_names.begin(), bench::quality_names.end()},
                    "Of frame/ and draw/; high by default");
    app::add_size(app, bench::settings.size, render::largest_picture_side,
                  "Of frame/ and draw/; 1920x1080 by default");
    app.add_flag("--work", bench::settings.counts_work, "Add counts of the work in an iteration");
    bool json = false;
    app.add_flag("--json", json, "Print the results as one JSON object");
    bool checking = false;
    CLI::Option* const checks = app.add_flag(
        "--check", checking, "Time nothing: test this device against pinned hashes and reference pictures");
    std::optional<std::filesystem::path> pictures;
    app.add_option("--pictures", pictures, "Keep the pictures that --check draws")
        ->type_name("FOLDER")
        ->needs(checks);
    std::optional<std::filesystem::path> references;
    CLI::Option* const writes =
        app.add_option("--write-references", references, "Time nothing: draw new reference pictures")
            ->type_name("FOLDER")
            ->excludes(checks);
    for (const char* of_benchmarks : {"--zombies", "--quality", "--size", "--work"}) {
        app.get_option(of_benchmarks)->excludes(checks, writes);
    }

    bool passed = true;
    app::run_command_line(app, argc, argv, [&](const gpu::DeviceOptions& device) {
        std::vector<std::string> flags = app.remaining();
        if ((checking || references) && !flags.empty()) {
            throw InputError("{}: it can't go with --check or --write-references", flags.front());
        }
        if (checking) {
            passed = check::check_device({device, json, pictures});
        } else if (references) {
            check::write_references(*references, device);
        } else {
            if (json) {
                flags.emplace_back("--benchmark_format=json");
            }
            bench::run_benchmarks(flags, sizes, device);
        }
    });
    return passed;
}

}  // namespace

int main(int argc, char** argv) {
    bool passed = true;
    const int status =
        shamble::run_reporting_errors("shamble-bench", [&] { passed = parse_and_run(argc, argv); });
    return passed ? status : 1;
}
