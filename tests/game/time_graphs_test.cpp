#include "game/ui/time_graphs.hpp"

#include <gmock/gmock.h>

namespace shamble::ui {
namespace {

using testing::ElementsAre;

std::vector<float> last_three(const TimeGraphs::Series& series) {
    return {series.end() - 3, series.end()};
}

TEST(TimeGraphs, ShowWhatEachFrameAddedToAPassAndNothingOfBefore) {
    TimeGraphs graphs;
    std::vector<gpu::PassTime> passes{{.name = "step", .total_ms = 900.0}};
    graphs.record(0.25F, passes);
    passes[0].total_ms += 2.0;
    passes.push_back({.name = "cull", .total_ms = 1.0});
    graphs.record(0.5F, passes);
    passes[1].total_ms += 3.0;
    graphs.record(0.125F, passes);
    EXPECT_THAT(last_three(graphs.frames()), ElementsAre(250, 500, 125));
    EXPECT_THAT(last_three(graphs.pass(0)), ElementsAre(0, 2, 0));
    EXPECT_THAT(last_three(graphs.pass(1)), ElementsAre(0, 0, 3));
}

}  // namespace
}  // namespace shamble::ui
