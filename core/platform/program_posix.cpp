#include <fcntl.h>
#include <semaphore.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <thread>

#include "core/platform.hpp"
#include "core/temporary_file.hpp"

namespace shamble::platform {
namespace {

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

/// A signal that the launcher ignores, as nohup does, stays ignored.
void handle_unless_ignored(int signal_number, void (*handler)(int)) {
    if (struct sigaction action{};
        sigaction(signal_number, nullptr, &action) == 0 && action.sa_handler == SIG_DFL) {
        action.sa_handler = handler;
        action.sa_flags = SA_RESTART;
        sigaction(signal_number, &action, nullptr);
    }
}

}  // namespace

/// The next file opened would otherwise take a closed stream's number, and its messages. Writing a result to
/// a closed standard output still fails.
void start_program() {
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (fcntl(stream, F_GETFD) < 0) {
            open("/dev/null", stream == STDERR_FILENO ? O_WRONLY : O_RDONLY);
        }
    }
}

/// A desktop keeps a program's standard error in its log.
void show_if_unseen(const std::string& /*title*/, const std::string& /*error*/) {}

void watch_for_stop(void (*rescue)()) {
    std::signal(SIGXFSZ, SIG_IGN);  // A file size limit then fails the write, as a full disk does.
    std::signal(SIGCHLD, SIG_DFL);  // A launcher may have left it ignored, which discards a child's status.
    watching_process = getpid();
    sem_init(&stop_asked, 0, 0);
    std::thread([rescue] {
        while (sem_wait(&stop_asked) != 0) {
        }
        rescue();
        end_by(stop_signal);
    }).detach();
    for (const int signal_number : {SIGINT, SIGTERM, SIGHUP}) {
        handle_unless_ignored(signal_number, ask_to_stop);
    }
    handle_unless_ignored(SIGPIPE, end_by);
}

void wait_if_stopping() {
    while (stop_signal != 0) {
        pause();
    }
}

}  // namespace shamble::platform
