#include "core/fields_json.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "core/text.hpp"

namespace shamble {
namespace {

class FieldReader : public Form {
public:
    explicit FieldReader(const JsonValue& json) : json_(json) {}

    void refuse_misspellings() const {
        if (!keys_.empty()) {
            json_.refuse_misspellings_of(keys_);
        }
    }

    void text(const Field& field, std::string& value) override {
        if (const std::optional<JsonValue> given = find(field)) {
            value = given->text();
            if (value.size() > field.longest) {
                given->refuse(
                    fmt::format("the text has {} bytes; the limit is {}", value.size(), field.longest));
            }
        }
    }
    void flag(const Field& field, bool& value) override {
        if (const std::optional<JsonValue> given = find(field)) {
            value = given->flag();
        }
    }
    void optional_flag(const Field& field, std::optional<bool>& value) override {
        if (const std::optional<JsonValue> given = find(field)) {
            value = given->flag();
        }
    }
    void whole_number(const Field& field, std::int64_t& value, std::int64_t least,
                      std::int64_t most) override {
        if (const std::optional<JsonValue> given = find(field)) {
            value = static_cast<std::int64_t>(
                given->whole_number(static_cast<double>(least), static_cast<double>(most)));
        }
    }
    void number(const Field& field, float& value, float least, float most) override {
        if (const std::optional<JsonValue> given = find(field)) {
            value = float_in(*given, least, most);
        }
    }
    void precise_number(const Field& field, double& value, double least, double most) override {
        if (const std::optional<JsonValue> given = find(field)) {
            value = given->number(least, most);
        }
    }
    void one_of(const Field& field, int& index, std::span<const std::string_view> names) override {
        if (const std::optional<JsonValue> given = find(field)) {
            index = static_cast<int>(given->choice(names));
        }
    }
    void variant(const Field& /*field*/, int& index, std::span<const std::string_view> /*names*/,
                 std::span<const std::string_view> keys) override {
        keys_.insert(keys_.end(), keys.begin(), keys.end());
        const auto is_given = [this](std::string_view key) { return json_.find(key).has_value(); };
        if (std::ranges::count_if(keys, is_given) != 1) {
            refuse_misspellings();
            json_.refuse(fmt::format(R"(expected exactly one of the keys "{}" and "{}")",
                                     fmt::join(keys.first(keys.size() - 1), R"(", ")"), keys.back()));
        }
        index = static_cast<int>(std::ranges::find_if(keys, is_given) - keys.begin());
    }
    void vector(const Field& field, std::span<float> value, VectorKind kind, float least,
                float most) override {
        if (const std::optional<JsonValue> given = find(field)) {
            read_vector(*given, value, kind, least, most);
        }
    }
    void box(const Field& field, Rectangle& value) override {
        if (const std::optional<JsonValue> given = find(field)) {
            value = {};
            for (const JsonValue& json : given->elements(2, 2)) {
                glm::vec2 corner;
                read_vector(json, {glm::value_ptr(corner), 2}, VectorKind::position, -farthest_coordinate,
                            farthest_coordinate);
                value.include(corner);
            }
        }
    }
    void points(const Field& field, std::vector<glm::dvec2>& value, std::size_t least,
                std::size_t most) override {
        if (const std::optional<JsonValue> given = find(field)) {
            value.clear();
            std::ranges::transform(given->elements(least, most), std::back_inserter(value), read_point);
        }
    }
    void presence(const Field& field, bool& present) override {
        if (const std::optional<JsonValue> given = find(field)) {
            present = !given->is_false();
        }
    }
    void object(const Field& field, const ObjectView& object) override {
        if (const std::optional<JsonValue> given = find(field)) {
            read_fields(*given, object);
        }
    }
    void list(const Field& field, const ListView& list) override {
        if (const std::optional<JsonValue> given = find(field)) {
            const std::vector<JsonValue> entries = given->elements(0, list.most);
            list.resize(entries.size());
            for (std::size_t index = 0; index < entries.size(); ++index) {
                read_fields(entries[index], list.at(index));
            }
        }
    }

    bool reading() const override { return true; }
    void refuse(std::string_view key, std::string_view cause) override {
        refuse_misspellings();
        (key.empty() ? json_ : json_[key]).refuse(cause);
    }

private:
    static float float_in(const JsonValue& json, float least, float most) {
        return static_cast<float>(json.number(json_number(least), json_number(most)));
    }

    static void read_vector(const JsonValue& json, std::span<float> value, VectorKind kind, float least,
                            float most) {
        const bool exact = kind == VectorKind::plain || kind == VectorKind::colour;
        std::array<float, 3> given{};
        std::ranges::transform(exact ? json.elements(value.size(), value.size()) : json.elements(2, 3),
                               given.begin(),
                               [&](const JsonValue& number) { return float_in(number, least, most); });
        std::copy_n(given.begin(), value.size(), value.begin());
    }

    std::optional<JsonValue> find(const Field& field) {
        if (field.key.empty()) {
            return json_;
        }
        keys_.push_back(field.key);
        std::optional<JsonValue> given = json_.find(field.key);
        if (!given && field.presence == Field::required) {
            refuse_misspellings();
            return json_[field.key];
        }
        return given;
    }

