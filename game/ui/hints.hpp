#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "game/rules/world.hpp"

namespace shamble::ui {

struct Hint {
    std::string text;  ///< as pieces_of takes it
    std::function<bool(const rules::World&)> matters;
    std::function<bool(const rules::World&)> learnt;
    bool from_above = false;  ///< the view that it is shown in
    bool is_urgent = false;   ///< even a story with hints of its own shows it
    bool done = false;
};

/// Teaches each control once, when it first matters, and one at a time.
class Hints {
public:
    Hints();

    /// After each tick.
    void observe(const rules::World& world, bool from_above);

    /// Null if there is none.
    const Hint* current() const;

private:
    std::vector<Hint> hints_;  ///< the most urgent first
    std::optional<std::size_t> showing_;
    int ticks_ = 0;  ///< since it was shown, or since the last one went
};

}  // namespace shamble::ui
