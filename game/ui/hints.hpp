#pragma once

#include <bitset>
#include <optional>

#include "game/input/bindings.hpp"
#include "game/rules/world.hpp"

namespace shamble::ui {

struct Hint {
    input::Action action;
    std::string_view text;
    bool (*matters)(const rules::World&);
    bool (*learnt)(const rules::World&);
};

/// Teaches each control once, when it first matters, and one at a time.
class Hints {
public:
    /// After each tick.
    void observe(const rules::World& world);

    /// Null if there is none.
    const Hint* current() const;

private:
    std::bitset<32> done_;
    std::optional<std::size_t> showing_;
    int ticks_ = 0;  ///< since it was shown, or since the last one went
};

}  // namespace shamble::ui
