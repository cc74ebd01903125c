#include "tests/support/process.hpp"

#include <fmt/core.h>
#include <sys/wait.h>

#include <cstdlib>
#include <fstream>
#include <iterator>

#include "core/system.hpp"
#include "tests/support/files.hpp"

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

Outcome run_program(std::string_view program, const std::vector<std::string>& arguments,
                    std::string_view shell_prefix) {
    const ScratchFolder folder;
    std::string command = shell_word(asset_folder().parent_path().parent_path() / "bin" / program);
    for (const std::string& argument : arguments) {
        command += " " + shell_word(argument);
    }
    const int status = std::system(
        fmt::format("unset DISPLAY WAYLAND_DISPLAY; export SHAMBLE_GL_DEBUG=1; {} {} </dev/null >{} 2>{}",
                    shell_prefix, command, shell_word(folder / "output"), shell_word(folder / "errors"))
            .c_str());
    Outcome outcome{.status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
                    .output = text_of(folder / "output"),
                    .errors = text_of(folder / "errors")};
    // A test that expects the program to fail must not take these for that failure.
    for (const char* report : {"OpenGL: ", "Sanitizer: "}) {
        EXPECT_THAT(outcome.errors, testing::Not(testing::HasSubstr(report))) << command;
    }
    return outcome;
}

}  // namespace shamble::test
