#pragma once

#include <gtest/gtest.h>

#include "gpu/device.hpp"

namespace shamble::test {

/// A test with an OpenGL context, which exists before the members of a derived fixture. It fails if
/// there is no context, or if the driver reports an error.
class GpuTest : public testing::Test {
protected:
    GpuTest();
    void TearDown() override;

private:
    int errors_before_ = gpu::driver_error_count();
};

}  // namespace shamble::test
