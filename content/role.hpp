#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace shamble {

/// What the game uses an animation clip for. The numbers are stored in `.imp` files.
enum class Role : std::uint8_t { idle, walk, run, attack, die };

inline constexpr std::size_t role_count = 5;
inline constexpr std::array<std::string_view, role_count> role_names{"idle", "walk", "run", "attack", "die"};

constexpr std::string_view name_of(Role role) {
    return role_names[static_cast<std::size_t>(role)];
}

constexpr std::optional<Role> role_named(std::string_view name) {
    for (std::size_t index = 0; index < role_count; ++index) {
        if (role_names[index] == name) {
            return static_cast<Role>(index);
        }
    }
    return std::nullopt;
}

}  // namespace shamble
