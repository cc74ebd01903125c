#include "editor/model/part.hpp"

#include <fmt/format.h>

#include "content/ground_map.hpp"
#include "core/text.hpp"

namespace shamble::editor {

const PartKindTraits& traits_of(PartKind kind) {
    static constexpr std::array<PartKindTraits, kind_count> traits{{
        {"Player's start", "Player's start", "player_start", 1},
        {"Rescue point", "Rescue point", "rescue", 1},
        {"Outer line", "Outer line", "quarter.outer", 1},
        {"Inner line", "Inner line", "quarter.inner", 1},
        {"Room", "Rooms", "rooms", most_ground_patches},
        {"Wall", "Walls", "walls", most_level_shapes},
        {"Opening", "Openings", "openings", most_level_shapes},
        {"Floor", "Floors", "ground", most_ground_patches},
        {"Ground shape", "Ground shapes", "ground_shapes", most_ground_shapes},
        {"Door", "Doors", "doors", most_parts_a_list},
        {"Prop", "Props", "props", most_level_props},
        {"Light", "Lights", "lights", most_level_lights},
        {"Sound", "Sounds", "sounds", most_parts_a_list},
        {"Pickup", "Pickups", "pickups", most_parts_a_list},
        {"Character", "Characters", "characters", most_parts_a_list},
        {"Trigger", "Triggers", "triggers", most_parts_a_list},
        {"Spawn area", "Spawn areas", "spawn_areas", most_parts_a_list},
        {"Objective", "Objectives", "objectives", most_parts_a_list},
        {"Dialogue", "Dialogue", "dialogue", most_parts_a_list},
        {"Wave", "Waves", "waves", most_parts_a_list},
    }};
    return traits.at(static_cast<std::size_t>(kind));
}

void describe_part(Form& form, Plan& plan, PartRef part) {
    if (part.kind == PartKind::opening) {
        return describe_opening(form, plan.openings[part.index]);
    }
    visit_part(plan, part, [&form]<typename Thing>(Thing& thing) {
        if constexpr (std::is_same_v<Thing, glm::vec2>) {
            describe_position(form, thing);
        } else if constexpr (std::is_same_v<Thing, Rectangle>) {
            form.box({"box", "The outer face of its wall."}, thing);
        } else {
            describe(form, thing);
        }
    });
}

std::size_t count_of(const Plan& plan, PartKind kind) {
    return visit_lists(
        kind, [](const auto& list) { return list.size(); }, plan);
}

std::string id_of(const Plan& plan, PartRef part) {
    return visit_part(plan, part, [](const auto& thing) -> std::string {
        if constexpr (requires { thing.id; }) {
            return thing.id;
        }
        return {};
    });
}

std::string label_of(const Plan& plan, PartRef part) {
    if (std::string id = id_of(plan, part); !id.empty()) {
        return id;
    }
    const std::size_t number = part.index + 1;
    switch (part.kind) {
        case PartKind::start:
        case PartKind::rescue:
        case PartKind::outer_line:
        case PartKind::inner_line:
            return traits_of(part.kind).one;
        case PartKind::goal:
            return fmt::format("{}. {}", number, plan.story.goals[part.index].text);
        case PartKind::wall: {
            const WallShape& wall = plan.walls[part.index];
            return fmt::format("{} {}",
                               wall.ramp       ? "ramp"
                               : wall.walkable ? "platform"
                               : wall.strength ? "fence"
                                               : "wall",
                               number);
        }
        case PartKind::ground_shape: {
            const GroundShape& shape = plan.ground_shapes[part.index];
            return fmt::format(
                "{} {}",
                shape.name.empty() ? ground_shape_names.at(static_cast<std::size_t>(shape.kind)) : shape.name,
                number);
        }
        case PartKind::prop:
            return fmt::format("{} {}", plan.props[part.index].model, number);
        case PartKind::sound:
            return fmt::format("{} {}", plan.story.sounds[part.index].sound, number);
        case PartKind::pickup:
            return fmt::format("{} {}", plan.story.supplies[part.index].item, number);
        default:
            return fmt::format("{} {}", lower_case(traits_of(part.kind).one), number);
    }
}

std::optional<PartRef> part_at_fault(const Plan& plan, const Problem& problem) {
    for (const PartKind kind : all_kinds) {
        if (const PartRef part{kind, problem.index};
            traits_of(kind).key == problem.list && exists(plan, part)) {
            return part;
        }
    }
    return std::nullopt;
}

}  // namespace shamble::editor
