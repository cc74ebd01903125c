#pragma once

#include <array>
#include <set>
#include <span>
#include <stdexcept>

#include "level/plan/problems.hpp"

namespace shamble::editor {

enum class Kind : std::uint8_t {
    start,
    rescue,
    room,
    wall,
    opening,
    floor,
    door,
    prop,
    light,
    sound,
    pickup,
    person,
    trigger,
    spawn_area,
    // These have no place.
    goal,
    dialogue,
    wave,
};

inline constexpr std::size_t kind_count = static_cast<std::size_t>(Kind::wave) + 1;

inline constexpr std::array<Kind, kind_count> all_kinds = [] {
    std::array<Kind, kind_count> kinds{};
    for (std::size_t index = 0; index < kind_count; ++index) {
        kinds[index] = static_cast<Kind>(index);
    }
    return kinds;
}();
inline constexpr std::span<const Kind> placed_kinds(all_kinds.data(), static_cast<std::size_t>(Kind::goal));

struct KindTraits {
    const char* one;
    const char* many;
    std::string_view key;  ///< in the file
    std::size_t most;      ///< that a file may hold
};

const KindTraits& traits_of(Kind kind);

/// One thing in a plan. Erasing others can change its index.
struct Part {
    Kind kind = Kind::start;
    std::size_t index = 0;

    bool operator==(const Part&) const = default;
    bool operator<(const Part& other) const {
        return std::pair(kind, index) < std::pair(other.kind, other.index);
    }
};

using Selection = std::set<Part>;

/// An optional point with as much of a vector's interface as lets it be edited like any other list.
template <typename Optional>
class ListOfOne {
public:
    explicit ListOfOne(Optional& point) : point_(point) {}

    std::size_t size() const { return point_ ? 1 : 0; }
    auto& operator[](std::size_t /*index*/) const { return point_.value(); }
    /// Takes the place of any earlier point.
    void push_back(glm::vec2 point) const { point_ = point; }
    void clear() const { point_.reset(); }

private:
    Optional& point_;
};

/// Calls `visit` with the same list of each plan.
template <typename Visit, typename... Plans>
auto visit_lists(Kind kind, const Visit& visit, Plans&... plans) {
    switch (kind) {
        case Kind::start:
            return visit(ListOfOne(plans.player_start)...);
        case Kind::rescue:
            return visit(ListOfOne(plans.rescue)...);
        case Kind::room:
            return visit(plans.rooms...);
        case Kind::wall:
            return visit(plans.walls...);
        case Kind::opening:
            return visit(plans.openings...);
        case Kind::floor:
            return visit(plans.ground...);
        case Kind::door:
            return visit(plans.story.doors...);
        case Kind::prop:
            return visit(plans.props...);
        case Kind::light:
            return visit(plans.lights...);
        case Kind::sound:
            return visit(plans.story.sounds...);
        case Kind::pickup:
            return visit(plans.story.supplies...);
        case Kind::person:
            return visit(plans.story.people...);
        case Kind::trigger:
            return visit(plans.story.triggers...);
        case Kind::spawn_area:
            return visit(plans.story.spawn_areas...);
        case Kind::goal:
            return visit(plans.story.goals...);
        case Kind::dialogue:
            return visit(plans.story.dialogues...);
        case Kind::wave:
            return visit(plans.story.waves...);
    }
    throw std::logic_error("no such kind of part");
}

/// Calls `visit` with a Room, a Prop or whatever the part is. The start and the rescue are a glm::vec2.
template <typename AnyPlan, typename Visit>
auto visit_part(AnyPlan& plan, Part part, const Visit& visit) {
    return visit_lists(
        part.kind, [&](auto&& list) { return visit(list[part.index]); }, plan);
}

std::size_t count_of(const Plan& plan, Kind kind);
inline bool exists(const Plan& plan, Part part) {
    return part.index < count_of(plan, part.kind);
}

/// Empty if it has none.
std::string id_of(const Plan& plan, Part part);

/// What a list calls it, such as "ward_door" or "bed 12".
std::string label_of(const Plan& plan, Part part);

/// Nothing if the problem is the whole level's, or its part has gone.
std::optional<Part> part_at_fault(const Plan& plan, const Problem& problem);

}  // namespace shamble::editor
