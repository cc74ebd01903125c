// All that differs between the versions of Dear ImGui that systems have: 1.86, and 1.90 to 1.92. Include it
// in place of the back ends' headers. Keys are named by GLFW_KEY_*.
#pragma once

#include <glad/gl.h>
// The loader comes first, so that GLFW includes no other OpenGL header.
#include <GLFW/glfw3.h>
#include <imgui.h>

#include <cstdint>

#include "app/input.hpp"

#if __has_include(<backends/imgui_impl_glfw.h>)
#include <backends/imgui_impl_glfw.h>
#include <backends/imgui_impl_opengl3.h>
#else
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>
#endif

namespace shamble::app {

ImTextureID imgui_texture(std::uint32_t gl_name);

bool is_key_down(int key);
bool is_key_pressed(int key, bool repeats = true);
bool is_any_key_down();

/// Drops what the back end has gathered for the next frame.
void discard_imgui_input();
/// The state of the devices in the next frame.
void set_imgui_input(const Input::Buttons& down, glm::vec2 pointer, float wheel);

/// Has an atlas draw its glyphs with light hinting, where ImGui was built with FreeType.
void hint_lightly(ImFontAtlas& atlas);
/// Gives the window's context its one font, or that font a new size, between frames. It is `pixels` high, of
/// which a unit has `density`.
void set_imgui_font(const char* file, const ImWchar* glyph_ranges, float pixels, float density);
void set_tracking(ImFontConfig& config, float pixels);
/// For an atlas whose texture is made once: text of another size then scales the glyphs that it has.
void freeze_glyphs(ImFontAtlas& atlas);
/// The size at which a font was added, in pixels.
float size_of(const ImFont& font);

}  // namespace shamble::app
