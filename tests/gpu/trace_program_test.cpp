// The rules are those of the Chrome trace format: on one thread, complete events nest or lie apart.
#include <cmath>
#include <map>
#include <set>

#include "core/file.hpp"
#include "core/json_reader.hpp"
#include "tests/support/files.hpp"
#include "tests/support/process.hpp"

namespace shamble::test {
namespace {

/// Runs a program with --trace, checks the file, and returns its spans as "thread/name".
std::set<std::string> spans_traced_by(const char* program, std::vector<std::string> arguments) {
    const ScratchFolder folder;
    arguments.insert(arguments.end(), {"--trace", folder / "trace.json"});
    const Outcome outcome = run_program(program, arguments);
    EXPECT_EQ(outcome.status, 0) << outcome.errors;
    const JsonValue trace = JsonValue::parse(read_file(folder / "trace.json", 16 * mebibyte), "trace");

    std::map<double, std::string> threads;
    std::map<double, std::vector<std::int64_t>> open_until;
    std::int64_t last_start = 0;
    std::set<std::string> spans;
    for (const JsonValue& event : trace["traceEvents"].elements()) {
        const double thread = event["tid"].number(1, 9);
        EXPECT_EQ(event["pid"].number(1, 9), 1);
        if (event["ph"].text() == "M") {
            if (event["name"].text() == "thread_name") {
                threads[thread] = event["args"]["name"].text();
            }
            continue;
        }
        EXPECT_EQ(event["ph"].text(), "X");
        const std::int64_t start = std::llround(1e3 * event["ts"].number(0, 1e9));
        const std::int64_t end = start + std::llround(1e3 * event["dur"].number(0, 1e9));
        EXPECT_GE(start, std::exchange(last_start, start));
        std::vector<std::int64_t>& ends = open_until[thread];
        std::erase_if(ends, [start](std::int64_t earlier) { return earlier <= start; });
        EXPECT_TRUE(ends.empty() || end <= ends.back()) << event["name"].text() << " overlaps at " << start;
        ends.push_back(end);
        spans.insert(fmt::format("{}/{}", threads.at(thread), event["name"].text()));
    }
    return spans;
}

TEST(Traces, OfTheGame) {
    const ScratchFolder folder;
    EXPECT_THAT(
        spans_traced_by("shamble",
                        {"--mode", "sandbox", "--level", "yard", "--zombies", "20", "--headless", "--ticks",
                         "5", "--size", "32x18", "--quality", "low", "--screenshot", folder / "last.png"}),
        testing::IsSupersetOf({"CPU/load level", "CPU/load character", "CPU/compile", "CPU/sim/step.comp",
                               "CPU/rules", "CPU/navigate", "CPU/step", "GPU/step", "GPU/lighting"}));
}

TEST(Traces, OfTheSimulator) {
    EXPECT_THAT(
        spans_traced_by("shamble-sim", {"yard", "--zombies", "20", "--goal", "30,33", "--ticks", "5"}),
        testing::IsSupersetOf({"CPU/navigate", "GPU/scatter", "GPU/step"}));
}

TEST(Traces, OfTheBaker) {
    const ScratchFolder folder;
    EXPECT_THAT(spans_traced_by("shamble-bake", {source_file("assets/models/props/crate.glb"), "-o",
                                                 folder / "crate.imp", "--cell", "16"}),
                testing::IsSupersetOf({"GPU/capture", "CPU/compress"}));
}

TEST(Traces, OfTheBenchmarks) {
    EXPECT_THAT(spans_traced_by("shamble-bench", {"--zombies", "50", "--benchmark_filter=^tick/open/50/"}),
                testing::Contains("GPU/step"));
}

}  // namespace
}  // namespace shamble::test
