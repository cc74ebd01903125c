#pragma once

#include "editor/editor_state.hpp"
#include "editor/model/editing_form.hpp"

namespace shamble::editor {

/// Lays out a widget for each field. It works on a copy of the part, and notes what else is to be done.
class PanelForm : public EditingForm {
public:
    /// All the fields, those that several parts can share, or those of a tool.
    enum class Coverage : std::uint8_t { whole, shared, brush };

    PanelForm(const EditorState& state, PartKind kind, Coverage coverage)
        : state_(state), kind_(kind), coverage_(coverage) {}

    void text(const Field& field, std::string& value) override;
    void id(const Field& field, std::string& value, Referent of) override;
    void reference(const Field& field, std::string& value, Referent to) override;
    void flag(const Field& field, bool& value) override;
    void whole_number(const Field& field, std::int64_t& value, std::int64_t least,
                      std::int64_t most) override;
    void number(const Field& field, float& value, float least, float most) override;
    void one_of(const Field& field, int& index, std::span<const std::string_view> names) override;
    void box(const Field& field, Rectangle& value) override;
    void object(const Field& field, const ObjectView& object) override;
    void list(const Field& field, const ListView& parts) override;

    std::optional<std::string> changed_key;  ///< as path_of gives it
    std::optional<std::string> new_id;
    std::optional<PartRef> pointed_at;
    std::optional<PartRef> to_reveal;
    std::optional<Plan> to_add;

private:
    void numbers(const Field& field, std::span<float> value, VectorKind kind) override;
    /// `widget` returns whether it changed the field.
    bool row(const Field& field, const std::function<bool()>& widget);
    void show_references(const Field& field, const std::vector<std::string>& names, std::string& value,
                         Referent to);
    void show_list_entry(const Field& field, const ListView& parts, std::size_t index);

    const EditorState& state_;
    PartKind kind_;
    Coverage coverage_;
    bool choice_changed_ = false;  ///< so the reference that follows may now be to another kind of thing
};

}  // namespace shamble::editor
