#include "core/process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdlib>
#include <system_error>
#include <vector>

#include "core/error.hpp"
#include "core/system.hpp"

namespace shamble {
namespace {

std::string tail_of_stream(int descriptor) {
    constexpr std::size_t most_kept = 16'384;
    std::string text;
    std::array<char, 4096> buffer{};
    for (ssize_t count = 0; (count = read(descriptor, buffer.data(), buffer.size())) != 0;) {
        if (count > 0) {
            text.append(buffer.data(), count);
            text.erase(0, text.size() > most_kept ? text.size() - most_kept : 0);
        } else if (errno != EINTR) {
            break;
        }
    }
    return text;
}

int status_when_done(pid_t child) {
    int status = 0;
    while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
    }
    return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
}

}  // namespace

ProgramResult run_to_end(const std::filesystem::path& program, std::span<const std::string> arguments) {
    std::vector<std::string> words{program.string()};
    words.insert(words.end(), arguments.begin(), arguments.end());
    std::vector<char*> pointers(words.size() + 1);
    for (std::size_t index = 0; index < words.size(); ++index) {
        pointers[index] = words[index].data();
    }

    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) {
        throw std::system_error(errno, std::generic_category(), "pipe");
    }
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDERR_FILENO);
    pid_t child = 0;
    const int fault = posix_spawn(&child, program.c_str(), &actions, nullptr, pointers.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    std::string output = tail_of_stream(ends[0]);
    close(ends[0]);
    if (fault != 0) {
        throw InputError("{}: can't be run: {}", program.string(), std::generic_category().message(fault));
    }
    return {status_when_done(child), std::move(output)};
}

std::filesystem::path sibling_program(const std::string& name) {
    return asset_folder().parent_path().parent_path() / "bin" / name;
}

std::filesystem::path cache_folder() {
    // The XDG specification has a relative path ignored.
    for (const auto& [variable, below] :
         {std::pair{"XDG_CACHE_HOME", "shamble"}, {"HOME", ".cache/shamble"}}) {
        if (const char* const base = std::getenv(variable); base != nullptr && base[0] == '/') {
            return std::filesystem::path(base) / below;
        }
    }
    throw InputError("there is no cache folder: set XDG_CACHE_HOME or HOME");
}

}  // namespace shamble
