#pragma once

#include <bit>
#include <cstring>
#include <string_view>

#include "core/error.hpp"

namespace shamble::model {

static_assert(std::endian::native == std::endian::little, "every format read here is little-endian");

/// A part of a file. Throws InputError if it reaches past the end.
inline std::string_view bytes_at(std::string_view bytes, std::size_t offset, std::size_t length) {
    if (offset > bytes.size() || length > bytes.size() - offset) {
        throw InputError("cut off or damaged: {} bytes are needed from byte {}, but there are {} in all",
                         length, offset, bytes.size());
    }
    return bytes.substr(offset, length);
}

template <typename Value>
Value stored_at(std::string_view bytes, std::size_t offset) {
    Value value;
    std::memcpy(&value, bytes_at(bytes, offset, sizeof(Value)).data(), sizeof(Value));
    return value;
}

}  // namespace shamble::model
