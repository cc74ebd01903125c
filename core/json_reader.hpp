#pragma once

#include <initializer_list>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace shamble {

inline constexpr std::size_t deepest_json = 32;
inline constexpr std::size_t most_json_values = 4'000'000;

/// A value in a JSON file that a person may have written. Whatever is not as asked for throws an
/// InputError that names the file and the value's path, such as `walls[3].height`.
class JsonValue {
public:
    /// Takes decode_text's output. Comments and trailing commas are allowed; a repeated key is not. An error
    /// names the line and the column.
    static JsonValue parse(std::string_view original, std::string_view file_name);

    /// A member that is null counts as absent.
    std::optional<JsonValue> find(std::string_view key) const;
    JsonValue operator[](std::string_view key) const;

    /// Members with other names are left for other tools and later versions, unless one looks like a
    /// misspelling of a key that is absent.
    void refuse_misspellings_of(std::initializer_list<std::string_view> known_keys) const {
        refuse_misspellings_of(std::span(known_keys));
    }
    void refuse_misspellings_of(std::span<const std::string_view> known_keys) const;

    struct UnreadKey {
        std::string owner;  ///< the path of the first object that has it
        std::string key;
        std::size_t count = 1;  ///< with the same key in the other entries of the same lists
    };
    /// Of the members within this value, those that nothing has asked for yet. Null ones, and keys that start
    /// with "_" or "$", which mark notes, are left out.
    std::vector<UnreadKey> unread_keys() const;

    std::vector<JsonValue> elements(std::size_t least = 0, std::size_t most = most_json_values) const;
    std::vector<std::string> keys() const;
    std::string_view text() const;
    double number(double least, double most) const;
    double whole_number(double least, double most) const;
    /// The index of the text among names in lower case, whatever its own case. An empty name is no choice.
    std::size_t choice(std::span<const std::string_view> names) const;
    bool flag() const;
    bool is_false() const;

    /// Of a member that may be absent.
    std::vector<JsonValue> list_or_none(std::string_view key, std::size_t most) const;
    double number_or(std::string_view key, double fallback, double least, double most) const;

    /// The value as compact JSON.
    std::string dump() const;

    /// The file's name and the path, with which to start a message.
    std::string place() const;
    [[noreturn]] void refuse(std::string_view cause) const;

private:
    struct Document;

    JsonValue(std::shared_ptr<const Document> document, const nlohmann::json& value, std::string path);
    JsonValue member(const std::string& key, const nlohmann::json& value) const;
    [[noreturn]] void refuse_kind(std::string_view wanted) const;

    std::shared_ptr<const Document> document_;
    const nlohmann::json* value_;
    std::string path_;
};

}  // namespace shamble
