#include "core/error.hpp"

#include <fcntl.h>
#include <gtest/gtest.h>
#include <unistd.h>

#include "core/file.hpp"
#include "tests/support/files.hpp"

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

TEST(Errors, AResultThatCannotBeWrittenIsAFailure) {
    const auto print = [](std::size_t bytes, bool closed) {
        closed ? close(STDOUT_FILENO) : dup2(open("/dev/full", O_WRONLY), STDOUT_FILENO);
        _exit(run_reporting_errors("tool", [bytes] { fmt::print("{}", std::string(bytes, 'x')); }));
    };
    EXPECT_EXIT(print(1, false), testing::ExitedWithCode(2), "standard output: cannot write: No space");
    EXPECT_EXIT(print(100'000, false), testing::ExitedWithCode(2), "standard output: cannot write: No space");
    EXPECT_EXIT(print(1, true), testing::ExitedWithCode(2), "standard output: cannot write");
}

TEST(Errors, MessagesToAClosedStreamStayOutOfTheFiles) {
    const test::ScratchFolder folder;
    const auto write_with_progress = [&] {
        FileWriter writer(folder / "out");
        std::fputs("progress", stderr);
        writer.write("rows");
        writer.finish();
    };
    EXPECT_EXIT((close(STDERR_FILENO), _exit(run_reporting_errors("tool", write_with_progress))),
                testing::ExitedWithCode(0), "");
    EXPECT_EQ(read_file(folder / "out", mebibyte), "rows");
}

}  // namespace
}  // namespace shamble
