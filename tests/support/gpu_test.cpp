#include "tests/support/gpu_test.hpp"

#include "gpu/headless_context.hpp"

namespace shamble::test {

GpuTest::GpuTest() {
    // Never destroyed: drivers unload themselves at exit, in an order that a static can't rely on.
    [[maybe_unused]] static const auto* const context = new gpu::HeadlessContext({.debug = true});
}

void GpuTest::TearDown() {
    EXPECT_EQ(gpu::driver_error_count(), errors_before_) << "the driver reported errors";
}

}  // namespace shamble::test
