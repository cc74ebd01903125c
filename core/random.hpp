#pragma once

#include <cstdint>

namespace shamble {

/// SplitMix64 (Steele, Lea and Flood, 2014). Unlike the standard distributions, it gives the same
/// numbers with every compiler.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {}

    std::uint32_t next() {
        std::uint64_t bits = state_ += 0x9E3779B97F4A7C15ULL;
        bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9ULL;
        bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBULL;
        return static_cast<std::uint32_t>((bits ^ (bits >> 31U)) >> 32U);
    }

    /// An integer in [0, bound).
    std::uint32_t below(std::uint32_t bound) {
        return static_cast<std::uint32_t>((std::uint64_t{next()} * bound) >> 32U);
    }

    /// A number in [low, high).
    float between(float low, float high) {
        return low + (high - low) * (static_cast<float>(next() >> 8U) * 0x1p-24F);
    }

private:
    std::uint64_t state_;
};

}  // namespace shamble
