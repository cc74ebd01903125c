#include "gpu/pass_timer.hpp"

#include <algorithm>

#include "core/trace.hpp"
#include "gpu/device.hpp"

namespace shamble::gpu {

PassTimer::PassTimer(bool enabled) {
    GLint64 nanoseconds = 0;
    glGetInteger64v(GL_TIMESTAMP, &nanoseconds);
    clock_offset_ = trace::now() - 1e-9 * static_cast<double>(nanoseconds);
    enable(enabled);
}

PassTimer::~PassTimer() {
    finish();
    glDeleteQueries(static_cast<GLsizei>(spare_queries_.size()), spare_queries_.data());
}

void PassTimer::enable(bool enabled) {
    enabled_ = enabled || trace::recording();
}

void PassTimer::finish() {
    collect(true);
}

void PassTimer::reset() {
    finish();
    times_.clear();
}

// llvmpipe stamps a query when it next rasterises, long after the compute work that came before it. It
// runs on the CPU anyway, so there a pass is finished and timed by the clock.
void PassTimer::begin(std::string_view name) {
    current_ = {.name = name};
    if (device().software) {
        glFinish();
    } else {
        current_.begin_query = stamp();
    }
    began_at_ = trace::now();
}

void PassTimer::end() {
    if (device().software) {
        glFinish();
        record(current_.name, began_at_, trace::now() - began_at_);
    } else {
        current_.end_query = stamp();
        pending_.push_back(current_);
        collect(false);
    }
    trace::add(trace::Processor::cpu, current_.name, began_at_, trace::now() - began_at_);
}

GLuint PassTimer::stamp() {
    GLuint query = 0;
    if (spare_queries_.empty()) {
        glCreateQueries(GL_TIMESTAMP, 1, &query);
        glObjectLabel(GL_QUERY, query, -1, "pass timer");
    } else {
        query = spare_queries_.back();
        spare_queries_.pop_back();
    }
    glQueryCounter(query, GL_TIMESTAMP);
    return query;
}

void PassTimer::collect(bool wait) {
    // Asking about a query makes some drivers flush, so only passes that are long past are asked about.
    const std::size_t left_alone = wait ? 0 : 64;
    const auto take_seconds = [this](GLuint query) {
        GLuint64 nanoseconds = 0;
        glGetQueryObjectui64v(query, GL_QUERY_RESULT, &nanoseconds);
        spare_queries_.push_back(query);
        return 1e-9 * static_cast<double>(nanoseconds);
    };
    for (; pending_.size() > left_alone; pending_.pop_front()) {
        const Pending& oldest = pending_.front();
        GLint available = GL_FALSE;
        glGetQueryObjectiv(oldest.end_query, GL_QUERY_RESULT_AVAILABLE, &available);
        if (!wait && available == GL_FALSE) {
            return;
        }
        const double start = take_seconds(oldest.begin_query);
        record(oldest.name, start + clock_offset_, take_seconds(oldest.end_query) - start);
    }
}

void PassTimer::record(std::string_view name, double start_seconds, double seconds) {
    const double ms = 1e3 * seconds;
    auto time = std::find_if(times_.begin(), times_.end(), [name](const auto& t) { return t.name == name; });
    if (time == times_.end()) {
        time = times_.insert(time, {.name = name, .recent_ms = ms});
    }
    time->runs += 1;
    time->total_ms += ms;
    time->recent_ms += 0.1 * (ms - time->recent_ms);
    trace::add(trace::Processor::gpu, name, start_seconds, seconds);
}

Pass::Pass(PassTimer& timer, std::string_view name) : timer_(timer) {
    glPushDebugGroup(GL_DEBUG_SOURCE_APPLICATION, 0, static_cast<GLsizei>(name.size()), name.data());
    if (timer_.enabled_) {
        timer_.begin(name);
    }
}

Pass::~Pass() {
    if (timer_.enabled_) {
        timer_.end();
    }
    glPopDebugGroup();
}

}  // namespace shamble::gpu
