#include "app/imgui_theme.hpp"

#include "app/imgui_versions.hpp"
#include "core/system.hpp"

namespace shamble::app {

void apply_imgui_theme(float scale) {
    ImFontAtlas& fonts = *ImGui::GetIO().Fonts;
    hint_lightly(fonts);
    // Latin, Greek, Cyrillic and punctuation: names come from users' files.
    static constexpr ImWchar glyph_ranges[] = {0x20, 0x24F, 0x370, 0x52F, 0x1E00, 0x1EFF, 0x2010, 0x203A, 0};
    if (const auto font = asset_folder() / "fonts" / "Inter-Medium.otf"; std::filesystem::exists(font)) {
        fonts.AddFontFromFileTTF(font.string().c_str(), 16.0F * scale, nullptr, glyph_ranges);
    }

    ImGuiStyle& style = ImGui::GetStyle();
    style.WindowRounding = 6.0F;
    style.FrameRounding = style.GrabRounding = style.PopupRounding = 3.0F;
    style.WindowBorderSize = 0.0F;
    style.WindowPadding = {12.0F, 10.0F};
    style.ItemSpacing = {8.0F, 5.0F};
    style.ScaleAllSizes(scale);

    const auto paint = [&style](ImVec4 colour, std::initializer_list<ImGuiCol> parts) {
        for (const ImGuiCol part : parts) {
            style.Colors[part] = colour;
        }
    };
    paint({0.05F, 0.06F, 0.08F, 0.90F}, {ImGuiCol_WindowBg, ImGuiCol_TitleBg, ImGuiCol_TitleBgActive});
    paint({0.16F, 0.18F, 0.23F, 1.0F}, {ImGuiCol_FrameBg, ImGuiCol_Button, ImGuiCol_Header, ImGuiCol_Tab});
    paint({0.25F, 0.28F, 0.35F, 1.0F},
          {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered,
           ImGuiCol_TabHovered, ImGuiCol_TabActive});
    paint({0.90F, 0.48F, 0.16F, 1.0F},
          {ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive, ImGuiCol_ButtonActive,
           ImGuiCol_HeaderActive, ImGuiCol_PlotLines, ImGuiCol_PlotHistogram, ImGuiCol_NavHighlight});
}

}  // namespace shamble::app
