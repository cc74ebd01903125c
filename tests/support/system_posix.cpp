#include <fmt/format.h>
#include <malloc.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <fstream>
#include <iterator>

#include "tests/support/files.hpp"
#include "tests/support/process.hpp"
#include "tests/support/system.hpp"

namespace shamble::test {
namespace {

std::string shell_word(const std::string& text) {
    std::string word = "'";
    for (const char character : text) {
        word += character == '\'' ? std::string("'\\''") : std::string(1, character);
    }
    return word + "'";
}

std::string text_of(const std::filesystem::path& path) {
    std::ifstream file(path);
    return {std::istreambuf_iterator<char>(file), {}};
}

}  // namespace

void need_posix(std::string_view /*what*/) {}

void set_environment(const char* name, const std::string& value) {
    value.empty() ? unsetenv(name) : setenv(name, value.c_str(), 1);
}

void kill_process(int id) {
    kill(id, SIGKILL);
}

std::size_t heap_bytes() {
    return mallinfo2().uordblks + mallinfo2().hblkhd;
}

std::size_t resident_bytes() {
    std::size_t pages = 0;
    std::ifstream("/proc/self/statm") >> pages >> pages;
    return pages * static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
}

Outcome run_file(const std::filesystem::path& program, const std::vector<std::string>& arguments,
                 std::string_view shell_prefix) {
    const ScratchFolder folder;
    std::string command = shell_word(program);
    for (const std::string& argument : arguments) {
        command += " " + shell_word(argument);
    }
    const int status = std::system(
        fmt::format("unset DISPLAY WAYLAND_DISPLAY; export SHAMBLE_GL_DEBUG=1; {} {} </dev/null >{} 2>{}",
                    shell_prefix, command, shell_word(folder / "output"), shell_word(folder / "errors"))
            .c_str());
    return {.status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
            .output = text_of(folder / "output"),
            .errors = text_of(folder / "errors")};
}

}  // namespace shamble::test
