#include "level/grid_map.hpp"

#include <algorithm>
#include <array>

#include "core/error.hpp"
#include "core/text.hpp"
#include "level/level_defaults.hpp"

namespace shamble {
namespace {

constexpr std::size_t most_header_lines = 1000;

enum class Passage : std::uint8_t { unknown, open, wall };

/// Ground and swamp are open. Trees, water and what is out of bounds are wall.
constexpr std::array<Passage, 256> passage_of_letter = [] {
    std::array<Passage, 256> table{};
    for (const unsigned char letter : std::string_view(".GS")) {
        table[letter] = Passage::open;
    }
    for (const unsigned char letter : std::string_view("@OTW")) {
        table[letter] = Passage::wall;
    }
    return table;
}();

Passage passage_of(char letter) {
    return passage_of_letter[static_cast<unsigned char>(letter)];
}

/// A line such as "height 512", "Height: 512" or "map".
struct MapSetting {
    std::string key;
    std::string_view value;

    explicit MapSetting(std::string_view line) {
        constexpr std::string_view separators = " \t:=";
        line = trimmed(line);
        const std::size_t key_size = std::min(line.find_first_of(separators), line.size());
        key = lower_case(line.substr(0, key_size));
        value = line.substr(std::min(line.find_first_not_of(separators, key_size), line.size()));
    }

    /// Several words after the key make it a title, such as "Height map of the harbour".
    bool is_side() const {
        return (key == "width" || key == "height") &&
               (value.find(' ') == std::string_view::npos || (value[0] >= '0' && value[0] <= '9'));
    }
    bool announces_rows() const { return key == "map" && value.empty(); }
};

class GridMapReader {
public:
    GridMapReader(std::string_view text, std::string_view name) : lines_(text), name_(name) { advance(); }

    Level read(float cell_size) {
        const glm::ivec2 cells = read_header();
        Level level = open_level(cells, cell_size, name_);
        for (int row = 0; row < cells.y; ++row, advance()) {
            if (line_.empty()) {
                throw InputError("{}: the map ends after {} of its {} rows", place(), row, cells.y);
            }
            read_row(&level.walls[level.index_of({0, cells.y - 1 - row})], cells.x);
        }
        if (!line_.empty()) {
            throw InputError("{}: the map has more rows than its height of {}", place(), cells.y);
        }
        return level;
    }

private:
    /// To the next line that isn't blank; line_ is empty after the last.
    void advance() {
        for (line_ = {}; line_.empty();) {
            const std::optional<std::string_view> line = lines_.next();
            if (!line) {
                return;
            }
            line_ = trimmed(*line);
        }
    }

    std::string place() const { return fmt::format("{}: line {}", name_, lines_.number()); }

    /// Stops at the first row. Any other line before "map" is a title or a comment.
    glm::ivec2 read_header() {
        glm::ivec2 cells{0};
        bool rows_announced = false;
        for (; !line_.empty() && lines_.number() <= most_header_lines; advance()) {
            const MapSetting setting(line_);
            if (setting.is_side()) {
                read_side(setting, setting.key == "width" ? cells.x : cells.y);
            } else if (setting.announces_rows()) {
                rows_announced = true;
            } else if (setting.key != "type" && (rows_announced || is_whole_row(cells))) {
                break;
            }
        }
        if (cells.x == 0 || cells.y == 0) {
            throw InputError("{}: the header ends without a line like \"{} 256\"", place(),
                             cells.y == 0 ? "height" : "width");
        }
        return cells;
    }

    bool is_whole_row(glm::ivec2 cells) const {
        return cells.y > 0 && std::ssize(line_) == cells.x && std::ranges::none_of(line_, [](char letter) {
                   return passage_of(letter) == Passage::unknown;
               });
    }

    void read_side(const MapSetting& setting, int& side) const {
        const std::optional<std::int64_t> value = parse_whole_number(setting.value);
        if (!value || *value < 1 || *value > most_level_cells_a_side) {
            throw InputError("{}: the {} is {}; it must be a whole number from 1 to the limit of {}", place(),
                             setting.key, in_quotes(setting.value), most_level_cells_a_side);
        }
        if (side != 0 && side != *value) {
            throw InputError("{}: the {} was already given as {}", place(), setting.key, side);
        }
        side = static_cast<int>(*value);
    }

    void read_row(std::uint8_t* walls, int width) const {
        for (int column = 0; column < std::min<std::ptrdiff_t>(width, std::ssize(line_)); ++column) {
            const Passage passage = passage_of(line_[column]);
            if (passage == Passage::unknown) {
                throw InputError(
                    "{}, column {}: unknown map character {}; . G S are open and @ O T W are wall", place(),
                    column + 1, in_quotes(first_character(line_.substr(column))));
            }
            walls[column] = passage == Passage::wall ? 1 : 0;
        }
        if (std::ssize(line_) != width) {
            throw InputError("{}: the row is too {}: it has {} cells and the map's width is {}", place(),
                             std::ssize(line_) < width ? "short" : "long", line_.size(), width);
        }
    }

    LineReader lines_;
    std::string_view name_;
    std::string_view line_;
};

}  // namespace

bool looks_like_grid_map(std::string_view text) {
    constexpr std::size_t bytes_looked_at = 4096;
    LineReader lines(text.substr(0, bytes_looked_at));
    while (const std::optional<std::string_view> line = lines.next()) {
        if (const MapSetting setting(*line); setting.is_side() || setting.announces_rows()) {
            return true;
        }
    }
    return false;
}

Level decode_grid_map(std::string_view text, std::string_view name, float cell_size) {
    Level level = GridMapReader(text, name).read(cell_size);
    invent_wall_heights(level);
    place_player_and_spawns(level, std::nullopt, name);
    return level;
}

}  // namespace shamble
