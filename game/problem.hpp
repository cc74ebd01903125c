#pragma once

#include <functional>
#include <string>

#include "core/error.hpp"

namespace shamble::game {

/// For what may fail without ending the game. Returns what was wrong, if anything.
inline std::string problem_in(const std::function<void()>& attempt) {
    try {
        attempt();
    } catch (const InputError& error) {
        return error.what();
    } catch (const DeviceError& error) {
        return error.what();
    }
    return {};
}

}  // namespace shamble::game
