#include "editor/panels/layout.hpp"

#include <algorithm>
#include <cmath>

namespace shamble::editor {

EditorStyle::EditorStyle() {
    ImGuiStyle& style = ImGui::GetStyle();
    style.Colors[ImGuiCol_WindowBg] = {0.085F, 0.095F, 0.12F, 1.0F};
    style.Colors[ImGuiCol_PopupBg] = {0.11F, 0.12F, 0.15F, 1.0F};
    style.Colors[ImGuiCol_MenuBarBg] = {0.06F, 0.065F, 0.085F, 1.0F};
    style.Colors[ImGuiCol_TitleBg] = style.Colors[ImGuiCol_TitleBgActive] = {0.18F, 0.20F, 0.26F, 1.0F};
    style.Colors[ImGuiCol_Border] = style.Colors[ImGuiCol_Separator] = {0.22F, 0.24F, 0.30F, 1.0F};
    style.Colors[ImGuiCol_ModalWindowDimBg] = {0.0F, 0.0F, 0.0F, 0.5F};
    style.Colors[ImGuiCol_ResizeGrip] = style.Colors[ImGuiCol_Border];
    style.FramePadding.x *= 1.5F;
    ImGui::GetIO().ConfigDragClickToInputText = true;
    ImGui::GetIO().ConfigWindowsMoveFromTitleBarOnly = true;
}

Layout::Layout(glm::vec2 size) {
    const float menus = ImGui::GetFrameHeight();
    const float top = std::floor(menus + ImGui::GetFrameHeight() + em(0.75F));
    const float bottom = std::max(std::floor(size.y - em(1.75F)), top + 1.0F);
    const float left = std::floor(std::min(em(15.0F), 0.25F * size.x));
    const float right = std::max(std::floor(size.x - std::min(em(19.0F), 0.3F * size.x)), left + 1.0F);
    toolbar = {{0.0F, menus}, {size.x, top}};
    palette = {{0.0F, top}, {left, bottom}};
    picture = {{left, top}, {right, bottom}};
    inspector = {{right, top}, {size.x, bottom}};
    status = {{0.0F, bottom}, size};
}

void show_panel(const char* name, const Rectangle& area, const std::function<void()>& body,
                ImGuiWindowFlags flags) {
    const bool is_bar = area.size().y < em(3.0F);
    ImGui::SetNextWindowPos(im(area.low));
    ImGui::SetNextWindowSize(im(area.size()));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0.0F);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowMinSize, {1.0F, 1.0F});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {em(0.6F), em(is_bar ? 0.375F : 0.6F)});
    ImGui::Begin(name, nullptr,
                 flags | ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoBringToFrontOnFocus | (is_bar ? ImGuiWindowFlags_NoScrollbar : 0));
    ImGui::PopStyleVar(3);
    body();
    ImGui::End();
}

}  // namespace shamble::editor
