// That shamble-bench runs and reports. How fast it is, is not a test's business.
#include <nlohmann/json.hpp>
#include <regex>

#include "core/file.hpp"
#include "tests/support/files.hpp"
#include "tests/support/process.hpp"

namespace shamble::bench {
namespace {

using testing::HasSubstr;

TEST(BenchProgram, ARunReportsItsDeviceSpreadPassesAndTheSameHashAgain) {
    const test::ScratchFolder folder;
    const test::Outcome outcome = test::run_program(
        "shamble-bench",
        {"--zombies", "300", "--benchmark_filter=^tick/open/300/", "--json", "--benchmark_repetitions=2",
         "--quality=low", "--size=64x36", "--kernels=gpu", "--trace", folder / "trace.json"});
    ASSERT_EQ(outcome.status, 0) << outcome.errors;
    const auto report = nlohmann::json::parse(outcome.output);
    EXPECT_NE(report["context"]["renderer"], "");
    const std::string commit = report["context"]["commit"];
    const bool has_history = std::filesystem::exists(test::source_file(".git"));
    EXPECT_TRUE(std::regex_match(commit, std::regex(has_history ? "[0-9a-f]{12,}(-dirty)?" : "unknown")))
        << commit;
    EXPECT_EQ(report["context"]["quality"], "low");
    EXPECT_EQ(report["context"]["size"], "64x36");
    EXPECT_EQ(report["context"]["kernels"], "gpu");
    const auto& first = report["benchmarks"][0];
    EXPECT_EQ(first["time_unit"], "ms");
    EXPECT_EQ(first["alive"], 300);
    EXPECT_LE(first["median_ms"], first["slowest_ms"]);
    EXPECT_TRUE(first.contains("pass_step_ms"));
    EXPECT_TRUE(first.contains("other_load"));
    EXPECT_EQ(first["bytes_moved"], 300 * 128);
    EXPECT_GT(first["bandwidth_share"], 0.0);
    EXPECT_THAT(first["label"].get<std::string>(), HasSubstr("state_hash="));
    EXPECT_EQ(first["label"], report["benchmarks"][1]["label"]);
    EXPECT_GT(nlohmann::json::parse(read_file(folder / "trace.json", 64 * mebibyte))["traceEvents"].size(),
              200U);
}

TEST(BenchProgram, ADrawHasEveryZombieInView) {
    const test::Outcome outcome =
        test::run_program("shamble-bench", {"--benchmark_filter=^draw/auto/10000/", "--json"});
    ASSERT_EQ(outcome.status, 0) << outcome.errors;
    const auto run = nlohmann::json::parse(outcome.output)["benchmarks"][0];
    EXPECT_EQ(run["drawn_mesh"].get<int>() + run["drawn_quad"].get<int>() + run["drawn_splat"].get<int>(),
              10'000);
}

TEST(BenchProgram, DetourAgentsWalkAmongNeighboursOrItFails) {
    const test::Outcome outcome =
        test::run_program("shamble-bench", {"--zombies=400", "--benchmark_filter=^peer/.*/400/", "--json"});
    ASSERT_EQ(outcome.status, 0) << outcome.errors;
    const auto runs = nlohmann::json::parse(outcome.output)["benchmarks"];
    ASSERT_EQ(runs.size(), 2U);
    for (const auto& run : runs) {
        EXPECT_GT(run["neighbours"], 2.0);
        EXPECT_GT(run["speed"], 0.5);
    }
    EXPECT_NE(runs[0]["label"], runs[1]["label"]) << "avoidance changes where they go";
    for (const std::string size : {"1", "100000"}) {
        const test::Outcome failed = test::run_program(
            "shamble-bench", {"--zombies=1", "--benchmark_filter=^peer/detour/" + size + "/"});
        EXPECT_EQ(failed.status, 2);
        EXPECT_THAT(failed.errors, HasSubstr("no neighbours"));
    }
}

TEST(BenchProgram, ASizeThatSuitsNoDeviceRunsOnlyIfTheFilterNamesIt) {
    const auto listed = [](const std::string& filter) {
        return test::run_program("shamble-bench", {"--benchmark_list_tests", "--benchmark_filter=" + filter})
            .output;
    };
    for (const char* filter : {"^draw/mesh/64000000/", "mesh/64000000", "/(16|64)000000/"}) {
        EXPECT_THAT(listed(filter), HasSubstr("draw/mesh/64000000/")) << filter;
    }
    for (const char* filter : {"", "mesh", "draw/mesh/[0-9]+/", "mesh/10000", "mesh|auto/64000000"}) {
        EXPECT_THAT(listed(filter), testing::AllOf(HasSubstr("draw/mesh/10000/"),
                                                   testing::Not(HasSubstr("draw/mesh/1000000/")),
                                                   testing::Not(HasSubstr("draw/mesh/64000000/"))))
            << filter;
    }
}

TEST(BenchProgram, BadArgumentsExitWithTwo) {
    for (const char* argument : {"--zombies=0", "--zombies=-4", "--zombies=1e30", "--benchmark_filter=absent",
                                 "--benchmark_format=poem", "--nonsense", "--benchmark_filter=(",
                                 "--quality=auto", "--size=640", "--size=0x9"}) {
        EXPECT_EQ(test::run_program("shamble-bench", {argument}).status, 2) << argument;
    }
}

}  // namespace
}  // namespace shamble::bench
