#include "core/json_writer.hpp"

#include <fmt/format.h>

#include <cmath>

#include "core/text.hpp"

namespace shamble {
namespace {

std::string quoted_json(const std::string& text) {
    return OrderedJson(as_utf8(text)).dump();
}

/// `indent` is that of the line on which the value starts.
void append_json(std::string& text, const OrderedJson& value, std::size_t indent, bool is_root) {
    if (!value.is_structured()) {
        // Adding 0 turns -0 into 0.
        text += value.is_number_float() ? fmt::format("{}", value.get<double>() + 0.0)
                : value.is_string()     ? quoted_json(value.get<std::string>())
                                        : value.dump();
        return;
    }
    const bool in_lines =
        !value.empty() && (is_root || (value.is_array() && (value[0].is_object() || value[0].is_string())));
    const std::size_t inner = in_lines ? indent + 2 : indent;
    text += value.is_array() ? '[' : '{';
    for (auto entry = value.begin(); entry != value.end(); ++entry) {
        text += entry == value.begin() ? "" : in_lines ? "," : ", ";
        text += in_lines ? '\n' + std::string(inner, ' ') : "";
        text += value.is_object() ? quoted_json(entry.key()) + ": " : "";
        append_json(text, *entry, inner, false);
    }
    text += in_lines ? '\n' + std::string(indent, ' ') : "";
    text += value.is_array() ? ']' : '}';
}

}  // namespace

OrderedJson json_number(float value) {
    if (std::abs(value) < 1e6F && value == std::trunc(value)) {  // Most are, and it is far quicker.
        return value;
    }
    return parse_number(fmt::format("{}", value)).value_or(0.0);
}

std::string json_text(const OrderedJson& root) {
    std::string text;
    append_json(text, root, 0, true);
    return text + '\n';
}

}  // namespace shamble
