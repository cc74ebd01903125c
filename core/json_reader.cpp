#include "core/json_reader.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <nlohmann/json.hpp>
#include <set>
#include <sstream>
#include <unordered_set>
#include <utility>

#include "core/error.hpp"
#include "core/text.hpp"

namespace shamble {
namespace {

using Json = nlohmann::json;

/// A first pass that builds nothing, so that a file past the limits costs no memory.
class JsonChecker : public nlohmann::json_sax<Json> {
public:
    JsonChecker(std::string_view text, std::string_view name)
        : text_(text), name_(name), stream_(std::string(text)) {}

    void check() { Json::sax_parse(stream_, this, Json::input_format_t::json, true, true); }

    bool null() override { return count_value(); }
    bool boolean(bool /*value*/) override { return count_value(); }
    bool number_integer(number_integer_t /*value*/) override { return count_value(); }
    bool number_unsigned(number_unsigned_t /*value*/) override { return count_value(); }
    bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return count_value(); }
    bool string(string_t& /*value*/) override { return count_value(); }
    bool binary(binary_t& /*value*/) override { return count_value(); }
    bool start_object(std::size_t /*size*/) override { return open(); }
    bool start_array(std::size_t /*size*/) override { return open(); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& name) override {
        if (!open_keys_.back().insert(name).second) {
            fail(stream_.tellg(), fmt::format("the key {} is repeated", in_quotes(name)));
        }
        return true;
    }

    bool parse_error(std::size_t position, const std::string& /*token*/,
                     const Json::exception& error) override {
        // The library's message starts with its own name and place, and may end with a token of any length.
        std::string_view cause = error.what();
        const std::size_t dash = cause.find(" - ");
        cause.remove_prefix(dash != std::string_view::npos ? dash + 3 : cause.find("] ") + 2);
        constexpr std::size_t longest = 160;
        cause = cause.substr(0, std::min(cause.find("; last read"), longest));
        fail(position, position > text_.size() ? "the JSON is cut off" : "not valid JSON: " + as_utf8(cause));
    }

private:
    bool count_value() {
        if (++values_ > most_json_values) {
            fail(stream_.tellg(), fmt::format("more values than the limit of {}", most_json_values));
        }
        return true;
    }

    bool open() {
        if (open_keys_.size() == deepest_json) {
            fail(stream_.tellg(), fmt::format("nested deeper than the limit of {}", deepest_json));
        }
        open_keys_.emplace_back();
        return count_value();
    }

    bool close() {
        open_keys_.pop_back();
        return true;
    }

    /// The fault is at the last of the `bytes_read`.
    [[noreturn]] void fail(std::size_t bytes_read, std::string_view cause) const {
        const std::string_view before = text_.substr(0, bytes_read - 1);
        const std::size_t line_start = before.rfind('\n') + 1;
        throw InputError("{}: line {}, column {}: {}", name_, std::ranges::count(before, '\n') + 1,
                         before.size() - line_start + 1, cause);
    }

