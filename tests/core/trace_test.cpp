#include "core/trace.hpp"

#include "core/file.hpp"
#include "core/json_reader.hpp"
#include "tests/support/files.hpp"

namespace shamble {
namespace {

TEST(Trace, IsValidJsonWithSpansInMicrosecondsOnTheirTracks) {
    trace::start();
    {
        const std::string passing = R"(load "C:\town")";
        const trace::Scope scope(passing);
    }
    trace::add(trace::Processor::gpu, "step", 1500.5, 0.002);
    const test::ScratchFolder folder;
    trace::write(folder / "trace.json");

    const std::vector<JsonValue> events =
        JsonValue::parse(read_file(folder / "trace.json", mebibyte), "trace")["traceEvents"].elements(2);
    const JsonValue& load = events[events.size() - 2];
    const JsonValue& step = events.back();
    EXPECT_EQ(load["name"].text(), R"(load "C:\town")");
    EXPECT_EQ(step["name"].text(), "step");
    EXPECT_EQ(step["ph"].text(), "X");
    EXPECT_EQ(step["ts"].number(0, 1e10), 1500.5e6);
    EXPECT_EQ(step["dur"].number(0, 1e9), 2000);
    EXPECT_NE(load["tid"].number(0, 9), step["tid"].number(0, 9));
}

}  // namespace
}  // namespace shamble
