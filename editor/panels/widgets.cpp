#include "editor/panels/widgets.hpp"

#include <imgui_internal.h>

#include <algorithm>

#include "app/imgui_versions.hpp"

namespace shamble::editor {
namespace {

void draw_clipped_line(ImDrawList& list, glm::vec2 corner, float right, std::string_view text, ImU32 colour) {
    text = text.substr(0, text.find('\n'));
    const ImVec4 clip(corner.x, corner.y, right, corner.y + em(1.2F));
    if (!text.empty()) {
        list.AddText(nullptr, 0.0F, im(corner), ImGui::GetColorU32(colour), text.data(),
                     text.data() + text.size(), 0.0F, &clip);
    }
}

}  // namespace

ImU32 faded(ImU32 colour, float opacity) {
    ImVec4 parts = ImGui::ColorConvertU32ToFloat4(colour);
    parts.w *= opacity;
    return ImGui::ColorConvertFloat4ToU32(parts);
}

void show_text(std::string_view text, ImU32 colour) {
    ImGui::PushStyleColor(ImGuiCol_Text, colour);
    ImGui::TextUnformatted(std::string(text).c_str());
    ImGui::PopStyleColor();
}

void show_paragraph(std::string_view text, ImU32 colour) {
    ImGui::PushTextWrapPos(0.0F);
    show_text(text, colour);
    ImGui::PopTextWrapPos();
}

void show_heading(std::string_view text) {
    ImGui::Spacing();
    show_text(text, accent_colour);
    ImGui::Separator();
}

void show_tip(std::string_view text) {
    const bool has_rested = GImGui->HoveredId == 0 || GImGui->HoveredIdTimer > 0.4F;
    if (!text.empty() && ImGui::IsItemHovered() && has_rested && !ImGui::IsAnyItemActive()) {
        ImGui::BeginTooltip();
        ImGui::PushTextWrapPos(em(22.0F));
        show_text(text);
        ImGui::PopTextWrapPos();
        ImGui::EndTooltip();
    }
}

std::string name_of_key(std::string_view key) {
    std::string name(key);
    std::ranges::replace(name, '_', ' ');
    name[0] = static_cast<char>(std::toupper(name[0]));
    return name;
}

void begin_row(std::string_view key, std::string_view help) {
    const float left = ImGui::GetCursorScreenPos().x;
    const float width = std::min(em(5.8F), 0.42F * ImGui::GetContentRegionAvail().x);
    ImGui::AlignTextToFramePadding();
    show_text(name_of_key(key), quiet_colour);
    show_tip(help);
    ImGui::SameLine();
    ImGui::SetCursorScreenPos(
        {std::max(left + width, ImGui::GetCursorScreenPos().x), ImGui::GetCursorScreenPos().y});
    ImGui::SetNextItemWidth(-FLT_MIN);
}

bool list_row(std::string_view text, bool selected, ImU32 colour) {
    const glm::vec2 corner = vec(ImGui::GetCursorScreenPos());
    ImDrawList& list = *ImGui::GetWindowDrawList();
    ImGui::PushStyleColor(ImGuiCol_Header, faded(accent_colour, 0.35F));
    const bool clicked = ImGui::Selectable("##row", selected);
    ImGui::PopStyleColor();
    draw_clipped_line(list, corner, ImGui::GetItemRectMax().x, text, colour);
    return clicked;
}

bool begin_choices(const char* id, std::string_view shown, ImU32 colour) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const glm::vec2 corner = vec(ImGui::GetCursorScreenPos());
    const float right = corner.x + ImGui::CalcItemWidth() - ImGui::GetFrameHeight();
    const float width = std::max(ImGui::CalcItemWidth(), em(12.0F));
    ImGui::SetNextWindowSizeConstraints({width, 0.0F}, {width, em(22.0F)});
    const bool open = ImGui::BeginCombo(id, "");
    draw_clipped_line(list, corner + vec(ImGui::GetStyle().FramePadding), right, shown, colour);
    return open;
}

bool lit_button(const char* label, bool on, glm::vec2 size) {
    const ImU32 lit = IM_COL32(176, 96, 30, 255);
    ImGui::PushStyleColor(ImGuiCol_Button, on ? lit : ImGui::GetColorU32(ImGuiCol_Button));
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered, on ? lit : ImGui::GetColorU32(ImGuiCol_ButtonHovered));
    const bool clicked = ImGui::Button(label, im(size));
    ImGui::PopStyleColor(2);
    return clicked;
}

void draw_texture(std::uint32_t texture, glm::vec2 low, glm::vec2 high) {
    ImGui::GetWindowDrawList()->AddImage(app::imgui_texture(texture), im(low), im(high), {0.0F, 1.0F},
                                         {1.0F, 0.0F});
}

bool enter_pressed() {
    return app::is_key_pressed(GLFW_KEY_ENTER, false) || app::is_key_pressed(GLFW_KEY_KP_ENTER, false);
}

}  // namespace shamble::editor
