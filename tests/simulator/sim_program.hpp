#pragma once

#include <iterator>
#include <sstream>
#include <string>
#include <vector>

#include "core/file.hpp"
#include "tests/support/files.hpp"
#include "tests/support/process.hpp"

namespace shamble::test {

/// Runs shamble-sim in a folder that holds hall.json, 20 by 8 m with a pillar from (9, 6) to (11, 8), and
/// two.csv, with two agents in it.
class SimProgram : public testing::Test {
protected:
    SimProgram() {
        folder.write("hall.json", R"({"format": "shamble-level", "version": 1, "size": [20, 8],
                                      "walls": [{"box": [[9, 6], [11, 8]]}]})");
        folder.write("two.csv", "id,x,y\n4294967294,4.5,2.5\n7,18.5,2.5\n");
    }

    /// The arguments are separated by spaces.
    Outcome simulate(const std::string& line, const std::string& shell_prefix = "") const {
        std::istringstream words(line);
        const std::vector<std::string> arguments(std::istream_iterator<std::string>(words), {});
        return run_program("shamble-sim", arguments, "cd '" + folder.path().string() + "'; " + shell_prefix);
    }

    std::string content_of(std::string_view name) const { return read_file(folder / name, 64 * mebibyte); }

    ScratchFolder folder;
};

}  // namespace shamble::test
