// What only a program may do to its process. The libraries leave signals to their host.
#pragma once

#include <filesystem>
#include <functional>

namespace shamble {

/// Runs the work of one of Shamble's programs, once in a process, under FileClaims. On Ctrl-C, SIGTERM or
/// the closing of its terminal it runs each OnStop, removes unfinished files and ends by that signal. The
/// trace, unless its path is empty, is written then or at the end.
void run_as_program(const std::filesystem::path& trace_file, const std::function<void()>& body);

/// While it lives, `rescue` is run before a signal ends the program. That is on another thread, while the
/// rest go on, so it needs a lock on what it reads.
class OnStop {
public:
    explicit OnStop(std::function<void()> rescue);
    ~OnStop();
    OnStop(const OnStop&) = delete;
    OnStop& operator=(const OnStop&) = delete;

private:
    std::function<void()> rescue_;
};

}  // namespace shamble
