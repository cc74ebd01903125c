#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <vector>

#include "core/error.hpp"
#include "core/platform.hpp"
#include "core/platform/child_posix.hpp"

namespace shamble {

std::string platform::read_to_end(int pipe, std::size_t most_kept) {
    std::string bytes;
    std::array<char, 65536> block{};
    for (ssize_t count = 1; count > 0 || (count < 0 && errno == EINTR);) {
        count = read(pipe, block.data(), block.size());
        bytes.append(block.data(), std::max<ssize_t>(count, 0));
        bytes.erase(0, bytes.size() - std::min(bytes.size(), most_kept));
    }
    close(pipe);
    return bytes;
}

int platform::status_when_done(pid_t child) {
    int status = 0;
    while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
    }
    return WIFSIGNALED(status) ? ended_by_signal + WTERMSIG(status) : WEXITSTATUS(status);
}

std::string platform::quoted_argument(std::string_view text) {
    std::string word = "'";
    for (const char letter : text) {
        word += letter == '\'' ? std::string("'\\''") : std::string(1, letter);
    }
    return word + "'";
}

int platform::process_id() {
    return getpid();
}

bool platform::process_is_gone(int id) {
    return kill(id, 0) != 0 && errno == ESRCH;
}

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
    std::string output = platform::read_to_end(ends[0], most_output_kept);
    if (fault != 0) {
        throw InputError("{}: can't be run: {}", program.string(), std::generic_category().message(fault));
    }
    return {platform::status_when_done(child), std::move(output)};
}

}  // namespace shamble
