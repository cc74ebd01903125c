#pragma once

#include <array>
#include <span>
#include <string_view>

namespace shamble {

/// The models that a Person can name. Each is baked to `characters/NAME.imp` among the assets.
inline std::span<const std::string_view> shipped_people() {
    static constexpr std::array<std::string_view, 4> names{"wife", "nurse", "doctor", "guard"};
    return names;
}

}  // namespace shamble
