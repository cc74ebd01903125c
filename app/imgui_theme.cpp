#include "app/imgui_theme.hpp"

#include <algorithm>
#include <cmath>

#include "app/imgui_versions.hpp"
#include "core/system.hpp"

namespace shamble::app {

void apply_imgui_theme(InterfaceSize size) {
    const float scale = size.font_pixels / size.density / usual_font_pixels;
    const auto scaled = [scale](float x, float y) {
        return ImVec2(std::round(x * scale), std::round(y * scale));
    };
    ImGuiStyle& style = ImGui::GetStyle() = ImGuiStyle();
    style.WindowRounding = 6.0F;
    style.FrameRounding = style.GrabRounding = style.PopupRounding = 3.0F;
    style.WindowBorderSize = 0.0F;
    style.ScaleAllSizes(std::max(scale, 1.0F));  // It rounds down, and a hairline must stay one.
    style.WindowPadding = scaled(12.0F, 10.0F);
    style.FramePadding = scaled(4.0F, 3.0F);
    style.ItemSpacing = scaled(8.0F, 5.0F);
    style.ScrollbarSize = std::round(14.0F * scale);

    // Latin, Greek, Cyrillic and punctuation: names come from users' files.
    static constexpr ImWchar glyph_ranges[] = {0x20, 0x24F, 0x370, 0x52F, 0x1E00, 0x1EFF, 0x2010, 0x203A, 0};
    if (const auto font = asset_folder() / "fonts" / "Inter-Medium.otf"; std::filesystem::exists(font)) {
        set_imgui_font(font.string().c_str(), glyph_ranges, size.font_pixels, size.density);
    }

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
