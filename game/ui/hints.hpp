#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "game/input/bindings.hpp"
#include "game/rules/world.hpp"

namespace shamble::ui {

struct Hint {
    input::Action action;
    std::string_view text;
    std::function<bool(const rules::World&)> matters;
    std::function<bool(const rules::World&)> learnt;
    bool done = false;
};

/// Teaches each control once, when it first matters, and one at a time.
class Hints {
public:
    Hints();

    /// After each tick.
    void observe(const rules::World& world);

    /// Null if there is none.
    const Hint* current() const;

private:
    std::vector<Hint> hints_;  ///< the most urgent first
    std::optional<std::size_t> showing_;
    int ticks_ = 0;  ///< since it was shown, or since the last one went
};

}  // namespace shamble::ui
