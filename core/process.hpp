#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>

namespace shamble {

inline constexpr std::size_t most_output_kept = 16'384;

struct ProgramResult {
    int status = 0;      ///< its exit status, or 128 plus the signal that ended it
    std::string output;  ///< the end of what it wrote to standard output and error
};

/// Runs a program to its end, with no shell and no input. Throws InputError if it can't be started.
ProgramResult run_to_end(const std::filesystem::path& program, std::span<const std::string> arguments);

/// As a user would type it as one argument, in this system's shell.
std::string shell_word(std::string_view text);

/// Another of the project's programs, by its name without an extension.
std::filesystem::path sibling_program(const std::string& name);

}  // namespace shamble
