#include "level/story/story_json.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/text.hpp"
#include "level/plan/geometry_json.hpp"
#include "level/story/form.hpp"

namespace shamble {
namespace {

class FormReader : public Form {
public:
    explicit FormReader(JsonValue object) : object_(std::move(object)) {}

    void text(const Field& field, std::string& value) override {
        if (const std::optional<JsonValue> given = find(field)) {
            value = given->text();
            if (value.size() > longest_story_text) {
                given->refuse(
                    fmt::format("the text has {} bytes; the limit is {}", value.size(), longest_story_text));
            }
        }
    }
    void id(const Field& field, std::string& value, Referent /*of*/) override { text(field, value); }
    void reference(const Field& field, std::string& value, Referent to) override {
        text(field, value);
        if (to == Referent::model) {
            std::ranges::replace(value, '\\', '/');
        }
    }
    void flag(const Field& field, bool& value) override {
        if (const std::optional<JsonValue> given = find(field)) {
            value = given->flag();
        }
    }
    void count(const Field& field, int& value, int least, int most) override {
        if (const std::optional<JsonValue> given = find(field)) {
            value = static_cast<int>(given->whole_number(least, most));
        }
    }
    void number(const Field& field, float& value, float least, float most) override {
        if (const std::optional<JsonValue> given = find(field)) {
            value = static_cast<float>(given->number(json_number(least), json_number(most)));
        }
    }
    void choice(const Field& field, int& index, std::span<const std::string_view> names) override {
        if (const std::optional<JsonValue> given = find(field)) {
            index = static_cast<int>(given->choice(names));
        }
    }
    void point(const Field& field, std::span<float> value) override {
        if (const std::optional<JsonValue> given = find(field)) {
            const glm::vec3 position = read_position(*given);
            std::copy_n(glm::value_ptr(position), value.size(), value.begin());
        }
    }
    void box(const Field& field, Rectangle& value) override {
        if (const std::optional<JsonValue> given = find(field)) {
            value = read_box(*given);
        }
    }
    void list(const Field& field, const PartList& parts) override {
        const std::optional<JsonValue> given = find(field);
        const std::vector<JsonValue> objects =
            given ? given->elements(0, most_parts_a_list) : std::vector<JsonValue>();
        parts.resize(objects.size());
        for (std::size_t index = 0; index < objects.size(); ++index) {
            FormReader reader(objects[index]);
            parts.describe(reader, index);
            objects[index].refuse_misspellings_of(reader.keys_);
        }
    }

private:
    std::optional<JsonValue> find(const Field& field) {
        keys_.push_back(field.key);
        if (field.required && !object_.find(field.key)) {
            object_.refuse_misspellings_of(keys_);
            return object_[field.key];
        }
        return object_.find(field.key);
    }

    JsonValue object_;
    std::vector<std::string_view> keys_;  ///< that were looked for
};

class FormWriter : public Form {
public:
    /// A field that is as in `defaults` is left out, unless it is required.
    explicit FormWriter(OrderedJson defaults = OrderedJson::object()) : defaults_(std::move(defaults)) {}

    OrderedJson take() { return std::move(object_); }

    void text(const Field& field, std::string& value) override { put(field, value); }
    void id(const Field& field, std::string& value, Referent /*of*/) override { put(field, value); }
    void reference(const Field& field, std::string& value, Referent /*to*/) override { put(field, value); }
    void flag(const Field& field, bool& value) override { put(field, value); }
    void count(const Field& field, int& value, int /*least*/, int /*most*/) override { put(field, value); }
    void number(const Field& field, float& value, float /*least*/, float /*most*/) override {
        put(field, json_number(value));
    }
    void choice(const Field& field, int& index, std::span<const std::string_view> names) override {
        put(field, names[index]);
    }
    void point(const Field& field, std::span<float> value) override { put(field, json_point(value)); }
    void box(const Field& field, Rectangle& value) override { put(field, json_box(value)); }
    void list(const Field& field, const PartList& parts) override {
        OrderedJson objects = OrderedJson::array();
        if (parts.size() > 0) {
            FormWriter blank;
            parts.describe_blank(blank);
            for (std::size_t index = 0; index < parts.size(); ++index) {
                FormWriter writer(blank.object_);
                parts.describe(writer, index);
                objects.push_back(writer.take());
            }
        }
        put(field, std::move(objects));
    }

private:
    void put(const Field& field, OrderedJson value) {
        const std::string key(field.key);
        if (field.required || !defaults_.contains(key) || defaults_[key] != value) {
            object_[key] = std::move(value);
        }
    }

    OrderedJson defaults_;
    OrderedJson object_ = OrderedJson::object();
};

}  // namespace

Story read_story(const JsonValue& root) {
    Story story;
    FormReader reader(root);
    describe(reader, story);
    return story;
}

OrderedJson story_json(Story story) {
    FormWriter writer;
    describe(writer, story);
    return writer.take();
}

}  // namespace shamble
