#include "editor/panels/property_form.hpp"

#include "core/text.hpp"
#include "editor/model/clipboard.hpp"
#include "editor/model/field_walker.hpp"
#include "editor/panels/panel_form.hpp"
#include "editor/panels/widgets.hpp"

namespace shamble::editor {
namespace {

std::string action_of(std::string_view changed_key) {
    return "Change " + lower_case(name_of_key(changed_key));
}

}  // namespace

void show_properties(EditorState& state, const Selection& parts) {
    const PartRef first = *parts.begin();
    Plan clip = clip_of(state.plan(), {first});
    PanelForm form(state, first.kind,
                   parts.size() == 1 ? PanelForm::Coverage::whole : PanelForm::Coverage::shared);
    ImGui::PushID(static_cast<int>(first.index * kind_count + static_cast<std::size_t>(first.kind)));
    describe_part(form, clip, {first.kind});
    ImGui::PopID();

    if (form.new_id) {
        // From the id as it was before the typing, so that no half-typed one takes another's references.
        state.say(rename(state.document.change_afresh("Rename"), first, *form.new_id).value_or(""));
    } else if (form.changed_key) {
        Plan& plan = state.document.change(action_of(*form.changed_key));
        visit_lists(
            first.kind, [&](auto&& list, auto&& edited) { list[first.index] = edited[0]; }, plan, clip);
        drop_hidden_fields(plan, first);
        for (auto other = std::next(parts.begin()); other != parts.end(); ++other) {
            copy_field(plan, first, *other, *form.changed_key);
        }
        if (form.to_add) {
            state.dialogs.attempt("It can't be added",
                                  [&] { state.reveal(*paste(plan, *form.to_add).begin()); });
        }
    }
    state.pointed_at = form.pointed_at ? form.pointed_at : state.pointed_at;
    if (form.to_reveal) {
        state.reveal(*form.to_reveal);
    }
}

void show_properties(EditorState& state) {
    LevelProperties properties = state.plan().properties;
    PanelForm form(state, {}, PanelForm::Coverage::whole);
    describe(form, properties);
    if (form.changed_key) {
        state.document.change(action_of(*form.changed_key)).properties = std::move(properties);
    }
}

void show_brush(EditorState& state) {
    if (const std::optional<PartKind> kind = traits_of(state.tool).makes) {
        PanelForm form(state, *kind, PanelForm::Coverage::brush);
        ImGui::PushID(static_cast<int>(state.tool));
        describe_part(form, state.brushes.of(state.tool), {*kind});
        ImGui::PopID();
    }
}

}  // namespace shamble::editor
