#pragma once

#include <functional>
#include <vector>

#include "level/plan/plan.hpp"

namespace shamble::editor {

/// The difference between two plans. Of the long lists it keeps only the parts that differ, so that a step
/// in a city takes little more memory than one in a room.
class Change {
public:
    Change(const Plan& before, const Plan& after);

    bool empty() const { return edits_.empty(); }
    /// Each takes the one plan, and makes it the other.
    void redo(Plan& before) const;
    void undo(Plan& after) const;

private:
    template <std::size_t Member>
    void compare_from(const Plan& before, const Plan& after);

    std::vector<std::function<void(Plan&, bool forwards)>> edits_;
};

}  // namespace shamble::editor
