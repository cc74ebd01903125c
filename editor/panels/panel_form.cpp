#include "editor/panels/panel_form.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "editor/model/clipboard.hpp"
#include "editor/model/field_walker.hpp"
#include "editor/panels/widgets.hpp"
#include "game/audio/sound.hpp"
#include "level/story/people.hpp"

namespace shamble::editor {
namespace {

std::vector<std::string> choices_for(const EditorState& state, Referent referent, PartKind owner) {
    std::vector<std::string> names;
    if (referent == Referent::sound) {
        for (std::size_t index = 0; index < audio::sound_count; ++index) {
            names.emplace_back(audio::name_of(static_cast<audio::Sound>(index)));
        }
        std::ranges::sort(names);
    } else if (referent == Referent::model) {
        names.assign(state.preview.own_models().begin(), state.preview.own_models().end());
        if (owner == PartKind::person) {
            names.insert(names.end(), shipped_people().begin(), shipped_people().end());
        } else {
            std::ranges::transform(shipped_props(), std::back_inserter(names), &Prop::model);
        }
    } else {
        names = names_of(state.plan().story, referent);
    }
    return names;
}

/// Text beyond the file's limit is cut off between two characters.
void keep_short(const Field& field, std::string& text) {
    std::size_t end = std::min(text.size(), field.longest);
    while (end > 0 && end < text.size() && (static_cast<unsigned char>(text[end]) & 0xC0U) == 0x80U) {
        --end;
    }
    text.resize(end);
}

bool drag_coordinates(std::span<float> value) {
    glm::vec3 point(0.0F);
    std::ranges::copy(value, &point.x);
    if (!ImGui::DragScalarN("##point", ImGuiDataType_Float, &point.x, static_cast<int>(value.size()), 0.05F,
                            nullptr, nullptr, "%.2f") ||
        glm::any(glm::isnan(point))) {
        return false;
    }
    point = storable(point);
    std::copy_n(&point.x, value.size(), value.begin());
    return true;
}

}  // namespace

void PanelForm::text(const Field& field, std::string& value) {
    row(field, [&] {
        const bool changed = ImGui::InputText("##text", &value);
        if (ImGui::CalcTextSize(value.c_str()).x > ImGui::GetItemRectSize().x - em(0.5F)) {
            show_paragraph(value, quiet_colour);
        }
        keep_short(field, value);
        return changed;
    });
}

void PanelForm::id(const Field& field, std::string& value, Referent /*of*/) {
    if (coverage_ == Coverage::whole) {
        row(field, [&] {
            if (std::string typed = value; ImGui::InputText("##id", &typed)) {
                keep_short(field, typed);
                new_id = trimmed(typed);
            }
            return false;
        });
    }
}

void PanelForm::reference(const Field& field, std::string& value, Referent to) {
    if (coverage_ == Coverage::brush && to == Referent::model) {
        return;  // The palette has pictures of them.
    }
    const std::vector<std::string> names = choices_for(state_, to, kind_);
    const auto is_known = [&] { return std::ranges::count(names, value) > 0; };
    if (choice_changed_ && !is_known()) {
        value.clear();
    }
    row(field, [&] {
        const std::optional<PartRef> target = part_named(state_.plan(), to, value);
        ImGui::SetNextItemWidth(target ? -em(1.7F) : -FLT_MIN);
        const bool required = field.presence == Field::required;
        const bool is_fine = value.empty() ? !required : is_known() || to == Referent::item;
        const std::string was = value;
        if (begin_choices("##reference",
                          !value.empty() ? value
                          : required     ? "Choose…"
                                         : "None",
                          !is_fine        ? danger_colour
                          : value.empty() ? quiet_colour
                                          : plain_colour)) {
            show_references(field, names, value, to);
            ImGui::EndCombo();
        }
        if (target) {
            ImGui::SameLine(0.0F, em(0.2F));
            to_reveal = ImGui::Button("›", {-FLT_MIN, 0.0F}) ? target : to_reveal;
            pointed_at = ImGui::IsItemHovered() ? target : pointed_at;
            show_tip("Go to it");
        }
        return value != was;
    });
}

void PanelForm::flag(const Field& field, bool& value) {
    row(field, [&] { return ImGui::Checkbox("##flag", &value); });
}

void PanelForm::whole_number(const Field& field, std::int64_t& value, std::int64_t least, std::int64_t most) {
    row(field, [&] {
        return ImGui::DragScalar("##count", ImGuiDataType_S64, &value, 0.2F, &least, &most, nullptr,
                                 ImGuiSliderFlags_AlwaysClamp);
    });
}

void PanelForm::number(const Field& field, float& value, float least, float most) {
    row(field, [&] {
        const float speed = least < -100.0F || most == 180.0F ? 1.0F : most <= 1.0F ? 0.01F : 0.05F;
        float shown = value;
        const bool changed =
            ImGui::DragFloat("##number", &shown, speed, least, most, "%.2f") && std::isfinite(shown);
        value = changed ? std::clamp(shown, least, most) : value;
        return changed;
    });
}

void PanelForm::one_of(const Field& field, int& index, std::span<const std::string_view> names) {
    const int was = index;
    row(field, [&] {
        if (begin_choices("##choice", names[index])) {
            for (int other = 0; other < std::ssize(names); ++other) {
                ImGui::PushID(other);
                index = list_row(names[other], other == was) ? other : index;
                ImGui::PopID();
            }
            ImGui::EndCombo();
        }
        return index != was;
    });
    choice_changed_ = index != was;
}

void PanelForm::numbers(const Field& field, std::span<float> value, VectorKind kind) {
    if (kind == VectorKind::colour) {
        row(field, [&] { return ImGui::ColorEdit3("##colour", value.data(), ImGuiColorEditFlags_NoInputs); });
    } else if (coverage_ == Coverage::whole || kind != VectorKind::position) {
        row(field, [&] { return drag_coordinates(value); });
    } else if (coverage_ == Coverage::brush && value.size() == 3) {
        row({"raised", "Metres above the ground."}, [&] { return drag_coordinates(value.last(1)); });
    }
}

void PanelForm::box(const Field& field, Rectangle& value) {
    if (coverage_ == Coverage::whole && field.editable) {
        glm::vec2 corner = value.low;
        glm::vec2 size = value.size();
        const bool moved = row({"corner", field.help}, [&] { return drag_coordinates({&corner.x, 2}); });
        if (row({"size", "East and north, in metres."},
                [&] {
                    return drag_coordinates({&size.x, 2});
                }) ||
            moved) {
            value = storable(Rectangle{corner, corner + size});
        }
    }
}

void PanelForm::object(const Field& field, const ObjectView& object) {
    ImGui::Indent(em(0.8F));
    EditingForm::object(field, object);
    ImGui::Unindent(em(0.8F));
}

void PanelForm::list(const Field& field, const ListView& parts) {
    if (coverage_ != Coverage::whole) {
        return;
    }
    ImGui::PushID(field.key.data(), field.key.data() + field.key.size());
    show_heading(name_of_key(field.key));
    if (parts.size() == 0) {
        show_paragraph(field.help, quiet_colour);
    }
    for (std::size_t index = 0; index < parts.size(); ++index) {
        ImGui::PushID(static_cast<int>(index));
        show_list_entry(field, parts, index);
        ImGui::PopID();
    }
    if (ImGui::Button("+ Add") && parts.size() < parts.most) {
        parts.resize(parts.size() + 1);
        changed_key = path_of(field);
    }
    ImGui::PopID();
}

bool PanelForm::row(const Field& field, const std::function<bool()>& widget) {
    const std::string path = path_of(field);
    ImGui::PushID(path.c_str());
    begin_row(field.key, field.help);
    ImGui::BeginDisabled(!field.editable);
    const bool changed = widget();
    ImGui::EndDisabled();
    changed_key = changed ? path : changed_key;
    ImGui::PopID();
    return changed;
}

void PanelForm::show_references(const Field& field, const std::vector<std::string>& names, std::string& value,
                                Referent to) {
    if (to == Referent::item) {
        ImGui::SetNextItemWidth(-FLT_MIN);
        if (std::string typed; ImGui::InputTextWithHint("##key", "A new key's name", &typed,
                                                        ImGuiInputTextFlags_EnterReturnsTrue)) {
            keep_short(field, typed);
            value = trimmed(typed);
            ImGui::CloseCurrentPopup();
        }
    }
    if (field.presence != Field::required && list_row("None", value.empty(), quiet_colour)) {
        value.clear();
    }
    for (const std::string& name : names) {
        ImGui::PushID(static_cast<int>(&name - names.data()));
        value = list_row(name, name == value) ? name : value;
        pointed_at = ImGui::IsItemHovered() ? part_named(state_.plan(), to, name) : pointed_at;
        ImGui::PopID();
    }
    if (to == Referent::dialogue || to == Referent::wave) {
        if (ImGui::Selectable("+ New")) {
            const PartKind kind = to == Referent::wave ? PartKind::wave : PartKind::dialogue;
            Plan clip = blank_story_part(kind);
            value = unused_id({names.begin(), names.end()}, id_of(clip, {kind}));
            rename(clip, {kind}, value);
            to_add = std::move(clip);
        }
    } else if (names.empty()) {
        show_paragraph("Place one in the level first.", quiet_colour);
    }
}

void PanelForm::show_list_entry(const Field& field, const ListView& parts, std::size_t index) {
    const float side = ImGui::GetFrameHeight();
    const ImVec2 top = ImGui::GetCursorPos();
    ImGui::BeginGroup();
    const bool erased = ImGui::Button("×", {side, side});
    show_tip("Remove");
    const bool raised = index > 0 && ImGui::ArrowButton("raise", ImGuiDir_Up);
    ImGui::EndGroup();
    const float bottom = ImGui::GetCursorPosY();
    ImGui::SetCursorPos(top);
    ImGui::Indent(side + em(0.5F));
    parts.at(index).describe(*this);
    choice_changed_ = false;
    ImGui::Unindent(side + em(0.5F));
    ImGui::SetCursorPosY(std::max(bottom, ImGui::GetCursorPosY()));
    ImGui::Separator();
    if (raised) {
        parts.swap(index, index - 1);
    } else if (erased) {
        for (std::size_t next = index + 1; next < parts.size(); ++next) {
            parts.swap(next - 1, next);
        }
        parts.resize(parts.size() - 1);
    }
    changed_key = raised || erased ? path_of(field) : changed_key;
}

}  // namespace shamble::editor
