#include "core/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace shamble {
namespace {

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";
constexpr char32_t byte_order_mark = 0xFEFF;
constexpr char32_t replacement_character = 0xFFFD;

bool is_code_point(char32_t code) {
    return code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF);
}

bool is_continuation(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

void append_utf8(std::string& text, char32_t code) {
    const unsigned followers = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    constexpr std::array<char32_t, 4> leads{0x00, 0xC0, 0xE0, 0xF0};
    text += static_cast<char>(leads[followers] | (code >> (6 * followers)));
    for (unsigned left = followers; left-- > 0;) {
        text += static_cast<char>(0x80U | ((code >> (6 * left)) & 0x3FU));
    }
}

char32_t code_of(std::string_view character) {
    char32_t code = static_cast<unsigned char>(character[0]) & (0xFFU >> character.size());
    for (const char byte : character.substr(1)) {
        code = code << 6U | (static_cast<unsigned char>(byte) & 0x3FU);
    }
    return code;
}

/// The length of the character of several bytes that `bytes` starts with, or 0 if there is none.
std::size_t utf8_sequence_length(std::string_view bytes) {
    const auto lead = static_cast<unsigned char>(bytes[0]);
    const std::size_t length = lead >= 0xF8 ? 0 : lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : lead >= 0xC0 ? 2 : 0;
    if (length == 0 || length > bytes.size() ||
        !std::ranges::all_of(bytes.substr(1, length - 1), is_continuation)) {
        return 0;
    }
    const char32_t code = code_of(bytes.substr(0, length));
    constexpr std::array<char32_t, 5> least_code{0, 0, 0x80, 0x800, 0x10000};
    return code >= least_code[length] && is_code_point(code) ? length : 0;
}

/// UTF-16 or UTF-32.
struct WideEncoding {
    std::size_t width;
    bool big_endian;

    char32_t unit(std::string_view bytes, std::size_t index) const {
        char32_t value = 0;
        for (std::size_t byte = 0; byte < width; ++byte) {
            value = value << 8U |
                    static_cast<unsigned char>(bytes[index * width + (big_endian ? byte : width - 1 - byte)]);
        }
        return value;
    }

    /// Without a mark, the zero bytes of a first letter give the encoding away.
    bool fits(std::string_view bytes) const {
        const char32_t first = bytes.size() < width ? 0 : unit(bytes, 0);
        return first == byte_order_mark || (first > 0 && first < 0x100);
    }

    std::string decode(std::string_view bytes) const {
        std::string text;
        const std::size_t count = bytes.size() / width;
        for (std::size_t index = 0; index < count; ++index) {
            char32_t code = unit(bytes, index);
            if (code >> 10U == 0xD800U >> 10U && index + 1 < count &&
                unit(bytes, index + 1) >> 10U == 0xDC00U >> 10U) {
                code = 0x10000 + ((code & 0x3FFU) << 10U | (unit(bytes, ++index) & 0x3FFU));
            }
            append_utf8(text, is_code_point(code) ? code : replacement_character);
        }
        return text;
    }
};

std::string any_encoding_as_utf8(std::string_view bytes) {
    for (const WideEncoding encoding : {WideEncoding{4, false}, {4, true}, {2, false}, {2, true}}) {
        if (encoding.fits(bytes)) {
            return encoding.decode(bytes);
        }
    }
    return as_utf8(bytes);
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

std::string as_utf8(std::string_view bytes) {
    std::string text;
    text.reserve(bytes.size());
    while (!bytes.empty()) {
        const auto is_ascii = [](char byte) { return static_cast<unsigned char>(byte) < 0x80; };
        const std::size_t ascii = std::ranges::find_if_not(bytes, is_ascii) - bytes.begin();
        const std::size_t valid = ascii > 0 ? ascii : utf8_sequence_length(bytes);
        if (valid > 0) {
            text += bytes.substr(0, valid);
        } else {
            append_utf8(text, static_cast<unsigned char>(bytes[0]));
        }
        bytes.remove_prefix(std::max<std::size_t>(valid, 1));
    }
    return text;
}

std::string decode_text(std::string_view bytes) {
    std::string text = any_encoding_as_utf8(bytes);
    std::string_view body = text;
    while (body.starts_with(utf8_mark)) {
        body.remove_prefix(utf8_mark.size());
    }
    text.erase(0, text.size() - body.size());
    if (text.ends_with('\x1a')) {  // The end-of-file mark of DOS.
        text.pop_back();
    }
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

std::string_view first_character(std::string_view text) {
    return text.empty() ? text : text.substr(0, std::max<std::size_t>(utf8_sequence_length(text), 1));
}

std::u32string code_points(std::string_view text) {
    std::u32string codes;
    while (!text.empty()) {
        const std::string_view character = first_character(text);
        codes += code_of(character);
        text.remove_prefix(character.size());
    }
    return codes;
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
    double value = 0.0;
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, value);
    return error == std::errc() && stop == end && std::isfinite(value) ? std::optional(value) : std::nullopt;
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