    std::string_view text_;
    std::string_view name_;
    std::istringstream stream_;
    std::vector<std::set<std::string>> open_keys_;
    std::size_t values_ = 0;
};

/// The length of the string or comment that the text starts with, or else 1.
std::size_t token_length(std::string_view text) {
    std::size_t last = 0;
    if (text.starts_with("//")) {
        last = text.find('\n');
    } else if (text.starts_with("/*")) {
        last = std::min(text.find("*/", 2), text.size()) + 1;
    } else if (text.starts_with('"')) {
        for (last = 1; last < text.size() && text[last] != '"';) {
            last += text[last] == '\\' ? 2 : 1;
        }
    }
    return std::min(last, text.size()) + 1;
}

/// With a space for each comma after the last member of a list or an object, so that places stay the same.
std::string without_trailing_commas(std::string_view original) {
    std::string text(original);
    std::size_t previous = 0;  // Where the last token that means something starts.
    for (std::size_t at = 0; at < text.size(); at += token_length(original.substr(at))) {
        if ((text[at] == ']' || text[at] == '}') && text[previous] == ',') {
            text[previous] = ' ';
        }
        previous = text[at] == '/' || text[at] == ' ' || text[at] == '\n' || text[at] == '\t' ? previous : at;
    }
    return text;
}

/// Lower case, without what separates words: "Cell size", "cellSize" and "cell_size" are one key.
std::string plain_key(std::string_view key) {
    std::string plain = lower_case(key);
    std::erase_if(plain, [](char letter) { return letter == '_' || letter == '-' || letter == ' '; });
    return plain;
}

/// One letter added, dropped or changed, or two swapped.
bool is_one_slip_apart(std::string_view one, std::string_view other) {
    while (!one.empty() && other.starts_with(one.front())) {
        one.remove_prefix(1);
        other.remove_prefix(1);
    }
    while (!one.empty() && other.ends_with(one.back())) {
        one.remove_suffix(1);
        other.remove_suffix(1);
    }
    return std::max(one.size(), other.size()) <= 1 ||
           (one.size() == 2 && other.size() == 2 && one[0] == other[1] && one[1] == other[0]);
}

}  // namespace

struct JsonValue::Document {
    std::string file_name;
    Json root;
    mutable std::unordered_set<const Json*> found;  ///< the members that have been asked for
};

JsonValue::JsonValue(std::shared_ptr<const Document> document, const Json& value, std::string path)
    : document_(std::move(document)), value_(&value), path_(std::move(path)) {}

JsonValue JsonValue::parse(std::string_view original, std::string_view file_name) {
    const std::string text = without_trailing_commas(original);
    JsonChecker(text, file_name).check();
    const auto document =
        std::make_shared<const Document>(Document{std::string(file_name), Json::parse(text, {}, true, true)});
    return {document, document->root, ""};
}

JsonValue JsonValue::member(const std::string& key, const Json& value) const {
    return {document_, value, path_.empty() ? key : fmt::format("{}.{}", path_, key)};
}

std::optional<JsonValue> JsonValue::find(std::string_view key) const {
    if (!value_->is_object()) {
        refuse_kind("an object in { }");
    }
    const auto found = value_->find(key);
    if (found == value_->end() || found->is_null()) {
        return std::nullopt;
    }
    document_->found.insert(&*found);
    return member(found.key(), *found);
}

JsonValue JsonValue::operator[](std::string_view key) const {
    std::optional<JsonValue> found = find(key);
    if (!found) {
        refuse(fmt::format("{} is missing", in_quotes(key)));
    }
    return std::move(*found);
}

void JsonValue::refuse_misspellings_of(std::span<const std::string_view> known_keys) const {
    for (const std::string& key : keys()) {
        if (std::ranges::find(known_keys, key) != known_keys.end()) {
            continue;
        }
        for (const std::string_view known : known_keys) {
            if (!value_->contains(known) && is_one_slip_apart(plain_key(key), plain_key(known))) {
                refuse(fmt::format("unknown key {}; did you mean {}?", in_quotes(key), in_quotes(known)));
            }
        }
    }
}

std::vector<JsonValue::UnreadKey> JsonValue::unread_keys() const {
    std::vector<UnreadKey> unread;
    std::map<std::string, std::size_t> places;  // in `unread`, by the path without its indices
    const auto visit = [&](const auto& visit_part, const JsonValue& value, const std::string& route) -> void {
        for (auto part = value.value_->begin(); part != value.value_->end(); ++part) {
            if (value.value_->is_array()) {
                if (part->is_structured()) {
                    const std::string path = fmt::format("{}[{}]", value.path_, part - value.value_->begin());
                    visit_part(visit_part, JsonValue(document_, *part, path), route);
                }
            } else if (const std::string& key = part.key(); document_->found.contains(&*part)) {
                if (part->is_structured()) {
                    visit_part(visit_part, value.member(key, *part), fmt::format("{}.{}", route, key));
                }
            } else if (!part->is_null() && !key.starts_with('_') && !key.starts_with('$')) {
                const auto [place, is_new] =
                    places.try_emplace(fmt::format("{}.{}", route, key), unread.size());
                if (is_new) {
                    unread.push_back({value.path_, key});
                } else {
                    ++unread[place->second].count;
                }
            }
        }
    };
    if (value_->is_structured()) {
        visit(visit, *this, "");
    }
    return unread;
}

