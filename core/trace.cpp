#include "core/trace.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <deque>
#include <mutex>
#include <nlohmann/json.hpp>
#include <set>
#include <string>

#include "core/file.hpp"

namespace shamble::trace {
namespace {

struct Span {
    Processor processor;
    std::string_view name;
    double start_seconds;
    double seconds;
};

/// A long run keeps its newest spans: about ten minutes of play.
constexpr std::size_t most_spans = 1'000'000;

bool started = false;
std::mutex spans_mutex;  ///< a signal has the trace written by another thread
std::deque<Span> spans;
std::set<std::string, std::less<>> span_names;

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

void add(Processor processor, std::string_view name, double start_seconds, double seconds) {
    if (!started) {
        return;
    }
    const std::lock_guard lock(spans_mutex);
    if (spans.size() == most_spans) {
        spans.pop_front();
    }
    auto kept = span_names.find(name);
    if (kept == span_names.end()) {
        kept = span_names.emplace(name).first;
    }
    spans.push_back({processor, *kept, start_seconds, seconds});
}

void write(const std::filesystem::path& path) {
    const std::lock_guard lock(spans_mutex);
    // Viewers nest spans by their ends, so it is the ends that are rounded, and an outer span comes first.
    const auto nanoseconds = [](double seconds) { return std::llround(seconds * 1e9); };
    const auto ends = [&](const Span& span) {
        return std::pair(nanoseconds(span.start_seconds), nanoseconds(span.start_seconds + span.seconds));
    };
    std::ranges::stable_sort(
        spans, {}, [&](const Span& span) { return std::pair(ends(span).first, -ends(span).second); });

    std::string json = R"({"displayTimeUnit":"ms","traceEvents":[
{"name":"process_name","ph":"M","pid":1,"tid":1,"args":{"name":"Shamble"}},
{"name":"thread_name","ph":"M","pid":1,"tid":1,"args":{"name":"CPU"}},
{"name":"thread_name","ph":"M","pid":1,"tid":2,"args":{"name":"GPU"}})";
    for (const Span& span : spans) {
        const auto [start, end] = ends(span);
        json += ",\n";
        json += fmt::format(
            R"({{"name":{},"ph":"X","pid":1,"tid":{},"ts":{:.3f},"dur":{:.3f}}})",
            nlohmann::json(span.name).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace),
            span.processor == Processor::cpu ? 1 : 2, 1e-3 * static_cast<double>(start),
            1e-3 * static_cast<double>(end - start));
    }
    write_file(path, json + "\n]}\n");
}

}  // namespace shamble::trace
