// Bytes inside JSON: one zstd frame with its checksum, in hexadecimal.
#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <vector>

#include "core/json_reader.hpp"

namespace shamble::store {

std::string packed(std::span<const std::byte> bytes);
/// Throws InputError for what is damaged, is longer than `most` bytes, or is no multiple of `unit`.
std::string unpacked(const JsonValue& value, std::size_t most, std::size_t unit = 1);

template <typename Array>
std::string packed_array(const Array& array) {
    return packed(std::as_bytes(std::span(array)));
}

template <typename Element>
std::vector<Element> unpacked_array(const JsonValue& value, std::size_t most) {
    const std::string bytes = unpacked(value, most * sizeof(Element), sizeof(Element));
    std::vector<Element> array(bytes.size() / sizeof(Element));
    std::ranges::copy(std::as_bytes(std::span(bytes)), std::as_writable_bytes(std::span(array)).begin());
    return array;
}

}  // namespace shamble::store
