#pragma once

#include <array>
#include <set>
#include <span>
#include <stdexcept>

#include "level/plan/plan_fields.hpp"
#include "level/plan/problems.hpp"

namespace shamble::editor {

enum class PartKind : std::uint8_t {
    start,
    rescue,
    outer_line,
    inner_line,
    room,
    wall,
    opening,
    floor,
    ground_shape,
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

inline constexpr std::size_t kind_count = static_cast<std::size_t>(PartKind::wave) + 1;

inline constexpr std::array<PartKind, kind_count> all_kinds = [] {
    std::array<PartKind, kind_count> kinds{};
    for (std::size_t index = 0; index < kind_count; ++index) {
        kinds[index] = static_cast<PartKind>(index);
    }
    return kinds;
}();
inline constexpr std::span<const PartKind> placed_kinds(all_kinds.data(),
                                                        static_cast<std::size_t>(PartKind::goal));

struct PartKindTraits {
    const char* one;
    const char* many;
    std::string_view key;  ///< in the file
    std::size_t most;      ///< that a file may hold
};

const PartKindTraits& traits_of(PartKind kind);

/// One thing in a plan. Erasing others can change its index.
struct PartRef {
    PartKind kind = PartKind::start;
    std::size_t index = 0;

    bool operator==(const PartRef&) const = default;
    bool operator<(const PartRef& other) const {
        return std::pair(kind, index) < std::pair(other.kind, other.index);
    }
};

using Selection = std::set<PartRef>;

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

/// The same for one of a quarter's lines. The quarter comes with the first, and goes with the last.
template <typename Optional>
class ListOfLine {
public:
    ListOfLine(Optional& quarter, Rectangle Quarter::*line) : quarter_(quarter), line_(line) {}

    std::size_t size() const { return quarter_ && !((*this)[0]).empty() ? 1 : 0; }
    auto& operator[](std::size_t /*index*/) const { return quarter_.value().*line_; }
    void push_back(const Rectangle& box) const {
        quarter_ = quarter_.value_or(Quarter());
        (*this)[0] = box;
    }
    void clear() const {
        push_back({});
        if (quarter_ && quarter_->outer.empty() && quarter_->inner.empty()) {
            quarter_.reset();
        }
    }

private:
    Optional& quarter_;
    Rectangle Quarter::*line_;
};

/// Calls `visit` with the same list of each plan.
template <typename Visit, typename... Plans>
auto visit_lists(PartKind kind, const Visit& visit, Plans&... plans) {
    switch (kind) {
        case PartKind::start:
            return visit(ListOfOne(plans.player_start)...);
        case PartKind::rescue:
            return visit(ListOfOne(plans.rescue)...);
        case PartKind::outer_line:
            return visit(ListOfLine(plans.properties.quarter, &Quarter::outer)...);
        case PartKind::inner_line:
            return visit(ListOfLine(plans.properties.quarter, &Quarter::inner)...);
        case PartKind::room:
            return visit(plans.rooms...);
        case PartKind::wall:
            return visit(plans.walls...);
        case PartKind::opening:
            return visit(plans.openings...);
        case PartKind::floor:
            return visit(plans.ground...);
        case PartKind::ground_shape:
            return visit(plans.ground_shapes...);
        case PartKind::door:
            return visit(plans.story.doors...);
        case PartKind::prop:
            return visit(plans.props...);
        case PartKind::light:
            return visit(plans.lights...);
        case PartKind::sound:
            return visit(plans.story.sounds...);
        case PartKind::pickup:
            return visit(plans.story.supplies...);
        case PartKind::person:
            return visit(plans.story.people...);
        case PartKind::trigger:
            return visit(plans.story.triggers...);
        case PartKind::spawn_area:
            return visit(plans.story.spawn_areas...);
        case PartKind::goal:
            return visit(plans.story.goals...);
        case PartKind::dialogue:
            return visit(plans.story.dialogues...);
        case PartKind::wave:
            return visit(plans.story.waves...);
    }
    throw std::logic_error("no such kind of part");
}

/// Calls `visit` with a Room, a Prop or whatever the part is. The start and the rescue are a glm::vec2, and
/// a line is a Rectangle.
template <typename AnyPlan, typename Visit>
auto visit_part(AnyPlan& plan, PartRef part, const Visit& visit) {
    return visit_lists(
        part.kind, [&](auto&& list) { return visit(list[part.index]); }, plan);
}

/// Shows a form all its fields.
void describe_part(Form& form, Plan& plan, PartRef part);

std::size_t count_of(const Plan& plan, PartKind kind);
inline bool exists(const Plan& plan, PartRef part) {
    return part.index < count_of(plan, part.kind);
}

/// Empty if it has none.
std::string id_of(const Plan& plan, PartRef part);

/// What a list calls it, such as "ward_door" or "bed 12".
std::string label_of(const Plan& plan, PartRef part);

/// Nothing if the problem is the whole level's, or its part has gone.
std::optional<PartRef> part_at_fault(const Plan& plan, const Problem& problem);

}  // namespace shamble::editor
