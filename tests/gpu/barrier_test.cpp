// A missing barrier does no harm on a software renderer, and spoils a frame now and then on a GPU.
#include "benchmarks/check/reference_pictures.hpp"
#include "benchmarks/repulsion.hpp"
#include "scenes/scene.hpp"
#include "sim/crowd.hpp"
#include "tests/gpu/barrier_checker.hpp"
#include "tests/support/files.hpp"
#include "tests/support/gpu_test.hpp"

namespace shamble::test {
namespace {

/// Dispatches that share an object only through atomics or by writing to parts of their own, and so need no
/// barrier between them.
const std::set<BarrierChecker::Overlap> overlaps{
    {"render/crowd/cull.comp", "render/crowd/cull.comp"},
    {"render/crowd/cull.comp", "render/crowd/cull_runs.comp"},
    {"render/crowd/splat.comp", "render/crowd/splat.comp"},
    {"render/transparent/afflictions.comp", "render/transparent/effects.comp"}};

/// Long enough for every weapon, and for the dead to lie down and be replaced.
void run_crowds(std::uint64_t ticks) {
    gpu::PassTimer timer(false);
    const scenes::Scene scene = scenes::siege(500);
    sim::Crowd crowd(scene.level, scene.definition, timer);
    while (crowd.ticks() < ticks) {
        crowd.tick(scene.script(crowd.ticks()));
    }
    crowd.tick({.obstacles = {{.first_cell = {2, 2}}}});
    bench::Repulsion points({.count = 500}, timer);
    points.tick();
    points.tick();
    EXPECT_NE(crowd.state_hash(), points.state_hash());
}

class Barriers : public GpuTest, public testing::WithParamInterface<gpu::Kernels> {
protected:
    Barriers() { gpu::use_kernels(GetParam()); }
    ~Barriers() override { gpu::use_kernels(gpu::Kernels::automatic); }

    void expect_no_hazard() const {
        EXPECT_GT(checker.writes_seen(), 100);
        for (const std::string& hazard : checker.hazards()) {
            ADD_FAILURE() << hazard;
        }
    }

    BarrierChecker checker{overlaps};
};

TEST_P(Barriers, NoneIsMissingInATick) {
    run_crowds(130);
    expect_no_hazard();
}

TEST_P(Barriers, NoneIsMissingInAFrameOfAnyTierOrPreset) {
    check::draw_reference_pictures();
    expect_no_hazard();
}

INSTANTIATE_TEST_SUITE_P(Kernels, Barriers, testing::Values(gpu::Kernels::cpu, gpu::Kernels::gpu),
                         [](const auto& each) { return each.param == gpu::Kernels::cpu ? "cpu" : "gpu"; });

using TheBarrierChecker = GpuTest;

TEST_F(TheBarrierChecker, SeesEachKindOfBarrierLeftOutOfATick) {
    gpu::use_kernels(gpu::Kernels::gpu);  // The others sample none of the state.
    for (const auto& [bits, hazard] :
         {std::pair<GLbitfield, const char*>(GL_SHADER_STORAGE_BARRIER_BIT, "GL_SHADER_STORAGE_"),
          {GL_SHADER_IMAGE_ACCESS_BARRIER_BIT, "GL_SHADER_IMAGE_ACCESS_"},
          {GL_TEXTURE_FETCH_BARRIER_BIT, "GL_TEXTURE_FETCH_"},
          {GL_BUFFER_UPDATE_BARRIER_BIT, "GL_BUFFER_UPDATE_"},
          {GL_ALL_BARRIER_BITS, "overwrites it with no barrier"}}) {
        BarrierChecker checker(overlaps);
        checker.ignored_bits = bits;
        run_crowds(12);
        EXPECT_THAT(checker.hazards(), testing::Contains(testing::HasSubstr(hazard)));
    }
    gpu::use_kernels(gpu::Kernels::automatic);
}

}  // namespace
}  // namespace shamble::test
