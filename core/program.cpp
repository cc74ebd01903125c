#include "core/program.hpp"

#include <cstdio>
#include <mutex>
#include <vector>

#include "core/file_claims.hpp"
#include "core/platform.hpp"
#include "core/trace.hpp"

namespace shamble {
namespace {

std::mutex rescues_mutex;
std::vector<const std::function<void()>*> rescues;  ///< the latest first

/// It keeps the lock, since the process is ending.
void run_rescues() {
    rescues_mutex.lock();
    for (const std::function<void()>* rescue : rescues) {
        try {
            (*rescue)();
        } catch (const std::exception& error) {
            std::fprintf(stderr, "%s\n", error.what());
        }
    }
}

}  // namespace

void run_as_program(const std::filesystem::path& trace_file, const std::function<void()>& body) {
    const FileClaims claims;
    if (!trace_file.empty()) {
        claim_output(trace_file);
        trace::start();
    }
    const auto write_trace = [&trace_file] {
        if (!trace_file.empty()) {
            trace::write(trace_file);
        }
    };
    const OnStop keep_trace(write_trace);
    platform::watch_for_stop(run_rescues);
    body();
    write_trace();
}

OnStop::OnStop(std::function<void()> rescue) : rescue_(std::move(rescue)) {
    const std::lock_guard lock(rescues_mutex);
    rescues.insert(rescues.begin(), &rescue_);
}

OnStop::~OnStop() {
    platform::wait_if_stopping();  // The other thread is about to run it and end the process.
    const std::lock_guard lock(rescues_mutex);
    std::erase(rescues, &rescue_);
}

}  // namespace shamble
