#include "core/isolation.hpp"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <fstream>
#include <system_error>

#include "core/error.hpp"
#include "core/file.hpp"

namespace shamble {
namespace {

constexpr int child_out_of_memory = 3;

void lower_limit(int resource, rlim_t value) {
    rlimit limit{};
    getrlimit(resource, &limit);
    limit.rlim_cur = std::min(limit.rlim_cur, value);
    setrlimit(resource, &limit);
}

/// Never returns into the caller's stack, which belongs to the parent.
[[noreturn]] void serve_parent(const std::function<std::string()>& parse, const IsolationLimits& limits,
                               int pipe) {
    int status = 0;
    std::string reply;
    try {
        std::size_t mapped_pages = 0;
        std::ifstream("/proc/self/statm") >> mapped_pages;
        lower_limit(RLIMIT_AS, mapped_pages * sysconf(_SC_PAGESIZE) + limits.memory_bytes);
        lower_limit(RLIMIT_CPU, limits.processor_seconds);
        lower_limit(RLIMIT_CORE, 0);
        dup2(open("/dev/null", O_WRONLY), STDERR_FILENO);  // A failed assertion would be a second message.
        reply = parse();
    } catch (const std::bad_alloc&) {
        status = child_out_of_memory;
    } catch (const std::exception& error) {
        status = exit_bad_input;
        reply = error.what();
    } catch (...) {
        status = exit_internal_error;
    }
    for (std::string_view rest = reply; !rest.empty();) {
        const ssize_t count = write(pipe, rest.data(), rest.size());
        if (count < 0 && errno != EINTR) {
            _exit(exit_internal_error);
        }
        rest.remove_prefix(std::max<ssize_t>(count, 0));
    }
    _exit(status);
}

std::string read_to_end(int pipe) {
    std::string bytes;
    std::array<char, 65536> block{};
    for (ssize_t count = 1; count > 0 || (count < 0 && errno == EINTR);) {
        count = read(pipe, block.data(), block.size());
        bytes.append(block.data(), std::max<ssize_t>(count, 0));
    }
    return bytes;
}

}  // namespace

std::string run_isolated(const std::function<std::string()>& parse, const IsolationLimits& limits) {
    std::array<int, 2> ends{-1, -1};
    const pid_t child = pipe2(ends.data(), O_CLOEXEC) == 0 ? fork() : -1;
    const int failure = errno;
    if (child == 0) {
        close(ends[0]);
        serve_parent(parse, limits, ends[1]);
    }
    close(ends[1]);
    std::string reply = child < 0 ? "" : read_to_end(ends[0]);
    close(ends[0]);
    if (child < 0) {
        throw std::system_error(failure, std::generic_category(), "cannot start a process to read the file");
    }
    int status = 0;
    while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
    }
    const int code = WIFEXITED(status) ? WEXITSTATUS(status) : exit_internal_error;
    if (code == 0) {
        return reply;
    }
    if (code == exit_bad_input) {
        throw InputError("{}", reply);
    }
    if (code == child_out_of_memory) {
        throw InputError("it is damaged or too large: reading it needs more than the limit of {} MiB",
                         limits.memory_bytes / mebibyte);
    }
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGXCPU) {
        throw InputError("it is damaged or too large: reading it takes more than the limit of {} s",
                         limits.processor_seconds);
    }
    throw InputError("it is damaged, or nested too deeply: its parser broke down on it");
}

}  // namespace shamble
