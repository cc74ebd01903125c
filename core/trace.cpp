#include "core/trace.hpp"

#include <fmt/core.h>

#include <chrono>
#include <deque>
#include <string>

#include "core/file.hpp"

namespace shamble::trace {
namespace {

struct Span {
    Track track;
    std::string_view name;
    double start_seconds;
    double seconds;
};

/// A long run keeps its newest spans: about ten minutes of play.
constexpr std::size_t most_spans = 1'000'000;

bool started = false;
std::deque<Span> spans;

}  // namespace

void start() {
    started = true;
}

bool recording() {
    return started;
}

double now() {
    static const auto origin = std::chrono::steady_clock::now();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - origin).count();
}

void add(Track track, std::string_view name, double start_seconds, double seconds) {
    if (!started) {
        return;
    }
    if (spans.size() == most_spans) {
        spans.pop_front();
    }
    spans.push_back({track, name, start_seconds, seconds});
}

void write(const std::filesystem::path& path) {
    std::string json = R"({"displayTimeUnit":"ms","traceEvents":[
{"name":"thread_name","ph":"M","pid":1,"tid":1,"args":{"name":"CPU"}},
{"name":"thread_name","ph":"M","pid":1,"tid":2,"args":{"name":"GPU"}})";
    for (const Span& span : spans) {
        json += ",\n";
        json +=
            fmt::format(R"({{"name":"{}","ph":"X","pid":1,"tid":{},"ts":{:.3f},"dur":{:.3f}}})", span.name,
                        span.track == Track::cpu ? 1 : 2, span.start_seconds * 1e6, span.seconds * 1e6);
    }
    write_file(path, json + "\n]}\n");
}

}  // namespace shamble::trace