std::vector<JsonValue> JsonValue::elements(std::size_t least, std::size_t most) const {
    if (!value_->is_array()) {
        refuse_kind("a list in [ ]");
    }
    if (value_->size() < least || value_->size() > most) {
        const std::string wanted =
            least == most ? fmt::format("{}", most) : fmt::format("{} to {}", least, most);
        refuse(fmt::format("expected {} entries, found {}", wanted, value_->size()));
    }
    std::vector<JsonValue> all;
    for (const Json& element : *value_) {
        all.push_back({document_, element, fmt::format("{}[{}]", path_, all.size())});
    }
    return all;
}

std::vector<std::string> JsonValue::keys() const {
    if (!value_->is_object()) {
        refuse_kind("an object in { }");
    }
    std::vector<std::string> all;
    for (const auto& item : value_->items()) {
        all.push_back(item.key());
    }
    return all;
}

std::string_view JsonValue::text() const {
    if (!value_->is_string()) {
        refuse_kind("text in quotes");
    }
    return value_->get_ref<const std::string&>();
}

double JsonValue::number(double least, double most) const {
    // Converters from tables put numbers in quotes.
    const std::optional<double> value = value_->is_number()   ? value_->get<double>()
                                        : value_->is_string() ? parse_number(text())
                                                              : std::nullopt;
    if (!value) {
        refuse_kind("a number");
    }
    if (*value < least || *value > most) {
        refuse(fmt::format("{} is outside the limits of {:g} to {:g}", *value, least, most));
    }
    return *value;
}

double JsonValue::whole_number(double least, double most) const {
    const double value = number(least, most);
    if (value != std::floor(value)) {
        refuse(fmt::format("expected a whole number, found {}", value));
    }
    return value;
}

std::size_t JsonValue::choice(std::span<const std::string_view> names) const {
    const auto name = std::ranges::find(names, lower_case(trimmed(text())));
    if (name == names.end() || name->empty()) {
        std::vector<std::string_view> choices(names.begin(), names.end());
        std::erase(choices, "");
        refuse(fmt::format("{} is not one of {}", in_quotes(text()), fmt::join(choices, ", ")));
    }
    return name - names.begin();
}

bool JsonValue::flag() const {
    if (!value_->is_boolean()) {
        refuse_kind("true or false");
    }
    return value_->get<bool>();
}

bool JsonValue::is_false() const {
    return value_->is_boolean() && !flag();
}

std::vector<JsonValue> JsonValue::list_or_none(std::string_view key, std::size_t most) const {
    const std::optional<JsonValue> list = find(key);
    return list ? list->elements(0, most) : std::vector<JsonValue>();
}

double JsonValue::number_or(std::string_view key, double fallback, double least, double most) const {
    const std::optional<JsonValue> value = find(key);
    return value ? value->number(least, most) : fallback;
}

std::string JsonValue::dump() const {
    return value_->dump();
}

std::string JsonValue::place() const {
    return path_.empty() ? document_->file_name : fmt::format("{}: {}", document_->file_name, path_);
}

void JsonValue::refuse(std::string_view cause) const {
    throw InputError("{}: {}", place(), cause);
}

void JsonValue::refuse_kind(std::string_view wanted) const {
    const std::string found = value_->is_string()   ? in_quotes(value_->get_ref<const std::string&>())
                              : value_->is_array()  ? "a list"
                              : value_->is_object() ? "an object"
                                                    : value_->dump();
    refuse(fmt::format("expected {}, found {}", wanted, found));
}

}  // namespace shamble
