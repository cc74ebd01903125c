#include "tests/support/process.hpp"

#include <gmock/gmock.h>

#include "core/process.hpp"

namespace shamble::test {

Outcome run_program(std::string_view program, const std::vector<std::string>& arguments,
                    std::string_view shell_prefix) {
    Outcome outcome = run_file(sibling_program(std::string(program)), arguments, shell_prefix);
    // A test that expects the program to fail must not take these for that failure.
    for (const char* report : {"OpenGL: ", "Sanitizer: "}) {
        EXPECT_THAT(outcome.errors, testing::Not(testing::HasSubstr(report)))
            << program << " " << testing::PrintToString(arguments);
    }
    return outcome;
}

}  // namespace shamble::test
