#pragma once

#include "editor/model/edits.hpp"

namespace shamble::editor {

enum class Tool : std::uint8_t {
    select,
    room,
    wall,
    block,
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
    start,
    rescue,
    platform,
    ramp,
    fence,
    quarter,
    horde,
};

inline constexpr std::size_t tool_count = static_cast<std::size_t>(Tool::horde) + 1;

struct ToolTraits {
    enum class Gesture : std::uint8_t { own, box, line, point };

    const char* name;
    char key;
    Gesture gesture;
    std::optional<PartKind> makes;
    const char* help;
};

const ToolTraits& traits_of(Tool tool);

/// The part that each tool makes next, as a clip. The palette edits its fields.
class Brushes {
public:
    Brushes();

    Plan& of(Tool tool) { return clips_.at(static_cast<std::size_t>(tool)); }
    /// Of the prop or the person.
    const std::string& model(Tool tool);
    void choose_model(Tool tool, const std::string& model);

    /// The clip that a gesture through these points makes: a box's two corners, a line's points, or a place
    /// and perhaps a point to face. Empty for a box or a line without extent.
    Plan stroke(Tool tool, const Plan& plan, std::span<const glm::vec2> points, const Snap& snap);

private:
    std::array<Plan, tool_count> clips_;
};

}  // namespace shamble::editor
