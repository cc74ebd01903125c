#include "content/level_json.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "content/json_reader.hpp"
#include "content/level_defaults.hpp"
#include "content/level_scenery_json.hpp"
#include "content/wall_painter.hpp"
#include "core/error.hpp"
#include "core/text.hpp"

namespace shamble {
namespace {

constexpr double farthest_coordinate = 100'000.0;  ///< metres; shapes may hang over the level's edge
constexpr std::size_t most_shapes = 250'000;       ///< in each list
constexpr std::size_t most_points_a_shape = 1024;
constexpr std::size_t most_spawn_areas = 1024;
constexpr std::uint64_t most_painting_work = std::uint64_t{1} << 31U;

double read_coordinate(const JsonValue& value) {
    return value.number(-farthest_coordinate, farthest_coordinate);
}

glm::dvec2 read_point(const JsonValue& value) {
    const std::vector<JsonValue> numbers = value.elements(2, 2);
    return {read_coordinate(numbers[0]), read_coordinate(numbers[1])};
}

std::vector<glm::dvec2> read_points(const JsonValue& value, std::size_t least, std::size_t most) {
    std::vector<glm::dvec2> points;
    for (const JsonValue& point : value.elements(least, most)) {
        points.push_back(read_point(point));
    }
    return points;
}

/// Two opposite corners, in either order; the lowest is returned first.
std::array<glm::dvec2, 2> read_box(const JsonValue& value) {
    const std::vector<glm::dvec2> corners = read_points(value, 2, 2);
    return {glm::min(corners[0], corners[1]), glm::max(corners[0], corners[1])};
}

void require_level_format(const JsonValue& root) {
    const std::optional<JsonValue> format = root.find("format");
    if (!format || format->text() != level_format_name) {
        root.refuse(fmt::format(R"(not a Shamble level: it lacks "format": "{}")", level_format_name));
    }
    const double version = root["version"].number(1, 1e9);
    if (version > level_format_version) {
        root.refuse(fmt::format("made for a newer Shamble (level version {}; this one reads version {})",
                                version, level_format_version));
    }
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

void paint_shape(const JsonValue& shape, std::uint8_t steps, WallPainter& painter) {
    shape.refuse_misspellings_of({"box", "line", "polygon", "thickness", "height"});
    const std::optional<JsonValue> box = shape.find("box");
    const std::optional<JsonValue> line = shape.find("line");
    const std::optional<JsonValue> polygon = shape.find("polygon");
    if (box && !line && !polygon) {
        const auto [low, high] = read_box(*box);
        painter.box(low, high, steps);
    } else if (line && !box && !polygon) {
        const double thickness = shape.number_or("thickness", 0, 0, largest_world_side);
        const std::vector<glm::dvec2> points = read_points(*line, 2, most_points_a_shape);
        for (std::size_t index = 1; index < points.size() && painter.work() <= most_painting_work; ++index) {
            painter.segment(points[index - 1], points[index], thickness, steps);
        }
    } else if (polygon && !box && !line) {
        painter.polygon(read_points(*polygon, 3, most_points_a_shape), steps);
    } else {
        shape.refuse(R"(a shape has exactly one of "box", "line" and "polygon")");
    }
    if (painter.work() > most_painting_work) {
        shape.refuse(fmt::format("the shapes up to here cover more than the limit of {} cells in all",
                                 most_painting_work));
    }
}

void paint_shapes(const JsonValue& root, Level& level) {
    WallPainter painter(level);
    for (const JsonValue& wall : root.list_or_none("walls", most_shapes)) {
        const double height = wall.number_or("height", plain_wall_height, 0.01, tallest_wall);
        paint_shape(wall, wall_steps(height), painter);
    }
    for (const JsonValue& opening : root.list_or_none("openings", most_shapes)) {
        paint_shape(opening, 0, painter);
    }
}

void read_spawn_areas(const JsonValue& root, Level& level) {
    for (const JsonValue& area : root.list_or_none("spawn_areas", most_spawn_areas)) {
        const auto [low, high] = read_box(area["box"]);
        const Rectangle inside{glm::max(glm::vec2(low), 0.0F), glm::min(glm::vec2(high), level.size())};
        if (!glm::all(glm::lessThan(inside.low, inside.high))) {
            area.refuse("the area covers nothing of the level");
        }
        level.spawn_areas.push_back(inside);
    }
}

std::optional<glm::vec2> read_open_place(const JsonValue& root, std::string_view key, const Level& level) {
    const std::optional<JsonValue> value = root.find(key);
    if (!value) {
        return std::nullopt;
    }
    const glm::vec2 place = read_point(*value);
    if (const std::optional<std::string> fault = level.why_not_open(place)) {
        value->refuse(*fault);
    }
    return place;
}

}  // namespace

Level decode_level_json(std::string_view text, std::string_view name) {
    const JsonValue root = JsonValue::parse(text, name);
    require_level_format(root);
    root.refuse_misspellings_of({"name", "size", "cell_size", "rows", "legend", "walls", "openings",
                                 "player_start", "spawn_areas", "rescue", "props", "lights", "ground"});

    const std::vector<JsonValue> rows = root.list_or_none("rows", most_level_cells_a_side);
    Level level = blank_level_of(root, rows);
    if (const std::optional<JsonValue> title = root.find("name")) {
        level.name = title->text();
    }
    if (!rows.empty()) {
        paint_rows(root, rows, level);
    }
    paint_shapes(root, level);
    read_scenery(root, level);
    read_spawn_areas(root, level);
    level.rescue = read_open_place(root, "rescue", level);
    place_player_and_spawns(level, read_open_place(root, "player_start", level), name);
    return level;
}

}  // namespace shamble
