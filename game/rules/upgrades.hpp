#pragma once

#include <span>
#include <string_view>

#include "game/rules/tuning.hpp"

namespace shamble::rules {

struct Upgrade {
    std::string_view name = required;
    std::string_view effect = required;
    int since = required;  ///< the first rules version that has it
    int most = required;   ///< times that it can be taken
    void (*apply)(Abilities&) = required;
    bool is_plain = false;     ///< it only raises a number, and later rules leave it out
    bool needs_tools = false;  ///< it is of use only where defences are built
};

std::span<const Upgrade> upgrades_of_version(int version);

}  // namespace shamble::rules