    const JsonValue& json_;
    std::vector<std::string_view> keys_;  ///< that were looked for
};

class FieldWriter : public Form {
public:
    /// `defaults` has every field of another object.
    static OrderedJson write(const std::function<void(Form&)>& describe, Omit omit = Omit::none,
                             const OrderedJson& defaults = {}) {
        FieldWriter writer(omit, defaults);
        describe(writer);
        return std::move(writer.json_);
    }

    void text(const Field& field, std::string& value) override { put(field, as_utf8(value)); }
    void flag(const Field& field, bool& value) override { put(field, value); }
    void optional_flag(const Field& field, std::optional<bool>& value) override {
        if (value) {
            put(field, *value);
        }
    }
    void whole_number(const Field& field, std::int64_t& value, std::int64_t /*least*/,
                      std::int64_t /*most*/) override {
        put(field, value);
    }
    void number(const Field& field, float& value, float /*least*/, float /*most*/) override {
        put(field, json_number(value));
    }
    void precise_number(const Field& field, double& value, double /*least*/, double /*most*/) override {
        put(field, value);
    }
    void one_of(const Field& field, int& index, std::span<const std::string_view> names) override {
        put(field, names[index]);
    }
    void variant(const Field& /*field*/, int& /*index*/, std::span<const std::string_view> /*names*/,
                 std::span<const std::string_view> /*keys*/) override {}
    void vector(const Field& field, std::span<float> value, VectorKind kind, float /*least*/,
                float /*most*/) override {
        put(field, json_of(kind == VectorKind::position && value.back() == 0.0F ? value.first(2) : value));
    }
    void box(const Field& field, Rectangle& value) override {
        put(field, OrderedJson::array(
                       {json_of({glm::value_ptr(value.low), 2}), json_of({glm::value_ptr(value.high), 2})}));
    }
    void points(const Field& field, std::vector<glm::dvec2>& value, std::size_t /*least*/,
                std::size_t /*most*/) override {
        OrderedJson json = OrderedJson::array();
        for (const glm::dvec2& point : value) {
            json.push_back({point.x, point.y});
        }
        put(field, std::move(json));
    }
    void presence(const Field& field, bool& present) override {
        if (!present) {
            put(field, false);
        }
    }
    void object(const Field& field, const ObjectView& object) override {
        OrderedJson whole = write(object.describe);
        if (omit_ == Omit::none) {
            store(field, std::move(whole));
        } else if (!is_omitted(field, whole)) {
            // The owner's default for it, if there is one, goes before its type's.
            const auto inherited = defaults_.find(field.key);
            store(field, inherited != defaults_.end() && inherited->is_object()
                             ? write(object.describe, omit_, *inherited)
                             : write_fields(object, omit_));
        }
    }
    void list(const Field& field, const ListView& list) override {
        OrderedJson entries = OrderedJson::array();
        for (std::size_t index = 0; index < list.size(); ++index) {
            entries.push_back(write_fields(list.at(index), omit_));
        }
        put(field, std::move(entries));
    }

private:
    FieldWriter(Omit omit, const OrderedJson& defaults) : omit_(omit), defaults_(defaults) {}

    static OrderedJson json_of(std::span<const float> numbers) {
        OrderedJson::array_t json(numbers.size());
        std::ranges::transform(numbers, json.begin(), json_number);
        return json;
    }

    bool is_omitted(const Field& field, const OrderedJson& value) const {
        if (omit_ == Omit::none || (omit_ == Omit::optional && field.presence != Field::optional)) {
            return false;
        }
        const auto usual = defaults_.find(field.key);
        return usual != defaults_.end() && *usual == value;
    }

    void put(const Field& field, OrderedJson value) {
        if (!is_omitted(field, value)) {
            store(field, std::move(value));
        }
    }

    void store(const Field& field, OrderedJson value) {
        if (field.key.empty()) {
            json_ = std::move(value);
            return;
        }
        // An ordered object copies all its members whenever it grows.
        constexpr std::size_t usual_members = 24;
        json_.get_ref<OrderedJson::object_t&>().reserve(usual_members);
        json_[std::string(field.key)] = std::move(value);
    }

    Omit omit_;
    const OrderedJson& defaults_;
    OrderedJson json_ = OrderedJson::object();
};

}  // namespace

glm::dvec2 read_point(const JsonValue& json) {
    const std::vector<JsonValue> numbers = json.elements(2, 2);
    return {numbers[0].number(-farthest_coordinate, farthest_coordinate),
            numbers[1].number(-farthest_coordinate, farthest_coordinate)};
}

void read_fields(const JsonValue& json, const ObjectView& object) {
    FieldReader reader(json);
    object.describe(reader);
    reader.refuse_misspellings();
}

OrderedJson write_fields(const ObjectView& object, Omit omit) {
    return FieldWriter::write(
        object.describe, omit,
        omit == Omit::none ? OrderedJson() : FieldWriter::write(object.describe_defaults));
}

}  // namespace shamble
