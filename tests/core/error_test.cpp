#include "core/error.hpp"

#include <gtest/gtest.h>

namespace shamble {
namespace {

TEST(Errors, BecomeOneMessageAndTheirExitStatus) {
    testing::internal::CaptureStderr();
    EXPECT_EQ(run_reporting_errors("tool", [] {}), 0);
    EXPECT_EQ(run_reporting_errors("tool", [] { throw InputError("{}: bad", "{a}.map"); }), 2);
    EXPECT_EQ(run_reporting_errors("tool", [] { throw DeviceError("no GPU"); }), 3);
    EXPECT_EQ(run_reporting_errors("tool", [] { throw std::logic_error("oops"); }), 1);
    EXPECT_EQ(testing::internal::GetCapturedStderr(),
              "tool: {a}.map: bad\ntool: no GPU\ntool: internal error: oops\n");
}

}  // namespace
}  // namespace shamble
