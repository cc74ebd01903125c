#include "core/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace shamble {
namespace {

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";

bool is_continuation(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

/// A CR that is doubled before an LF, as a second conversion to CRLF leaves it, still ends one line.
void unify_line_ends(std::string& text) {
    std::size_t kept = std::min(text.find('\r'), text.size());
    for (std::size_t index = kept; index < text.size(); ++index) {
        const std::string_view rest = std::string_view(text).substr(index);
        if (rest[0] != '\r' || !(rest.starts_with("\r\n") || rest.starts_with("\r\r\n"))) {
            text[kept++] = rest[0] == '\r' ? '\n' : rest[0];
        }
    }
    text.resize(kept);
}

/// Text copied from a web page may keep the Markdown fence round it. The lines keep their numbers.
void drop_code_fence(std::string& text) {
    constexpr std::string_view fence = "```";
    const std::size_t last_line = text.rfind('\n', text.find_last_not_of(" \n"));
    if (text.starts_with(fence) && last_line != std::string::npos &&
        trimmed(std::string_view(text).substr(last_line)) == fence) {
        text.resize(last_line + 1);
        text.erase(0, text.find('\n'));
    }
}

}  // namespace

std::string decode_text(std::string_view bytes) {
    std::string text = without_wide_units(bytes);
    std::string_view body = text;
    while (body.starts_with(utf8_mark)) {
        body.remove_prefix(utf8_mark.size());
    }
    body.remove_suffix(body.ends_with('\x1a') ? 1 : 0);  // The end-of-file mark of DOS.
    text = as_utf8(body);
    unify_line_ends(text);
    drop_code_fence(text);
    return text;
}

std::optional<std::string_view> LineReader::next() {
    if (rest_.empty()) {
        return std::nullopt;
    }
    const std::string_view line = rest_.substr(0, rest_.find('\n'));
    rest_.remove_prefix(std::min(line.size() + 1, rest_.size()));
    ++number_;
    return line;
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view no_break_space = "\xC2\xA0";
    const auto is_space = [](char byte) { return byte == ' ' || (byte >= '\t' && byte <= '\r'); };
    while (!text.empty() && (is_space(text.front()) || text.starts_with(no_break_space))) {
        text.remove_prefix(is_space(text.front()) ? 1 : no_break_space.size());
    }
    while (!text.empty() && (is_space(text.back()) || text.ends_with(no_break_space))) {
        text.remove_suffix(is_space(text.back()) ? 1 : no_break_space.size());
    }
    return text;
}

std::string lower_case(std::string_view text) {
    std::string lowered(text);
    for (char& letter : lowered) {
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    return lowered;
}

std::string in_quotes(std::string_view text) {
    constexpr std::size_t longest = 48;
    std::size_t kept = std::min(text.size(), longest);
    while (kept > 0 && kept < text.size() && is_continuation(text[kept])) {
        --kept;
    }
    std::string shown = "\"";
    for (const char byte : as_utf8(text.substr(0, kept))) {
        const auto code = static_cast<unsigned char>(byte);
        shown += code < ' ' || code == 0x7F ? fmt::format("\\x{:02x}", code) : std::string(1, byte);
    }
    return shown + (kept < text.size() ? "...\"" : "\"");
}

std::optional<double> parse_number(std::string_view text) {
    text = trimmed(text);
    if (text.starts_with('+') && !text.starts_with("+-")) {
        text.remove_prefix(1);
    }
    const std::optional<double> value = parse_stored<double>(text);
    return value && std::isfinite(*value) ? value : std::nullopt;
}

bool may_group_thousands(std::string_view text) {
    constexpr std::string_view digits = "0123456789";
    text = trimmed(text);
    text.remove_prefix(text.starts_with('+') || text.starts_with('-') ? 1 : 0);
    const std::size_t mark = text.find_first_not_of(digits);
    return mark >= 1 && mark <= 3 && text.size() == mark + 4 && text[0] != '0' &&
           (text[mark] == '.' || text[mark] == ',') && text.find_last_not_of(digits) == mark;
}

std::optional<std::int64_t> parse_whole_number(std::string_view text) {
    constexpr double largest_exact = 0x1p53;
    const std::optional<double> value = parse_number(text);
    if (!value || std::abs(*value) >= largest_exact || *value != std::floor(*value) ||
        may_group_thousands(text)) {
        return std::nullopt;
    }
    return static_cast<std::int64_t>(*value);
}

}  // namespace shamble
