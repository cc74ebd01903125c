// A type that is saved lists its fields once, in `void describe(Form&, Type&)`. The reader, the writer, the
// hash and the editor's panels are Forms that walk those lists. Each list starts with a structured binding of
// all the members, so that it stops compiling when the type gets one more.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <glm/gtc/type_ptr.hpp>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/geometry.hpp"

namespace shamble {

inline constexpr float farthest_coordinate = 100'000.0F;  ///< metres

/// What an id or a reference names. It is defined with the lists that have such fields.
enum class Referent : std::uint8_t;

struct Field {
    enum Presence : std::uint8_t {
        optional,        ///< it is written only if it differs from its default
        always_written,  ///< yet a file may lack it
        required,
    };

    std::string_view key;   ///< in the file; empty for the sole field of a list's entry, which stands bare
    std::string_view help;  ///< a short sentence for whoever edits it
    Presence presence = optional;
    bool editable = true;        ///< it is saved either way
    std::size_t longest = 2000;  ///< bytes of a text
};

enum class VectorKind : std::uint8_t {
    plain,      ///< so many numbers
    position,   ///< a file may give z or not, and a z of 0 is not written
    offset,     ///< a file may leave z out
    direction,  ///< likewise
    colour,     ///< linear red, green and blue
};

class Form;

/// One object, whatever its type.
struct ObjectView {
    std::function<void(Form&)> describe;
    /// Describes one like it whose fields have their defaults.
    std::function<void(Form&)> describe_defaults;
};

/// A vector of objects, whatever their type.
struct ListView {
    std::function<std::size_t()> size;
    std::function<void(std::size_t)> resize;
    std::function<void(std::size_t, std::size_t)> swap;
    std::function<ObjectView(std::size_t)> at;
    std::size_t most = 0;
};

/// Is shown each field in turn, and may change it. Which fields follow can depend on an earlier one.
class Form {
public:
    virtual ~Form() = default;

    virtual void text(const Field& field, std::string& value) = 0;
    /// The name by which others refer to this object. It may be empty.
    virtual void id(const Field& field, std::string& value, Referent /*of*/) { text(field, value); }
    virtual void reference(const Field& field, std::string& value, Referent /*to*/) { text(field, value); }
    virtual void flag(const Field& field, bool& value) = 0;
    /// A flag that a file may leave to a rule, by not having it.
    virtual void optional_flag(const Field& field, std::optional<bool>& value) {
        static constexpr std::array<std::string_view, 3> names{"as usual", "yes", "no"};
        int index = !value ? 0 : *value ? 1 : 2;
        one_of(field, index, names);
        value = index == 0 ? std::nullopt : std::optional(index == 1);
    }
    virtual void whole_number(const Field& field, std::int64_t& value, std::int64_t least,
                              std::int64_t most) = 0;
    virtual void number(const Field& field, float& value, float least, float most) = 0;
    virtual void precise_number(const Field& field, double& value, double least, double most) = 0;
    virtual void one_of(const Field& field, int& index, std::span<const std::string_view> names) = 0;
    /// A choice that a file makes by having exactly one of `keys`. The field with that key must follow.
    virtual void variant(const Field& field, int& index, std::span<const std::string_view> names,
                         std::span<const std::string_view> keys) = 0;
    /// Two or three numbers, each within the limits.
    virtual void vector(const Field& field, std::span<float> value, VectorKind kind, float least,
                        float most) = 0;
    virtual void box(const Field& field, Rectangle& value) = 0;
    /// The limits are of their count. Exactly two are the opposite corners of a box.
    virtual void points(const Field& field, std::vector<glm::dvec2>& value, std::size_t least,
                        std::size_t most) = 0;
    /// Whether a value that may be absent is there; if so, it must follow with the same key. A file takes
    /// away one that is there by default with `false`.
    virtual void presence(const Field& field, bool& present) = 0;
    virtual void object(const Field& field, const ObjectView& object) = 0;
    virtual void list(const Field& field, const ListView& list) = 0;

