#include "core/program.hpp"

#include <semaphore.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <cstdio>
#include <mutex>
#include <thread>
#include <vector>

#include "core/file_claims.hpp"
#include "core/temporary_file.hpp"
#include "core/trace.hpp"

namespace shamble {
namespace {

std::mutex rescues_mutex;
std::vector<const std::function<void()>*> rescues;  ///< the latest first

std::atomic<pid_t> watching_process = 0;
std::atomic<int> stop_signal = 0;
sem_t stop_asked;

void end_by(int signal_number) {
    if (getpid() == watching_process) {
        TemporaryFile::remove_all();
    }
    std::signal(signal_number, SIG_DFL);
    std::raise(signal_number);
}

/// A handler can't write a file, so it wakes a thread that can. A forked child has no such thread.
void ask_to_stop(int signal_number) {
    if (getpid() != watching_process) {
        end_by(signal_number);
    } else if (int none = 0; stop_signal.compare_exchange_strong(none, signal_number)) {
        sem_post(&stop_asked);
    }
}

void rescue_and_end() {
    const std::lock_guard lock(rescues_mutex);
    for (const std::function<void()>* rescue : rescues) {
        try {
            (*rescue)();
        } catch (const std::exception& error) {
            std::fprintf(stderr, "%s\n", error.what());
        }
    }
    end_by(stop_signal);
}

/// A signal that the launcher ignores, as nohup does, stays ignored.
void handle_unless_ignored(int signal_number, void (*handler)(int)) {
    if (struct sigaction action{};
        sigaction(signal_number, nullptr, &action) == 0 && action.sa_handler == SIG_DFL) {
        action.sa_handler = handler;
        action.sa_flags = SA_RESTART;
        sigaction(signal_number, &action, nullptr);
    }
}

void watch_signals() {
    std::signal(SIGXFSZ, SIG_IGN);  // A file size limit then fails the write, as a full disk does.
    std::signal(SIGCHLD, SIG_DFL);  // A launcher may have left it ignored, which discards a child's status.
    watching_process = getpid();
    sem_init(&stop_asked, 0, 0);
    std::thread([] {
        while (sem_wait(&stop_asked) != 0) {
        }
        rescue_and_end();
    }).detach();
    for (const int signal_number : {SIGINT, SIGTERM, SIGHUP}) {
        handle_unless_ignored(signal_number, ask_to_stop);
    }
    handle_unless_ignored(SIGPIPE, end_by);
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
    watch_signals();
    body();
    write_trace();
}

OnStop::OnStop(std::function<void()> rescue) : rescue_(std::move(rescue)) {
    const std::lock_guard lock(rescues_mutex);
    rescues.insert(rescues.begin(), &rescue_);
}

OnStop::~OnStop() {
    while (stop_signal != 0) {  // The other thread is about to run it and end the process.
        pause();
    }
    const std::lock_guard lock(rescues_mutex);
    std::erase(rescues, &rescue_);
}

}  // namespace shamble
