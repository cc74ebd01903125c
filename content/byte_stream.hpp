#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

#include "core/error.hpp"

/// A writer and a reader with one interface, so that a single function can describe a record for both.
namespace shamble::imp {

static_assert(std::endian::native == std::endian::little, "values are stored as they lie in memory");

class ByteWriter {
public:
    template <typename... Values>
    void values(const Values&... each) {
        static_assert((std::is_trivially_copyable_v<Values> && ...));
        (bytes_.append(reinterpret_cast<const char*>(&each), sizeof each), ...);
    }
    void flag(bool value) { values(static_cast<std::uint8_t>(value)); }

    /// The length of a list whose elements follow one by one.
    template <typename List>
    void length(const List& list, std::size_t /*most*/) {
        values(static_cast<std::uint32_t>(list.size()));
    }

    /// A string, or a vector of plain values, after its length.
    template <typename Array>
    void array(const Array& elements) {
        values(static_cast<std::uint32_t>(elements.size()));
        bytes_.append(reinterpret_cast<const char*>(elements.data()), elements.size() * sizeof elements[0]);
    }

    std::string take() { return std::move(bytes_); }

private:
    std::string bytes_;
};

class ByteReader {
public:
    /// `place` starts the message of any error.
    ByteReader(std::string_view bytes, std::string place) : rest_(bytes), place_(std::move(place)) {}

    template <typename... Values>
    void values(Values&... each) {
        static_assert((std::is_trivially_copyable_v<Values> && ...));
        (std::memcpy(&each, take(sizeof each).data(), sizeof each), ...);
    }
    void flag(bool& value) { value = take(1)[0] != 0; }

    template <typename List>
    void length(List& list, std::size_t most) {
        std::uint32_t count = 0;
        values(count);
        if (count > most) {
            throw InputError("{} has a list of {} entries; the limit is {}", place_, count, most);
        }
        list.resize(count);
    }

    template <typename Array>
    void array(Array& elements) {
        std::uint32_t count = 0;
        values(count);
        const std::string_view stored = take(std::size_t{count} * sizeof elements[0]);
        elements.resize(count);
        stored.copy(reinterpret_cast<char*>(elements.data()), stored.size());
    }

    std::string_view take(std::size_t count) {
        if (count > rest_.size()) {
            throw InputError("{} is cut off", place_);
        }
        const std::string_view taken = rest_.substr(0, count);
        rest_.remove_prefix(count);
        return taken;
    }

    std::size_t left() const { return rest_.size(); }

private:
    std::string_view rest_;
    std::string place_;
};

}  // namespace shamble::imp