    /// Whether the values are coming from a file, and so those that follow still have their defaults.
    virtual bool reading() const { return false; }
    /// A reader throws an InputError about a field that it was given, or with no key, about the whole object.
    virtual void refuse(std::string_view /*key*/, std::string_view /*cause*/) {}

    template <typename Integer>
    void count(const Field& field, Integer& value, std::int64_t least, std::int64_t most) {
        auto wide = static_cast<std::int64_t>(value);
        whole_number(field, wide, least, most);
        value = static_cast<Integer>(wide);
    }

    template <typename Enum>
    void choice(const Field& field, Enum& value, std::span<const std::string_view> names) {
        int index = static_cast<int>(value);
        one_of(field, index, names);
        value = static_cast<Enum>(index);
    }

    template <int N>
    void coordinates(const Field& field, glm::vec<N, float>& value, VectorKind kind,
                     float least = -farthest_coordinate, float most = farthest_coordinate) {
        vector(field, {glm::value_ptr(value), N}, kind, least, most);
    }

    /// `presence`, for an optional. Returns whether it holds a value, which is `first` if it is new.
    template <typename Value>
    bool has(const Field& field, std::optional<Value>& value, const Value& first = Value()) {
        bool present = value.has_value();
        presence(field, present);
        if (present != value.has_value()) {
            value = present ? std::optional(first) : std::nullopt;
        }
        return present;
    }
};

/// Does nothing but go into objects and lists: the base of a form that is after a few kinds of field.
class PassiveForm : public Form {
public:
    void text(const Field& /*field*/, std::string& /*value*/) override {}
    void flag(const Field& /*field*/, bool& /*value*/) override {}
    void whole_number(const Field& /*field*/, std::int64_t& /*value*/, std::int64_t /*least*/,
                      std::int64_t /*most*/) override {}
    void number(const Field& /*field*/, float& /*value*/, float /*least*/, float /*most*/) override {}
    void precise_number(const Field& /*field*/, double& /*value*/, double /*least*/,
                        double /*most*/) override {}
    void one_of(const Field& /*field*/, int& /*index*/,
                std::span<const std::string_view> /*names*/) override {}
    void variant(const Field& /*field*/, int& /*index*/, std::span<const std::string_view> /*names*/,
                 std::span<const std::string_view> /*keys*/) override {}
    void vector(const Field& /*field*/, std::span<float> /*value*/, VectorKind /*kind*/, float /*least*/,
                float /*most*/) override {}
    void box(const Field& /*field*/, Rectangle& /*value*/) override {}
    void points(const Field& /*field*/, std::vector<glm::dvec2>& /*value*/, std::size_t /*least*/,
                std::size_t /*most*/) override {}
    void presence(const Field& /*field*/, bool& /*present*/) override {}
    void object(const Field& /*field*/, const ObjectView& object) override { object.describe(*this); }
    void list(const Field& /*field*/, const ListView& list) override {
        for (std::size_t index = 0; index < list.size(); ++index) {
            list.at(index).describe(*this);
        }
    }
};

/// Overloaded for a type in which one field decides the defaults of others, or which others there are.
template <typename Type>
Type defaults_of(const Type& /*object*/) {
    return Type();
}

/// Calls the type's own list of fields.
struct DescribeFields {
    template <typename Type>
    void operator()(Form& form, Type& object) const {
        describe(form, object);
    }
};

template <typename Type, typename Describe = DescribeFields>
ObjectView view_of(Type& object, Describe fields = {}) {
    return {[&object, fields](Form& form) { fields(form, object); },
            [&object, fields](Form& form) {
                Type defaults = defaults_of(object);
                fields(form, defaults);
            }};
}

template <typename Type, typename Describe = DescribeFields>
ListView list_of(std::vector<Type>& objects, std::size_t most, Describe fields = {}) {
    return {[&objects] { return objects.size(); }, [&objects](std::size_t size) { objects.resize(size); },
            [&objects](std::size_t one, std::size_t other) { std::swap(objects[one], objects[other]); },
            [&objects, fields](std::size_t index) { return view_of(objects[index], fields); }, most};
}

}  // namespace shamble
