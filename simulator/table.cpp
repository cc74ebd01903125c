#include "simulator/table.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "core/error.hpp"
#include "core/text.hpp"

namespace shamble::simulator {
namespace {

constexpr std::size_t most_title_lines = 1000;
constexpr std::size_t most_columns = 16384;  ///< as in spreadsheets

enum class Split : std::uint8_t { whole, unclosed_quote, too_wide };

/// Takes text up to and with the quote that closes a field. Two quotes stand for one.
bool take_quoted(std::string_view& text, std::string& field) {
    do {
        const std::size_t quote = text.find('"', 1);
        if (quote == std::string_view::npos) {
            return false;
        }
        field += text.substr(1, quote - 1);
        text.remove_prefix(quote + 1);
        field += text.starts_with('"') ? "\"" : "";
    } while (text.starts_with('"'));
    return true;
}

/// Takes one record and its line end off the text (RFC 4180, with spaces allowed round a field).
Split take_record(std::string_view& text, char separator, std::vector<std::string>& fields) {
    const auto ends_field = [separator](char byte) { return byte == separator || byte == '\n'; };
    fields.clear();
    for (bool more = true; more;) {
        if (fields.size() == most_columns) {
            return Split::too_wide;
        }
        text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
        std::string field;
        if (text.starts_with('"') && !take_quoted(text, field)) {
            return Split::unclosed_quote;
        }
        const std::size_t end = std::ranges::find_if(text, ends_field) - text.begin();
        fields.emplace_back(trimmed(field += text.substr(0, end)));
        more = end < text.size() && text[end] != '\n';
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return Split::whole;
}

/// "X (m)" and "# x" are both "x". Another unit makes another name, so that it is never taken for metres.
std::string column_name(std::string_view heading) {
    std::string name = lower_case(trimmed(heading.substr(heading.starts_with('#') ? 1 : 0)));
    for (const std::string_view unit : {"(m)", "[m]", "_m", "/m"}) {
        if (name.ends_with(unit)) {
            name.resize(name.size() - unit.size());
        }
    }
    return std::string(trimmed(name));
}

/// "#N/A", "#REF!" and their like in any language have no small letters. "####" is a number too wide for its
/// column, or on its own a comment's rule.
bool is_error_cell(std::string_view field, bool among_values) {
    const std::size_t start = field.find_first_not_of('#');
    if (start == std::string_view::npos) {
        return among_values && field.size() > 1;
    }
    const auto is_small = [](char letter) { return letter >= 'a' && letter <= 'z'; };
    return static_cast<unsigned char>(field[start]) >= 'A' && std::ranges::none_of(field, is_small);
}

/// Without the empty ones at the end.
std::size_t filled_width(const std::vector<std::string>& fields) {
    const auto is_filled = [](const std::string& field) { return !field.empty(); };
    return fields.rend() - std::find_if(fields.rbegin(), fields.rend(), is_filled);
}

}  // namespace

TableReader::TableReader(std::string_view text, std::string_view name,
                         std::span<const std::string_view> columns)
    : name_(name) {
    LineReader lines(text);
    for (auto line = lines.next(); line && lines.number() <= most_title_lines; line = lines.next()) {
        line_ = header_line_ = lines_taken_ = lines.number();
        if (take_header(*line, columns)) {
            rest_ = text.substr(
                std::min<std::size_t>(line->data() + line->size() + 1 - text.data(), text.size()));
            return;
        }
    }
    refuse_at(1, fmt::format("expected a header that names the columns {}, here or below a title; found {}",
                             fmt::join(columns, ","), in_quotes(text.substr(0, text.find('\n')))));
}

bool TableReader::take_header(std::string_view line, std::span<const std::string_view> columns) {
    for (const char separator : {',', ';', '\t', '|', ' '}) {
        if (std::string_view rest = line; take_record(rest, separator, header_) != Split::whole) {
            continue;
        }
        if (separator == ' ' && header_[0] == "#") {
            header_.erase(header_.begin());
        }
        header_.resize(filled_width(header_));
        std::vector<std::string> names(header_.size());
        std::ranges::transform(header_, names.begin(), column_name);
        places_.clear();
        for (const std::string_view column : columns) {
            places_.push_back(std::ranges::find(names, column) - names.begin());
        }
        // Among other words, names with only spaces between them are a title that mentions them.
        if (std::ranges::count(places_, names.size()) > 0 ||
            (separator == ' ' && names.size() > columns.size())) {
            continue;
        }
        for (const std::string_view column : columns) {
            if (std::ranges::count(names, column) > 1) {
                refuse(fmt::format("two columns are named {}", in_quotes(column)));
            }
        }
        separator_ = separator;
        return true;
    }
    return false;
}

bool TableReader::next_row() {
    while (!rest_.empty()) {
        line_ = lines_taken_ + 1;
        const std::string_view before = rest_;
        const bool comment = is_at_comment();
        const Split split = take_record(rest_, comment ? '\n' : separator_, fields_);
        if (split != Split::whole) {
            refuse(split == Split::too_wide ? fmt::format("more columns than the limit of {}", most_columns)
                                            : "a quote is never closed");
        }
        lines_taken_ += std::count(before.begin(), before.end() - rest_.size(), '\n');
        const std::size_t width = filled_width(fields_);
        const bool repeats_header = std::ranges::equal(std::span(fields_).first(width), header_);
        if (!comment && width > 0 && !repeats_header && !is_row_of_units()) {
            require_width();
            return true;
        }
    }
    return false;
}

/// A "#" that starts a line starts a comment, unless it may be the value of a column of no interest, or
/// starts a whole row with a spreadsheet's error.
bool TableReader::is_at_comment() const {
    if (!rest_.starts_with('#') || std::ranges::count(places_, 0) == 0) {
        return false;
    }
    std::string_view line = rest_.substr(0, rest_.find('\n'));
    std::vector<std::string> fields;
    return take_record(line, separator_, fields) != Split::whole || fields.size() < header_.size() ||
           !is_error_cell(fields[0], filled_width(fields) > 1);
}

/// Such as ",m,m" below the header. As in a heading, a unit other than metres is not passed over.
bool TableReader::is_row_of_units() const {
    constexpr std::array<std::string_view, 7> units{"", "-", "m", "(m)", "[m]", "metres", "meters"};
    return line_ == header_line_ + 1 && std::ranges::all_of(places_, [&](std::size_t place) {
               return place < fields_.size() && std::ranges::count(units, fields_[place]) > 0;
           });
}

void TableReader::require_width() const {
    if (fields_.size() < header_.size()) {
        refuse(fmt::format("the row is too short: it has {} of the header's {} fields", fields_.size(),
                           header_.size()));
    }
    if (filled_width(fields_) > header_.size()) {
        refuse(fmt::format("the row is too long: it has {} fields and the header has {}{}",
                           filled_width(fields_), header_.size(),
                           separator_ == ',' ? "; a decimal comma needs quotes or another separator" : ""));
    }
}

void TableReader::refuse_at(std::size_t line, std::string_view cause) const {
    throw InputError("{}: line {}: {}", name_, line, cause);
}

}  // namespace shamble::simulator
