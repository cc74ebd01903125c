#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

namespace shamble {

/// 64-bit FNV-1a (Fowler, Noll and Vo). Unlike std::hash it is the same everywhere, so it may be stored.
class Hasher {
public:
    /// One round, which takes a whole word where FNV takes a byte.
    void add_word(std::uint32_t word) { state_ = (state_ ^ word) * 0x100000001B3ULL; }

    void add(std::span<const std::byte> bytes) {
        for (const std::byte byte : bytes) {
            add_word(std::to_integer<std::uint32_t>(byte));
        }
    }
    void add(std::string_view bytes) { add(std::as_bytes(std::span(bytes))); }

    std::uint64_t value() const { return state_; }

private:
    std::uint64_t state_ = 0xCBF29CE484222325ULL;
};

/// Of text, or of a span of bytes.
template <typename Bytes>
std::uint64_t stable_hash(const Bytes& bytes) {
    Hasher hasher;
    hasher.add(bytes);
    return hasher.value();
}

}  // namespace shamble
