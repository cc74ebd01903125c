#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace shamble::simulator {

/// Reads named columns of a table, however a spreadsheet or a person wrote it: with commas, semicolons,
/// tabs, bars or spaces between fields, with quoted fields, other columns, a title and comments.
/// Errors are InputErrors that start with the file's name and the line.
class TableReader {
public:
    /// Finds the header. `text` is decode_text's output, and `columns` are in lower case.
    TableReader(std::string_view text, std::string_view name, std::span<const std::string_view> columns);

    /// Moves to the next row that holds anything; false after the last.
    bool next_row();

    /// The row's value in one of the constructor's columns.
    std::string_view operator[](std::size_t column) const { return fields_[places_[column]]; }

    std::size_t line() const { return line_; }
    char separator() const { return separator_; }
    [[noreturn]] void refuse(std::string_view cause) const { refuse_at(line_, cause); }
    [[noreturn]] void refuse_at(std::size_t line, std::string_view cause) const;

private:
    bool take_header(std::string_view line, std::span<const std::string_view> columns);
    bool is_at_comment() const;
    bool is_row_of_units() const;
    void require_width() const;

    std::string_view rest_;
    std::string_view name_;
    std::size_t line_ = 0;  ///< on which the row starts
    std::size_t header_line_ = 0;
    std::size_t lines_taken_ = 0;
    char separator_ = ',';
    std::vector<std::string> header_;
    std::vector<std::size_t> places_;
    std::vector<std::string> fields_;
};

}  // namespace shamble::simulator
