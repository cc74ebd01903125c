#pragma once

#include <cstdint>
#include <cstdlib>
#include <string_view>

#include "core/error.hpp"

namespace shamble::test {

inline void require_or_crash(bool holds) {
    if (!holds) {
        std::abort();
    }
}

/// Gives the bytes to `read`, which may refuse them only with one line that starts with the name "input".
inline int fuzz_reader(const std::uint8_t* data, std::size_t size, void (*read)(std::string_view)) {
    try {
        read({reinterpret_cast<const char*>(data), size});
    } catch (const InputError& error) {
        const std::string_view message = error.what();
        require_or_crash(message.starts_with("input") && message.find('\n') == std::string_view::npos &&
                         message.size() < 500);
    }
    return 0;
}

}  // namespace shamble::test
