#pragma once

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <future>

#include "tests/support/files.hpp"
#include "tests/support/process.hpp"
#include "tests/support/virtual_screen.hpp"

namespace shamble::test {

/// The game on a screen and with folders of its own.
class Desktop : public testing::Test {
protected:
    Outcome run(std::vector<std::string> arguments, const std::string& variables = "") const {
        arguments.insert(arguments.end(), {"--quality", "low"});
        return run_program(
            "shamble", arguments,
            fmt::format("{0} XDG_CONFIG_HOME='{1}' XDG_DATA_HOME='{1}' ALSOFT_DRIVERS=null {2}",
                        screen.variable(), folder.path().string(), variables));
    }

    void open(const std::vector<std::string>& arguments) {
        program = std::async(std::launch::async, [this, arguments] { return run(arguments); });
        screen.find_window();
    }

    void close() {
        screen.close_window();
        const Outcome outcome = program.get();
        EXPECT_EQ(outcome.status, 0) << outcome.errors;
    }

    ScratchFolder folder;
    std::string yard = folder
                           .write("yard.json", R"({"format": "shamble-level", "version": 1, "size": [80, 80],
                                                    "player_start": [40, 40]})")
                           .string();
    std::future<Outcome>
        program;  ///< before the screen, whose end also ends a program that a failed test left
    VirtualScreen screen{1280, 720};
};

}  // namespace shamble::test
