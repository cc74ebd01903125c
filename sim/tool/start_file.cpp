#include "sim/tool/start_file.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "core/error.hpp"
#include "core/file.hpp"
#include "core/text.hpp"
#include "sim/tool/table.hpp"

namespace shamble::sim::tool {
namespace {

constexpr std::size_t most_start_file_bytes = 1024 * mebibyte;
constexpr std::int64_t largest_id = 0xFFFF'FFFE;
constexpr std::array<std::string_view, 3> start_columns{"id", "x", "y"};

/// Of the comma and the point, the last in a number is its decimal mark; the other groups thousands.
std::optional<double> parse_local_number(std::string_view text) {
    std::string plain(text);
    const std::size_t mark = plain.find_last_of(",.");
    if (mark != std::string::npos) {
        const char grouping = plain[mark] == ',' ? '.' : ',';
        plain[mark] = '.';
        if (mark > 4 && plain[mark - 4] == grouping) {
            plain.erase(mark - 4, 1);
        }
    }
    return parse_number(plain);
}

/// "1,234" is 1.234 m or 1234 m. Where both are in the level, the rest of the file has to tell which.
class DecimalMarks {
public:
    void note(std::string_view text, float level_side, std::size_t line) {
        const std::size_t mark = text.find_last_of(",.");
        if (mark == std::string_view::npos) {
            return;
        }
        Use& use = text[mark] == ',' ? comma_ : point_;
        const bool may_group = mark == 1 && text.size() == 5 && text[0] != '0' &&
                               1000 * parse_local_number(text).value_or(0) < level_side;
        if (!may_group) {
            use.surely_decimal = true;
        } else if (use.doubtful_line == 0) {
            use.doubtful_line = line;
            use.doubtful_text = text;
        }
    }

    void refuse_doubt(const TableReader& table) const {
        const auto refuse_unless = [&](bool decimal, const Use& use) {
            if (use.doubtful_line != 0 && !use.surely_decimal && !decimal) {
                table.refuse_at(use.doubtful_line,
                                fmt::format("{} may be a decimal or thousands; save the numbers without "
                                            "thousands separators and with one kind of decimal mark",
                                            in_quotes(use.doubtful_text)));
            }
        };
        refuse_unless(!comma_.surely_decimal, point_);
        refuse_unless(!point_.surely_decimal && table.separator() == ';', comma_);
    }

private:
    struct Use {
        bool surely_decimal = false;
        std::size_t doubtful_line = 0;
        std::string doubtful_text;
    };

    Use comma_;
    Use point_;
};

std::uint32_t read_id(const TableReader& table) {
    const double id = parse_local_number(table[0]).value_or(-1);
    if (id < 0 || id > largest_id || id != std::floor(id)) {
        table.refuse(
            fmt::format("the id is {}, not a whole number from 0 to {}", in_quotes(table[0]), largest_id));
    }
    return static_cast<std::uint32_t>(id);
}

glm::vec2 read_position(const TableReader& table, const Level& level, DecimalMarks& marks) {
    glm::dvec2 position;
    for (int axis = 0; axis < 2; ++axis) {
        const std::string_view text = table[1 + axis];
        const std::optional<double> value = parse_local_number(text);
        if (!value) {
            table.refuse(fmt::format("{} is {}, not a number", start_columns[1 + axis], in_quotes(text)));
        }
        position[axis] = *value;
        marks.note(text, level.size()[axis], table.line());
    }
    if (const std::optional<std::string> fault = level.why_not_open(position)) {
        table.refuse(fmt::format("the start {}", *fault));
    }
    return position;
}

/// Names the first line that repeats an id.
void refuse_repeated_id(std::vector<std::pair<std::uint32_t, std::uint32_t>> ids_and_lines,
                        const TableReader& table) {
    std::ranges::sort(ids_and_lines);
    std::size_t repeat = 0;
    for (std::size_t index = 1; index < ids_and_lines.size(); ++index) {
        if (ids_and_lines[index].first == ids_and_lines[index - 1].first &&
            (repeat == 0 || ids_and_lines[index].second < ids_and_lines[repeat].second)) {
            repeat = index;
        }
    }
    if (repeat != 0) {
        const auto [id, first_line] = ids_and_lines[repeat - 1];
        table.refuse_at(ids_and_lines[repeat].second,
                        fmt::format("the id {} is repeated: it was first on line {}", id, first_line));
    }
}

}  // namespace

std::vector<Agent> decode_start_file(std::string_view bytes, std::string_view name, const Level& level) {
    if (bytes.starts_with("PK\3\4")) {
        throw InputError("{}: this is a spreadsheet or an archive; save the table as CSV", name);
    }
    const std::string text = decode_text(bytes);
    TableReader table(text, name, start_columns);
    DecimalMarks marks;
    std::vector<Agent> agents;
    std::vector<std::pair<std::uint32_t, std::uint32_t>> ids_and_lines;
    while (table.next_row()) {
        agents.push_back({.id = read_id(table), .position = read_position(table, level, marks)});
        ids_and_lines.emplace_back(agents.back().id, table.line());
    }
    marks.refuse_doubt(table);
    refuse_repeated_id(std::move(ids_and_lines), table);
    return agents;
}

std::vector<Agent> load_start_file(const std::filesystem::path& path, const Level& level) {
    return decode_start_file(read_file(path, most_start_file_bytes), path.string(), level);
}

}  // namespace shamble::sim::tool
