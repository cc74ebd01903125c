#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/error.hpp"
#include "core/fields_json.hpp"
#include "core/text.hpp"
#include "level/plan/plan_fields.hpp"
#include "level/plan/plan_file.hpp"

namespace shamble {
namespace {

/// Whole cells of the size as it is written, without the last digit's noise.
OrderedJson size_json(const Plan& plan) {
    const double cell_size = json_number(plan.cell_size);
    const auto side = [cell_size](int cells) {
        return *parse_number(fmt::format("{:.13g}", cells * cell_size));
    };
    return {side(plan.cells.x), side(plan.cells.y)};
}

/// Heights take their characters in rising order, so that an edit elsewhere doesn't change the rows.
void write_grid(const Plan& plan, OrderedJson& root) {
    constexpr std::string_view letters =
        R"(#ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789!$%&'()*+,-/:;<=>?@[]^_`{|}~"\ )"
        "\x7F";
    std::array<char, 256> letter_of{};
    for (const std::uint8_t steps : plan.grid) {
        letter_of[steps] = '.';
    }
    OrderedJson legend = OrderedJson::object();
    for (std::size_t steps = 1; steps < letter_of.size(); ++steps) {
        if (letter_of[steps] != 0) {
            if (legend.size() == letters.size()) {
                throw InputError("the level's grid has more than {} heights of wall", letters.size());
            }
            letter_of[steps] = letters[legend.size()];
            legend[std::string(1, letter_of[steps])] = static_cast<double>(steps) * wall_height_step;
        }
    }
    root["legend"] = std::move(legend);
    OrderedJson& rows = root["rows"];
    for (std::size_t row = plan.cells.y; row-- > 0;) {
        std::string line;
        for (const std::uint8_t steps : std::span(plan.grid).subspan(row * plan.cells.x, plan.cells.x)) {
            line += letter_of[steps];
        }
        rows.push_back(std::move(line));
    }
}

/// The earliest that holds the plan, so that as many releases as possible can open it.
int version_for(const Plan& plan) {
    const bool plain =
        plan.properties == LevelProperties{plan.properties.name} && plan.ground_shapes.empty() &&
        std::ranges::all_of(plan.walls, &WallShape::is_plain) &&
        std::ranges::none_of(plan.story.doors, [](const Door& door) { return door.strength.has_value(); }) &&
        std::ranges::all_of(plan.props,
                            [](const Prop& prop) { return prop.strength == defaults_of(prop).strength; });
    return plain ? first_version_with_heights - 1 : level_format_version;
}

}  // namespace

std::string encode_plan(const Plan& plan) {
    OrderedJson root{{"format", level_format_name},
                     {"version", version_for(plan)},
                     {"name", nullptr},  // Its place in the file.
                     {"size", size_json(plan)},
                     {"cell_size", json_number(plan.cell_size)}};
    Plan described = plan;
    root.update(write_fields(view_of(described)));
    for (const auto& [key, value] : plan.foreign_members) {
        root[key] = OrderedJson::parse(value);
    }
    if (plan.grid.size() == static_cast<std::size_t>(plan.cells.x) * plan.cells.y) {
        write_grid(plan, root);
    }
    return json_text(root);
}

}  // namespace shamble
