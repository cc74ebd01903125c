#include "editor/panels/property_form.hpp"

#include "core/text.hpp"
#include "editor/model/clipboard.hpp"
#include "editor/model/walk.hpp"
#include "editor/panels/panel_form.hpp"
#include "editor/panels/widgets.hpp"

namespace shamble::editor {

void show_properties(Bench& bench, const Selection& parts) {
    const Part first = *parts.begin();
    Plan clip = clip_of(bench.plan(), {first});
    PanelForm form(bench, first.kind, parts.size() == 1 ? PanelForm::Scope::whole : PanelForm::Scope::shared);
    ImGui::PushID(static_cast<int>(first.index * kind_count + static_cast<std::size_t>(first.kind)));
    describe_part(form, clip, {first.kind});
    ImGui::PopID();

    if (form.new_id) {
        // From the id as it was before the typing, so that no half-typed one takes another's references.
        bench.say(rename(bench.document.change_afresh("Rename"), first, *form.new_id).value_or(""));
    } else if (form.changed_key) {
        Plan& plan = bench.document.change("Change " + lower_case(name_of_key(*form.changed_key)));
        visit_lists(
            first.kind, [&](auto&& list, auto&& edited) { list[first.index] = edited[0]; }, plan, clip);
        drop_hidden_fields(plan, first);
        for (auto other = std::next(parts.begin()); other != parts.end(); ++other) {
            copy_field(plan, first, *other, *form.changed_key);
        }
        if (form.to_add) {
            bench.dialogs.attempt("It can't be added",
                                  [&] { bench.reveal(*paste(plan, *form.to_add).begin()); });
        }
    }
    bench.pointed_at = form.pointed_at ? form.pointed_at : bench.pointed_at;
    if (form.to_reveal) {
        bench.reveal(*form.to_reveal);
    }
}

void show_brush(Bench& bench) {
    if (const std::optional<Kind> kind = traits_of(bench.tool).makes) {
        PanelForm form(bench, *kind, PanelForm::Scope::brush);
        ImGui::PushID(static_cast<int>(bench.tool));
        describe_part(form, bench.brushes.of(bench.tool), {*kind});
        ImGui::PopID();
    }
}

}  // namespace shamble::editor
