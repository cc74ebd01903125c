#include "core/hash.hpp"

#include <gtest/gtest.h>

namespace shamble {
namespace {

// From the test vectors of the IETF's draft-eastlake-fnv.
TEST(Hash, IsFnv1aAsPublished) {
    EXPECT_EQ(stable_hash(std::string_view()), 0xCBF29CE484222325U);
    EXPECT_EQ(stable_hash(std::string_view("a")), 0xAF63DC4C8601EC8CU);
    EXPECT_EQ(stable_hash(std::string_view("foobar")), 0x85944171F73967E8U);
}

TEST(Hash, TakesBytesAsUnsignedWhateverACharIs) {
    Hasher words;
    words.add_word(0xE9);
    EXPECT_EQ(stable_hash(std::string_view("\xE9")), words.value());
}

}  // namespace
}  // namespace shamble
