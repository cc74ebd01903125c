// What is done to parts through their fields, and so holds for any field that a part is given later.
#pragma once

#include <variant>

#include "editor/model/editing_form.hpp"
#include "editor/model/part.hpp"

namespace shamble::editor {

/// A field as a FieldWalker shows it.
struct FieldEntry {
    enum class Usage : std::uint8_t { plain, id, reference, choice, list };

    std::string key;  ///< as EditingForm::path_of gives it
    /// A choice is its index, and a list its length.
    std::variant<std::string, bool, int, float, glm::vec3, Rectangle> value;
    Usage usage = Usage::plain;
    Referent referent = Referent::item;  ///< of an id or a reference
    float least = 0.0F;                  ///< of a number
    float most = 0.0F;
    bool nested = false;  ///< within a list
};

/// A Form that passes every editable field to one function, which may change its value.
class FieldWalker : public EditingForm {
public:
    explicit FieldWalker(std::function<void(FieldEntry&)> visit) : visit_(std::move(visit)) {}

    void text(const Field& field, std::string& value) override;
    void id(const Field& field, std::string& value, Referent of) override;
    void reference(const Field& field, std::string& value, Referent to) override;
    void flag(const Field& field, bool& value) override;
    void whole_number(const Field& field, std::int64_t& value, std::int64_t least,
                      std::int64_t most) override;
    void number(const Field& field, float& value, float least, float most) override;
    void one_of(const Field& field, int& index, std::span<const std::string_view> names) override;
    void box(const Field& field, Rectangle& value) override;
    void list(const Field& field, const ListView& parts) override;

private:
    void numbers(const Field& field, std::span<float> value, VectorKind kind) override;
    template <typename Value>
    void show(const Field& field, Value& value, FieldEntry entry = {});

    std::function<void(FieldEntry&)> visit_;
    int depth_ = 0;
};

void walk_part(Plan& plan, PartRef part, std::function<void(FieldEntry&)> visit);
void walk_story(Story& story, std::function<void(FieldEntry&)> visit);

/// The ids in use, in the plan's order. For items, the known ones and then those that the story names.
std::vector<std::string> names_of(const Story& story, Referent referent);

/// The part that has an id.
std::optional<PartRef> part_named(const Plan& plan, Referent referent, std::string_view id);

/// What an objective is about. Nothing if it names no part.
std::optional<PartRef> target_of_goal(const Plan& plan, std::size_t goal);

/// What ids of this kind of part are to others. Nothing if it has none.
std::optional<Referent> referent_of(PartKind kind);

/// `wanted`, or if that is taken, the same with another number at its end.
std::string unused_id(const std::set<std::string>& taken, const std::string& wanted);

/// Changes an id, and all references to it. Returns why not, if another has it or it is needed.
std::optional<std::string> rename(Plan& plan, PartRef part, const std::string& id);

/// Resets what a part holds and no longer shows, such as the count of a deed that has stopped being a gift.
void drop_hidden_fields(Plan& plan, PartRef part);

/// Gives the field of that key the same value as in `from`. Places, ids and lists are not copied,
/// nor is a choice that `to` is not offered.
void copy_field(Plan& plan, PartRef from, PartRef to, std::string_view key);

}  // namespace shamble::editor
