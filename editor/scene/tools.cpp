#include "editor/scene/tools.hpp"

namespace shamble::editor {
namespace {

/// The lines that change when a box is drawn: within the outer line it is the inner one, and round a lone
/// outer line it makes that the inner one.
Quarter lines_with(const Quarter& drawn, const Rectangle& box) {
    if (!drawn.outer.empty() && drawn.outer.encloses(box)) {
        return {.inner = box};
    }
    return {box, drawn.inner.empty() && box.encloses(drawn.outer) ? drawn.outer : Rectangle()};
}

}  // namespace

const ToolTraits& traits_of(Tool tool) {
    using enum ToolTraits::Gesture;
    static constexpr std::array<ToolTraits, tool_count> traits{{
        {"Select", 'V', own, std::nullopt,
         "Click, or drag a box. Shift adds. Drag a selection or its handles."},
        {"Room", 'M', box, PartKind::room, "Drag from corner to corner. Rooms that touch share a wall."},
        {"Wall", 'W', line, PartKind::wall, "Drag one wall, or click its corners and end with Enter."},
        {"Block", 'B', box, PartKind::wall, "Drag a solid block. From 3.75 m high it is a building."},
        {"Cut", 'X', box, PartKind::opening, "Drag a box to cut out of every wall."},
        {"Floor", 'G', box, PartKind::floor, "Drag a patch of floor or ground."},
        {"Door", 'D', point, PartKind::door, "Click on a wall. The door cuts its own way through."},
        {"Prop", 'P', point, PartKind::prop, "Click to place it, or drag to aim it. R turns it."},
        {"Light", 'L', point, PartKind::light, "Click to hang a light. K shows it by night."},
        {"Sound", 'N', point, PartKind::sound, "Click where a sound is to loop."},
        {"Pickup", 'I', point, PartKind::pickup, "Click to leave a weapon, a medkit or a key."},
        {"Person", 'C', point, PartKind::person, "Click to place a friendly character, or drag to aim them."},
        {"Trigger", 'T', box, PartKind::trigger,
         "Drag the ground that sets something off, or is to be reached."},
        {"Spawn", 'Z', box, PartKind::spawn_area, "Drag the ground where zombies appear."},
        {"Start", 'S', point, PartKind::start, "Click where the player starts."},
        {"Rescue", 'J', point, PartKind::rescue, "Click where the helicopter lands."},
        {"Platform", 'A', box, PartKind::wall,
         "Drag a wall whose top is ground. Give it a ramp, or make it climbable."},
        {"Ramp", 'U', box, PartKind::wall, "Drag from its foot to its top. It may rise 0.5 m a cell."},
        {"Fence", 'O', line, PartKind::wall,
         "Drag a wall that the horde can break, or click its corners and end with Enter."},
        {"Quarter", 'Y', box, PartKind::outer_line,
         "For a siege: drag the outer line of defence, and then the inner one within it."},
        {"Test horde", 'H', own, std::nullopt, "Click to drop a test horde. Shift-click to set its goal."},
    }};
    return traits.at(static_cast<std::size_t>(tool));
}

Brushes::Brushes() {
    const Rectangle unit{glm::vec2(0.0F), glm::vec2(1.0F)};
    const WallShape block{.points = {unit.low, unit.high}};
    of(Tool::room).rooms = {{.box = unit}};
    of(Tool::wall).walls = {{.kind = WallShape::Kind::line, .points = block.points, .thickness = 0.5}};
    of(Tool::block).walls = {{.points = block.points, .height = 9.0}};
    of(Tool::platform).walls = {{.points = block.points, .height = 4.0, .walkable = true}};
    of(Tool::ramp).walls = {{.points = block.points, .height = 4.0, .walkable = true, .ramp = Ramp()}};
    of(Tool::fence).walls = {
        {.kind = WallShape::Kind::line, .points = block.points, .height = 2.0, .strength = 20.0F}};
    of(Tool::opening).openings = {block};
    of(Tool::floor).ground = {{GroundPatch::Kind::grass, unit}};
    of(Tool::door).story.doors = {{.id = "door_1"}};
    of(Tool::prop).props = {shipped_prop("crate", {})};
    of(Tool::light).lights = {{.position = {0.0F, 0.0F, 2.6F}, .colour = {9.0F, 8.1F, 6.3F}, .range = 9.0F}};
    of(Tool::sound).story.sounds = {{.position = {0.0F, 0.0F, 1.0F}}};
    of(Tool::pickup).story.supplies = {{.id = "pickup_1"}};
    of(Tool::person).story.people = {{.id = "person_1", .heading = 270.0F}};
    of(Tool::trigger).story.triggers = {{.id = "trigger_1", .box = unit}};
    of(Tool::spawn_area).story.spawn_areas = {{.id = "spawn_1", .box = unit}};
    of(Tool::quarter).properties.quarter = Quarter{.outer = unit};
    of(Tool::start).player_start = of(Tool::rescue).rescue = glm::vec2(0.0F);
}

const std::string& Brushes::model(Tool tool) {
    return tool == Tool::person ? of(tool).story.people[0].model : of(tool).props[0].model;
}

void Brushes::choose_model(Tool tool, const std::string& model) {
    if (tool == Tool::person) {
        of(tool).story.people[0].model = model;
    } else {
        set_model(of(tool).props[0], model);
    }
}

Plan Brushes::stroke(Tool tool, const Plan& plan, std::span<const glm::vec2> points, const Snap& snap) {
    using enum ToolTraits::Gesture;
    const ToolTraits& traits = traits_of(tool);
    Rectangle extent;
    for (const glm::vec2 place : points) {
        extent.include(place);
    }
    const glm::bvec2 is_wide = glm::greaterThanEqual(extent.size(), glm::vec2(smallest_box));
    // A cut along a wall is a cell thick, and so needs no width.
    const bool may_be_thin = traits.gesture == line || tool == Tool::opening;
    if (!traits.makes ||
        (traits.gesture != point && !(may_be_thin ? glm::any(is_wide) : glm::all(is_wide)))) {
        return {};
    }
    Plan clip = of(tool);
    clip.cells = plan.cells;
    clip.cell_size = plan.cell_size;
    if (tool == Tool::quarter) {
        clip.properties.quarter = lines_with(plan.properties.quarter.value_or(Quarter()), extent);
        return clip;
    }
    const PartRef part{*traits.makes};
    if (traits.gesture == point) {
        move_parts(clip, {part}, {points.front(), 0.0F});
        if (points.size() > 1 && !handles_of(clip, part).empty()) {
            drag_handle(clip, part, 0, points.back(), snap);
        }
        return clip;
    }
    visit_part(clip, part, [&](auto& thing) {
        if constexpr (requires { thing.ramp; }) {
            thing.points.clear();
            for (const glm::vec2 place : points) {
                thing.points.push_back(glm::round(1000.0 * glm::dvec2(place)) / 1000.0);
            }
            if (const glm::vec2 drag = points.back() - points.front(); thing.ramp && tool == Tool::ramp) {
                thing.ramp->heading = Snap{.degrees = 90.0F}.heading({}, drag);
            }
        } else if constexpr (requires { thing.box; }) {
            thing.box = extent;
        } else if constexpr (requires {
                                 thing.area;
                                 thing.indoors();
                             }) {
            thing.area = extent;
        }
    });
    return clip;
}

}  // namespace shamble::editor
