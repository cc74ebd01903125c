#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/fields_json.hpp"
#include "core/text.hpp"
#include "level/level_defaults.hpp"
#include "level/plan/plan_fields.hpp"
#include "level/plan/plan_file.hpp"

namespace shamble {
namespace {

/// Returns the version.
int require_level_format(const JsonValue& root) {
    const std::optional<JsonValue> format = root.find("format");
    if (!format || format->text() != level_format_name) {
        root.refuse(fmt::format(R"(not a Shamble level: it lacks "format": "{}")", level_format_name));
    }
    const double version = root["version"].number(1, 1e9);
    if (version > level_format_version) {
        root.refuse(fmt::format("made for a newer Shamble (level version {}; this one reads up to {})",
                                version, level_format_version));
    }
    return static_cast<int>(version);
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

ObjectView view_in_version(Plan& plan, int version) {
    return view_of(plan, [version](Form& form, Plan& described) { describe(form, described, version); });
}

/// The members that a level's root may have.
std::vector<std::string> root_keys(int version) {
    std::vector<std::string> keys{"format", "version", "size", "cell_size", "rows", "legend"};
    Plan blank;
    const OrderedJson fields = write_fields(view_in_version(blank, version), Omit::none);
    for (auto field = fields.begin(); field != fields.end(); ++field) {
        keys.push_back(field.key());
    }
    return keys;
}

void refuse_too_many_blocked_cells(const JsonValue& root, const Plan& plan) {
    constexpr double most_blocked_cells = 1 << 27;
    double blocked_cells = 0.0;
    for (std::size_t index = 0; index < plan.props.size(); ++index) {
        const Prop& prop = plan.props[index];
        const double across = 2.0 * prop.scale * glm::length(prop.shape.half_size) / plan.cell_size;
        blocked_cells += prop.blocks_crowd ? across * across : 0.0;
        if (blocked_cells > most_blocked_cells) {
            root["props"].elements()[index].refuse(fmt::format(
                "the props up to here block more than the limit of {:.0f} cells in all", most_blocked_cells));
        }
    }
}

/// Version 1 left the story's keys to other tools. What those keep there is renamed, not read.
void read_foreign_members(const JsonValue& root, std::span<const std::string> own_keys, Plan& plan) {
    const std::vector<std::string> taken = root_keys(level_format_version);
    for (const std::string& key : root.keys()) {
        const std::optional<JsonValue> value = root.find(key);
        if (value && std::ranges::find(own_keys, key) == own_keys.end()) {
            const bool is_taken = std::ranges::find(taken, key) != taken.end();
            plan.foreign_members.emplace_back(is_taken ? "version_1_" + key : key, value->dump());
        }
    }
    std::ranges::sort(plan.foreign_members);
}

Problem warning_of(const JsonValue::UnreadKey& unread, int version) {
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
    constexpr std::array<std::string_view, 8> later_keys{"walkable", "ramp",          "climbable", "strength",
                                                         "quarter",  "ground_shapes", "credit",    "dress"};
    if (version < first_version_with_heights && std::ranges::count(later_keys, unread.key) > 0) {
        warning.cause += fmt::format(R"(: it needs "version": {})", first_version_with_heights);
    }
    return warning;
}

}  // namespace

Plan decode_plan(std::string_view text, std::string_view name, std::vector<Problem>* warnings) {
    const JsonValue root = JsonValue::parse(text, name);
    const int version = require_level_format(root);
    const std::vector<std::string> keys = root_keys(version);
    root.refuse_misspellings_of(std::vector<std::string_view>(keys.begin(), keys.end()));

    const std::vector<JsonValue> rows = root.list_or_none("rows", most_level_cells_a_side);
    Level grid = blank_level_of(root, rows);
    Plan plan{.cells = grid.cells, .cell_size = grid.cell_size};
    if (!rows.empty()) {
        paint_rows(root, rows, grid);
        plan.grid = std::move(grid.walls);
    }
    read_fields(root, view_in_version(plan, version));
    refuse_too_many_blocked_cells(root, plan);
    if (warnings != nullptr) {
        for (const JsonValue::UnreadKey& unread : root.unread_keys()) {
            warnings->push_back(warning_of(unread, version));
        }
    }
    read_foreign_members(root, keys, plan);
    return plan;
}

}  // namespace shamble
