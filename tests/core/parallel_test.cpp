#include "core/parallel.hpp"

#include <vector>

#include "tests/support/files.hpp"

namespace shamble {
namespace {

TEST(ParallelFor, RunsEveryJobOnce) {
    for (const std::size_t count : {0, 1, 2, 1001}) {
        std::vector<int> runs(count);
        parallel_for(count, [&](std::size_t index) { ++runs[index]; });
        EXPECT_EQ(runs, std::vector<int>(count, 1));
    }
}

TEST(ParallelFor, RethrowsAJobsError) {
    const auto job = [](std::size_t index) {
        if (index == 57) {
            throw InputError("job 57");
        }
    };
    EXPECT_THAT([&] { parallel_for(100, job); }, test::is_refused_with("job 57"));
}

}  // namespace
}  // namespace shamble
