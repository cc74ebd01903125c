#include "core/random.hpp"

#include <gtest/gtest.h>

#include <array>

namespace shamble {
namespace {

TEST(Random, GivesTheHighHalvesOfSplitMix64) {
    Random random(0);
    for (const std::uint64_t reference :
         {0xE220A8397B1DCDAFULL, 0x6E789E6AA1B965F4ULL, 0x06C45D188009454FULL}) {
        EXPECT_EQ(random.next(), reference >> 32U);
    }
}

TEST(Random, SpreadsEvenlyOverItsRange) {
    Random random(1);
    std::array<int, 10> integers{};
    std::array<int, 10> numbers{};
    for (int draw = 0; draw < 100'000; ++draw) {
        ++integers.at(random.below(10));
        ++numbers.at(static_cast<std::size_t>(random.between(-5.0F, 5.0F) + 5.0));
    }
    for (std::size_t bin = 0; bin < integers.size(); ++bin) {
        EXPECT_NEAR(integers[bin], 10'000, 400);  // Four standard deviations.
        EXPECT_NEAR(numbers[bin], 10'000, 400);
    }
}

}  // namespace
}  // namespace shamble
