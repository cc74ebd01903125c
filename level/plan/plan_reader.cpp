#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "content/ground_map.hpp"
#include "core/text.hpp"
#include "level/level_defaults.hpp"
#include "level/plan/geometry_json.hpp"
#include "level/plan/plan_file.hpp"
#include "level/plan/scenery_json.hpp"
#include "level/story/form.hpp"
#include "level/story/story_json.hpp"

namespace shamble {
namespace {

constexpr double first_version_with_stories = 2;

/// Returns the version.
double require_level_format(const JsonValue& root) {
    const std::optional<JsonValue> format = root.find("format");
    if (!format || format->text() != level_format_name) {
        root.refuse(fmt::format(R"(not a Shamble level: it lacks "format": "{}")", level_format_name));
    }
    const double version = root["version"].number(1, 1e9);
    if (version > level_format_version) {
        root.refuse(fmt::format("made for a newer Shamble (level version {}; this one reads up to {})",
                                version, level_format_version));
    }
    return version;
}

Level blank_level_of(const JsonValue& root, const std::vector<JsonValue>& rows) {
    const double cell_size = root.number_or("cell_size", 1.0, smallest_cell_size - 1e-9, largest_cell_size);
    if (!rows.empty() && !root.find("size")) {
        return open_level({rows[0].text().size(), rows.size()}, cell_size, root["rows"].place());
    }
    constexpr double rounding_slack = 1e-6;  // 4.2 / 0.3 is a little over 14.
    const JsonValue size = root["size"];
    return open_level(glm::floor(read_point(size) / cell_size + (1.0 - rounding_slack)), cell_size,
                      size.place());
}

/// The wall steps of each character that rows may hold.
using Legend = std::array<std::optional<std::uint8_t>, 256>;

Legend read_legend(const JsonValue& root) {
    Legend legend;
    legend['.'] = legend[' '] = 0;
    legend['#'] = wall_steps(plain_wall_height);
    if (const std::optional<JsonValue> entries = root.find("legend")) {
        for (const std::string& key : entries->keys()) {
            if (key.size() != 1 || key[0] < ' ') {
                entries->refuse(fmt::format("{} is not a single ASCII character", in_quotes(key)));
            }
            const double height = (*entries)[key].number(0, tallest_wall);
            legend[static_cast<unsigned char>(key[0])] = height == 0 ? 0 : wall_steps(height);
        }
    }
    return legend;
}

void paint_rows(const JsonValue& root, const std::vector<JsonValue>& rows, Level& level) {
    if (std::ssize(rows) != level.cells.y) {
        root["rows"].refuse(
            fmt::format("there are {} rows, but the size needs {}", rows.size(), level.cells.y));
    }
    const Legend legend = read_legend(root);
    for (int row = 0; row < level.cells.y; ++row) {
        const std::string_view letters = rows[row].text();
        for (int column = 0; column < std::min<std::ptrdiff_t>(level.cells.x, std::ssize(letters));
             ++column) {
            const std::optional<std::uint8_t> steps = legend[static_cast<unsigned char>(letters[column])];
            if (!steps) {
                rows[row].refuse(
                    fmt::format("unknown character {} in column {}; give its height in \"legend\"",
                                in_quotes(first_character(letters.substr(column))), column + 1));
            }
            level.walls[level.index_of({column, level.cells.y - 1 - row})] = *steps;
        }
        if (std::ssize(letters) != level.cells.x) {
            rows[row].refuse(fmt::format("the row has {} cells, not {}", letters.size(), level.cells.x));
        }
    }
}

WallShape read_wall_shape(const JsonValue& object) {
    object.refuse_misspellings_of({"box", "line", "polygon", "thickness", "height"});
    const auto is_given = [&object](std::string_view name) { return object.find(name).has_value(); };
    if (std::ranges::count_if(shape_names, is_given) != 1) {
        object.refuse(R"(a shape has exactly one of "box", "line" and "polygon")");
    }
    const auto* const name = std::ranges::find_if(shape_names, is_given);
    WallShape shape{.kind = static_cast<WallShape::Kind>(name - shape_names.begin())};
    const std::size_t least = shape.kind == WallShape::Kind::polygon ? 3 : 2;
    const std::size_t most = shape.kind == WallShape::Kind::box ? 2 : most_points_a_shape;
    std::ranges::transform(object[*name].elements(least, most), std::back_inserter(shape.points), read_point);
    if (shape.kind == WallShape::Kind::line) {
        shape.thickness = object.number_or("thickness", 0, 0, largest_world_side);
    }
    return shape;
}

double read_wall_height(const JsonValue& object) {
    return object.number_or("height", plain_wall_height, 0.01, tallest_wall);
}

Room read_room(const JsonValue& object) {
    object.refuse_misspellings_of({"box", "floor", "height"});
    Room room{.box = read_box(object["box"]), .height = static_cast<float>(read_wall_height(object))};
    if (const std::optional<JsonValue> floor = object.find("floor")) {
        room.floor = static_cast<GroundPatch::Kind>(floor->choice(ground_names));
    }
    return room;
}

std::optional<glm::vec2> read_place_if_given(const JsonValue& root, std::string_view key) {
    const std::optional<JsonValue> value = root.find(key);
    return value ? std::optional<glm::vec2>(read_point(*value)) : std::nullopt;
}

/// The members that a level's root may have.
std::vector<std::string_view> root_keys(bool with_story) {
    std::vector<std::string_view> keys{"format",      "version", "name",  "size",     "cell_size",
                                       "rows",        "legend",  "walls", "openings", "player_start",
                                       "spawn_areas", "rescue",  "props", "lights",   "ground"};
    if (with_story) {
        static const OrderedJson lists = story_json({});
        for (auto list = lists.begin(); list != lists.end(); ++list) {
            keys.emplace_back(list.key());
        }
        keys.emplace_back("rooms");
    }
    return keys;
}

/// Version 1 left the story's keys to other tools. What those keep there is renamed, not read.
void read_foreign_members(const JsonValue& root, std::span<const std::string_view> own_keys, Plan& plan) {
    const std::vector<std::string_view> taken = root_keys(true);
    for (const std::string& key : root.keys()) {
        const std::optional<JsonValue> value = root.find(key);
        if (value && std::ranges::find(own_keys, key) == own_keys.end()) {
            const bool is_taken = std::ranges::find(taken, key) != taken.end();
            plan.foreign_members.emplace_back(is_taken ? "version_1_" + key : key, value->dump());
        }
    }
    std::ranges::sort(plan.foreign_members);
}

Problem warning_of(const JsonValue::UnreadKey& unread) {
    Problem warning{.list = "level", .fatal = false};
    std::string_view within = unread.owner;
    if (const std::size_t open = within.find('['); open != std::string_view::npos) {
        const std::size_t close = within.find(']');
        warning.list = within.substr(0, open);
        warning.index = parse_whole_number(within.substr(open + 1, close - open - 1)).value_or(0);
        within.remove_prefix(std::min(close + 2, within.size()));
    }
    warning.cause =
        fmt::format("the key {}{} is ignored{}", in_quotes(unread.key),
                    within.empty() ? "" : fmt::format(" of {}", within),
                    unread.count > 1 ? fmt::format(", here and in {} more", unread.count - 1) : "");
    return warning;
}

}  // namespace

Plan decode_plan(std::string_view text, std::string_view name, std::vector<Problem>* warnings) {
    const JsonValue root = JsonValue::parse(text, name);
    const bool with_story = require_level_format(root) >= first_version_with_stories;
    const std::vector<std::string_view> keys = root_keys(with_story);
    root.refuse_misspellings_of(keys);

    const std::vector<JsonValue> rows = root.list_or_none("rows", most_level_cells_a_side);
    Level grid = blank_level_of(root, rows);
    Plan plan{.cells = grid.cells, .cell_size = grid.cell_size};
    if (const std::optional<JsonValue> title = root.find("name")) {
        plan.name = title->text();
    }
    if (!rows.empty()) {
        paint_rows(root, rows, grid);
        plan.grid = std::move(grid.walls);
    }
    for (const JsonValue& wall : root.list_or_none("walls", most_level_shapes)) {
        plan.walls.emplace_back(read_wall_shape(wall)).height = read_wall_height(wall);
    }
    std::ranges::transform(root.list_or_none("openings", most_level_shapes),
                           std::back_inserter(plan.openings), read_wall_shape);
    read_scenery(root, plan);
    plan.player_start = read_place_if_given(root, "player_start");
    plan.rescue = read_place_if_given(root, "rescue");
    if (with_story) {
        std::ranges::transform(root.list_or_none("rooms", most_ground_patches),
                               std::back_inserter(plan.rooms), read_room);
        plan.story = read_story(root);
    } else {
        for (const JsonValue& area : root.list_or_none("spawn_areas", most_parts_a_list)) {
            plan.story.spawn_areas.push_back({.box = read_box(area["box"])});
        }
    }
    if (warnings != nullptr) {
        std::ranges::transform(root.unread_keys(), std::back_inserter(*warnings), warning_of);
    }
    read_foreign_members(root, keys, plan);
    return plan;
}

}  // namespace shamble
