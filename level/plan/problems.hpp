#pragma once

#include <functional>

#include "level/plan/plan.hpp"

namespace shamble {

/// A fault in a level's design.
struct Problem {
    std::string list;       ///< the file's key for the part at fault, such as "props"; or "level"
    std::size_t index = 0;  ///< in that list
    std::optional<glm::vec2> place;
    std::string cause;  ///< as it follows the place in an error message
    /// Whether the level can't be played as a story. Otherwise it is a warning.
    bool fatal = true;

    /// As an error message gives it: `objectives[2]`.
    std::string path() const;
};

/// `level` is what build_level made of the plan, with its folder set. `is_sound` knows the sounds' names. The
/// fatal ones come first.
std::vector<Problem> find_problems(const Plan& plan, const Level& level,
                                   const std::function<bool(std::string_view)>& is_sound);

}  // namespace shamble
