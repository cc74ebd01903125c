// What the game's tables share: those of weapons, upgrades and modes.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdlib>
#include <span>

namespace shamble::rules {

/// An enumerator's row in a table.
template <typename Table, typename Enum>
constexpr auto& row(Table& table, Enum which) {
    return table[static_cast<std::size_t>(which)];
}

/// The default of a field that has none. It is no constant, so a constexpr row that leaves the field out
/// fails to compile.
struct Required {
    template <typename Value>
    operator Value() const {
        std::abort();
    }
};
inline constexpr Required required;

/// The rows that a rules version has. A later row must change no earlier run, so tables are sorted by
/// `since`.
template <typename Row, std::size_t Count>
constexpr std::span<const Row> rows_of_version(const std::array<Row, Count>& table, int version) {
    return {table.begin(), std::ranges::upper_bound(table, version, {}, &Row::since)};
}

}  // namespace shamble::rules
