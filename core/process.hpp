#pragma once

#include <filesystem>
#include <span>
#include <string>

namespace shamble {

struct ProgramResult {
    int status = 0;      ///< its exit status, or 128 plus the signal that ended it
    std::string output;  ///< the end of what it wrote to standard output and error
};

/// Runs a program to its end, with no shell and no input. Throws InputError if it can't be started.
ProgramResult run_to_end(const std::filesystem::path& program, std::span<const std::string> arguments);

/// Another of the project's programs: in `bin`, which is the running program's folder or lies beside it.
std::filesystem::path sibling_program(const std::string& name);

/// Where things that can be made again are kept: `shamble` in the XDG cache folder. It may not exist yet.
std::filesystem::path cache_folder();

}  // namespace shamble
