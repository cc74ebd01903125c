// Small helpers over ImGui. Those that take a user's text show it as it is, `##` and `%` included.
#pragma once

#include <imgui.h>
#include <imgui_stdlib.h>

#include <glm/glm.hpp>
#include <string>
#include <string_view>

#include "app/display_scale.hpp"

namespace shamble::editor {

inline constexpr ImU32 accent_colour = IM_COL32(255, 150, 50, 255);
inline constexpr ImU32 danger_colour = IM_COL32(255, 95, 85, 255);
inline constexpr ImU32 warning_colour = IM_COL32(245, 205, 80, 255);
inline constexpr ImU32 good_colour = IM_COL32(110, 215, 130, 255);
inline constexpr ImU32 plain_colour = IM_COL32(232, 235, 240, 255);
inline constexpr ImU32 quiet_colour = IM_COL32(150, 158, 172, 255);

inline ImVec2 im(glm::vec2 point) {
    return {point.x, point.y};
}

inline glm::vec2 vec(ImVec2 point) {
    return {point.x, point.y};
}

/// A length in heights of the font, which follows the display's scaling.
inline float em(float heights) {
    return heights * ImGui::GetFontSize();
}

/// A length in pixels of a display with no scaling.
inline float dp(float pixels) {
    return em(pixels / app::usual_font_pixels);
}

ImU32 faded(ImU32 colour, float opacity);

void show_text(std::string_view text, ImU32 colour = plain_colour);
/// Wrapped at the window's edge.
void show_paragraph(std::string_view text, ImU32 colour = plain_colour);
void show_heading(std::string_view text);
/// For the last item, once the pointer has rested on it.
void show_tip(std::string_view text);

/// A key of the file as a label: "on_start" gives "On start".
std::string name_of_key(std::string_view key);
/// Starts a row with a field's name. The next widget fills the rest of it.
void begin_row(std::string_view key, std::string_view help = {});

/// A line of a list. It needs an id of its own to be pushed.
bool list_row(std::string_view text, bool selected, ImU32 colour = plain_colour);
/// As ImGui::BeginCombo.
bool begin_choices(const char* id, std::string_view shown, ImU32 colour = plain_colour);
/// A button that is lit while `on`.
bool lit_button(const char* label, bool on, glm::vec2 size = {});

/// Draws a texture whose row 0 is the bottom.
void draw_texture(std::uint32_t texture, glm::vec2 low, glm::vec2 high);

bool enter_pressed();

}  // namespace shamble::editor
