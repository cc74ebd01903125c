#include <gtest/gtest.h>

#include "core/platform.hpp"

int main(int argc, char** argv) {
    shamble::platform::start_program();
    testing::InitGoogleTest(&argc, argv);
    return RUN_ALL_TESTS();
}
