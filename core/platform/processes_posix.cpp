#include <fcntl.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <future>
#include <sstream>
#include <vector>

#include "core/error.hpp"
#include "core/fed_program.hpp"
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

namespace {

struct Spawned {
    pid_t id = 0;
    int output = -1;  ///< a pipe from its standard output and error
};

/// With an `input`, which is then closed here, it has a process group of its own.
Spawned spawn(const std::filesystem::path& program, std::span<const std::string> arguments,
              std::optional<int> input) {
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
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    if (input) {
        posix_spawn_file_actions_adddup2(&actions, *input, STDIN_FILENO);
        posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    } else {
        posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    }
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDERR_FILENO);
    pid_t child = 0;
    const int fault = posix_spawn(&child, program.c_str(), &actions, &attributes, pointers.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    if (input) {
        close(*input);
    }
    if (fault != 0) {
        close(ends[0]);
        throw InputError("{}: can't be run: {}", program.string(), std::generic_category().message(fault));
    }
    return {child, ends[0]};
}

}  // namespace

ProgramResult run_to_end(const std::filesystem::path& program, std::span<const std::string> arguments) {
    const Spawned child = spawn(program, arguments, std::nullopt);
    std::string output = platform::read_to_end(child.output, most_output_kept);
    return {platform::status_when_done(child.id), std::move(output)};
}

std::optional<std::filesystem::path> program_on_path(const std::string& name) {
    const char* const path = std::getenv("PATH");
    std::istringstream folders(path != nullptr ? path : "/usr/bin:/bin");
    for (std::string folder; std::getline(folders, folder, ':');) {
        const std::filesystem::path file = std::filesystem::path(folder) / name;
        if (std::error_code missing;
            std::filesystem::is_regular_file(file, missing) && access(file.c_str(), X_OK) == 0) {
            return file;
        }
    }
    return std::nullopt;
}

struct FedProgram::Running {
    ~Running() { close(input); }

    int input = -1;  ///< a socket, since a write to a pipe that nobody reads would raise SIGPIPE
    pid_t id = 0;
    std::future<std::string> output;  ///< read meanwhile, or the program might wait to write it
};

FedProgram::FedProgram(const std::filesystem::path& program, std::span<const std::string> arguments)
    : running_(std::make_unique<Running>()) {
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
        throw std::system_error(errno, std::generic_category(), "socketpair");
    }
    running_->input = ends[1];
    const Spawned child = spawn(program, arguments, ends[0]);
    running_->id = child.id;
    running_->output = std::async(std::launch::async, platform::read_to_end, child.output, most_output_kept);
}

FedProgram::~FedProgram() {
    if (running_->output.valid()) {
        kill(-running_->id, SIGKILL);
        platform::status_when_done(running_->id);
    }
}

bool FedProgram::feed(std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t count = send(running_->input, bytes.data(), bytes.size(), MSG_NOSIGNAL);
        if (count < 0 && errno != EINTR) {
            return false;
        }
        bytes.remove_prefix(std::max<ssize_t>(count, 0));
    }
    return true;
}

ProgramResult FedProgram::finish() {
    shutdown(running_->input, SHUT_WR);
    std::string output = running_->output.get();
    return {platform::status_when_done(running_->id), std::move(output)};
}

}  // namespace shamble
