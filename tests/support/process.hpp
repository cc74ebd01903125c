#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace shamble::test {

struct Outcome {
    int status = -1;  ///< 128 plus the signal's number if it was killed
    std::string output;
    std::string errors;
};

/// Runs one of the project's programs, such as "shamble-bake", with no display. `shell_prefix` goes
/// before it on the command line: "NAME=value", "ulimit -f 8;" or "timeout 1". On Windows it may only
/// set variables and `cd`, or the test is skipped.
Outcome run_program(std::string_view program, const std::vector<std::string>& arguments,
                    std::string_view shell_prefix = "");

/// Likewise for any program, and whatever it reports.
Outcome run_file(const std::filesystem::path& program, const std::vector<std::string>& arguments,
                 std::string_view shell_prefix);

}  // namespace shamble::test
