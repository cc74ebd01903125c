#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace shamble {

/// Valid UTF-8, from UTF-8, Windows-1252 or Latin-1.
std::string as_utf8(std::string_view bytes);

/// UTF-16 or UTF-32 of either byte order, with or without a byte-order mark, as UTF-8. Other text is left as
/// it is.
std::string without_wide_units(std::string_view bytes);

/// A text file as UTF-8 with "\n" between lines, however it was saved: in any of those encodings, with LF,
/// CRLF or CR.
std::string decode_text(std::string_view bytes);

/// Walks through the lines of decoded text.
class LineReader {
public:
    explicit LineReader(std::string_view text) : rest_(text) {}

    /// The next line, without its "\n"; nothing after the last.
    std::optional<std::string_view> next();

    /// Of the line that next() gave last, from 1.
    std::size_t number() const { return number_; }

private:
    std::string_view rest_;
    std::size_t number_ = 0;
};

/// Without the spaces, tabs, line ends and no-break spaces at either end.
std::string_view trimmed(std::string_view text);

/// All the bytes of the first UTF-8 character.
std::string_view first_character(std::string_view text);

std::string_view first_characters(std::string_view text, std::size_t count);
std::size_t count_characters(std::string_view text);

/// With A to Z in lower case.
std::string lower_case(std::string_view text);

/// A user's text as a message shows it: in quotes, on one line, and shortened if it is long.
std::string in_quotes(std::string_view text);

/// A number as programs write it, that fills the text and fits the type. A base may follow for a whole one.
template <typename Number>
std::optional<Number> parse_stored(std::string_view text, auto... base) {
    Number value{};
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, value, base...);
    return error == std::errc() && stop == end ? std::optional(value) : std::nullopt;
}

/// A finite decimal number, in any locale; nothing if the text holds anything else.
std::optional<double> parse_number(std::string_view text);

/// Whether it is like "20.000" or "1,234", which some read as thousands and some as a decimal.
bool may_group_thousands(std::string_view text);

/// A whole number, which may be written like "12", "+12", "12.0" or "1e6", but not like "12.000".
std::optional<std::int64_t> parse_whole_number(std::string_view text);

}  // namespace shamble
