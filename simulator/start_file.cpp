#include "simulator/start_file.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "core/error.hpp"
#include "core/file.hpp"
#include "core/text.hpp"
#include "simulator/table.hpp"

namespace shamble::simulator {
namespace {

constexpr std::size_t most_start_file_bytes = 1024 * mebibyte;
constexpr std::int64_t largest_id = 0xFFFF'FFFE;
constexpr std::array<std::string_view, 3> start_columns{"id", "x", "y"};

/// The digits of a whole part such as "1 204" or "1.204.000", if it has groups of three after `separator`.
std::optional<std::string> ungrouped(std::string_view whole, std::string_view separator) {
    const std::size_t first = whole.find(separator);
    if (first == 0 || first > 3) {
        return std::nullopt;
    }
    std::string digits(whole.substr(0, first));
    for (whole.remove_prefix(first); whole.starts_with(separator) && whole.size() >= separator.size() + 3;
         whole.remove_prefix(separator.size() + 3)) {
        digits += whole.substr(separator.size(), 3);
    }
    const bool sound = whole.empty() && digits.find_first_not_of("0123456789") == std::string::npos;
    return sound ? std::optional(digits) : std::nullopt;
}

/// Where the last comma or point is, unless it is repeated, and so groups thousands.
std::size_t find_decimal_mark(std::string_view text) {
    const std::size_t last = text.find_last_of(",.");
    return last != std::string_view::npos && text.find(text[last]) == last ? last : std::string_view::npos;
}

std::optional<double> parse_local_number(std::string_view text) {
    constexpr std::array<std::string_view, 8> separators{",",      ".",      " ", "\u00A0",
                                                         "\u202F", "\u2009", "'", "\u2019"};
    const std::size_t mark = find_decimal_mark(text);
    std::string plain(text.substr(0, mark));
    for (const std::string_view separator : separators) {
        if (std::optional<std::string> digits = ungrouped(plain, separator)) {
            plain = std::move(*digits);
        }
    }
    if (mark != std::string_view::npos) {
        plain.append(".").append(text.substr(mark + 1));
    }
    return parse_number(plain);
}

/// "1,234" is 1.234 m or 1234 m. Where both are in the level, the rest of the file has to tell which.
class DecimalMarks {
public:
    /// The value must be under `limit`.
    void note(std::string_view text, double limit, std::size_t line) {
        const std::size_t mark = find_decimal_mark(text);
        if (mark == std::string_view::npos) {
            return;
        }
        Use& use = text[mark] == ',' ? comma_ : point_;
        const bool may_group =
            may_group_thousands(text) && 1000 * parse_local_number(text).value_or(0) < limit;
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

std::uint32_t read_id(const TableReader& table, DecimalMarks& marks) {
    const double id = parse_local_number(table[0]).value_or(-1);
    if (id < 0 || id > largest_id || id != std::floor(id)) {
        table.refuse(
            fmt::format("the id is {}, not a whole number from 0 to {}", in_quotes(table[0]), largest_id));
    }
    marks.note(table[0], largest_id, table.line());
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

std::vector<sim::Agent> decode_start_file(std::string_view bytes, std::string_view name, const Level& level) {
    if (bytes.starts_with("PK\3\4")) {
        throw InputError("{}: this is a spreadsheet or an archive; save the table as CSV", name);
    }
    const std::string text = decode_text(bytes);
    TableReader table(text, name, start_columns);
    DecimalMarks marks;
    std::vector<sim::Agent> agents;
    std::vector<std::pair<std::uint32_t, std::uint32_t>> ids_and_lines;
    while (table.next_row()) {
        agents.push_back({.id = read_id(table, marks), .position = read_position(table, level, marks)});
        ids_and_lines.emplace_back(agents.back().id, table.line());
    }
    marks.refuse_doubt(table);
    refuse_repeated_id(std::move(ids_and_lines), table);
    return agents;
}

std::vector<sim::Agent> load_start_file(const std::filesystem::path& path, const Level& level) {
    return decode_start_file(read_file(path, most_start_file_bytes), path.string(), level);
}

}  // namespace shamble::simulator
