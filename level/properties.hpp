#pragma once

#include <string>

namespace shamble {

/// What a level's file says of the level as a whole. A Plan hands it to its Level as it is, so a member that
/// is added here and listed in level/plan/plan_fields.cpp is saved, hashed, edited and undone.
struct LevelProperties {
    std::string name;  ///< may be empty, unlike Level::name

    bool operator==(const LevelProperties&) const = default;
};

}  // namespace shamble
