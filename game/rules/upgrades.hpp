#pragma once

#include <span>
#include <string_view>

#include "game/rules/tuning.hpp"

namespace shamble::rules {

struct Upgrade {
    std::string_view name;
    std::string_view effect;
    int most = 3;  ///< times that it can be taken
    void (*apply)(Abilities&) = nullptr;
};

std::span<const Upgrade> all_upgrades();

}  // namespace shamble::rules
