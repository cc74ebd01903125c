#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <fstream>

#include "core/error.hpp"
#include "core/platform.hpp"
#include "core/platform/child_posix.hpp"

namespace shamble::platform {
namespace {

void lower_limit(int resource, rlim_t value) {
    rlimit limit{};
    getrlimit(resource, &limit);
    limit.rlim_cur = std::min(limit.rlim_cur, value);
    setrlimit(resource, &limit);
}

void keep_within(const IsolationLimits& limits) {
    std::size_t mapped_pages = 0;
    std::ifstream("/proc/self/statm") >> mapped_pages;
    lower_limit(RLIMIT_AS, mapped_pages * sysconf(_SC_PAGESIZE) + limits.memory_bytes);
    lower_limit(RLIMIT_CPU, limits.processor_seconds);
    lower_limit(RLIMIT_CORE, 0);
    dup2(open("/dev/null", O_WRONLY), STDERR_FILENO);  // A failed assertion would be a second message.
}

/// Never returns into the caller's stack, which belongs to the parent.
[[noreturn]] void send_and_exit(const ProgramResult& reply, int pipe) {
    for (std::string_view rest = reply.output; !rest.empty();) {
        const ssize_t count = write(pipe, rest.data(), rest.size());
        if (count < 0 && errno != EINTR) {
            _exit(exit_internal_error);
        }
        rest.remove_prefix(std::max<ssize_t>(count, 0));
    }
    _exit(reply.status);
}

}  // namespace

ProgramResult run_in_child(IsolatedParser parse, std::string_view bytes, const std::filesystem::path& path,
                           const IsolationLimits& limits) {
    std::array<int, 2> ends{-1, -1};
    const pid_t child = pipe2(ends.data(), O_CLOEXEC) == 0 ? fork() : -1;
    const int failure = errno;
    if (child == 0) {
        close(ends[0]);
        keep_within(limits);
        send_and_exit(reply_of(parse, bytes, path), ends[1]);
    }
    close(ends[1]);
    std::string reply = read_to_end(ends[0]);
    if (child < 0) {
        throw std::system_error(failure, std::generic_category(), "cannot start a process to read the file");
    }
    const int status = status_when_done(child);
    return {status == ended_by_signal + SIGXCPU ? child_out_of_time : status, std::move(reply)};
}

}  // namespace shamble::platform
