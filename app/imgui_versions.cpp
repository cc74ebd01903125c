#include "app/imgui_versions.hpp"

#include <array>

#if __has_include(<imgui_freetype.h>)
#include <imgui_freetype.h>
#endif

#if IMGUI_VERSION_NUM < 18600 || (IMGUI_VERSION_NUM >= 18700 && IMGUI_VERSION_NUM < 19000)
#error "Shamble needs Dear ImGui 1.86, or 1.90 or later"
#endif

namespace shamble::app {

ImTextureID imgui_texture(std::uint32_t gl_name) {
#if IMGUI_VERSION_NUM < 19131
    return reinterpret_cast<ImTextureID>(std::uintptr_t{gl_name});
#else
    return gl_name;
#endif
}

bool is_any_key_down() {
    for (int key = GLFW_KEY_SPACE; key <= GLFW_KEY_LAST; ++key) {
        if (is_key_down(key)) {
            return true;
        }
    }
    return false;
}

#if IMGUI_VERSION_NUM < 19000

bool is_key_down(int key) {
    return ImGui::IsKeyDown(key);
}

bool is_key_pressed(int key, bool repeats) {
    return ImGui::IsKeyPressed(key, repeats);
}

void discard_imgui_input() {
    ImGui::GetIO().ClearInputCharacters();
}

void set_imgui_input(const Input::Buttons& down, glm::vec2 pointer, float wheel) {
    ImGuiIO& io = ImGui::GetIO();
    io.MousePos = {pointer.x, pointer.y};
    io.MouseWheel = wheel;
    io.MouseWheelH = 0.0F;
    for (int button = 0; button < ImGuiMouseButton_COUNT; ++button) {
        io.MouseDown[button] = down[button];
    }
    for (int key = GLFW_KEY_SPACE; key <= GLFW_KEY_LAST; ++key) {
        io.KeysDown[key] = down[key];
    }
    io.KeyCtrl = down[GLFW_KEY_LEFT_CONTROL] || down[GLFW_KEY_RIGHT_CONTROL];
    io.KeyShift = down[GLFW_KEY_LEFT_SHIFT] || down[GLFW_KEY_RIGHT_SHIFT];
    io.KeyAlt = down[GLFW_KEY_LEFT_ALT] || down[GLFW_KEY_RIGHT_ALT];
    io.KeySuper = false;
}

#else

namespace {

/// Keys that both libraries number in the same order.
struct KeyRun {
    int first;
    int last;
    ImGuiKey first_in_imgui;
};

constexpr std::array key_runs{
    KeyRun{GLFW_KEY_SPACE, GLFW_KEY_SPACE, ImGuiKey_Space},
    KeyRun{GLFW_KEY_APOSTROPHE, GLFW_KEY_APOSTROPHE, ImGuiKey_Apostrophe},
    KeyRun{GLFW_KEY_COMMA, GLFW_KEY_SLASH, ImGuiKey_Comma},
    KeyRun{GLFW_KEY_0, GLFW_KEY_9, ImGuiKey_0},
    KeyRun{GLFW_KEY_SEMICOLON, GLFW_KEY_SEMICOLON, ImGuiKey_Semicolon},
    KeyRun{GLFW_KEY_EQUAL, GLFW_KEY_EQUAL, ImGuiKey_Equal},
    KeyRun{GLFW_KEY_A, GLFW_KEY_Z, ImGuiKey_A},
    KeyRun{GLFW_KEY_LEFT_BRACKET, GLFW_KEY_RIGHT_BRACKET, ImGuiKey_LeftBracket},
    KeyRun{GLFW_KEY_GRAVE_ACCENT, GLFW_KEY_GRAVE_ACCENT, ImGuiKey_GraveAccent},
    KeyRun{GLFW_KEY_ESCAPE, GLFW_KEY_ESCAPE, ImGuiKey_Escape},
    KeyRun{GLFW_KEY_ENTER, GLFW_KEY_ENTER, ImGuiKey_Enter},
    KeyRun{GLFW_KEY_TAB, GLFW_KEY_TAB, ImGuiKey_Tab},
    KeyRun{GLFW_KEY_BACKSPACE, GLFW_KEY_BACKSPACE, ImGuiKey_Backspace},
    KeyRun{GLFW_KEY_INSERT, GLFW_KEY_DELETE, ImGuiKey_Insert},
    KeyRun{GLFW_KEY_RIGHT, GLFW_KEY_RIGHT, ImGuiKey_RightArrow},
    KeyRun{GLFW_KEY_LEFT, GLFW_KEY_LEFT, ImGuiKey_LeftArrow},
    KeyRun{GLFW_KEY_DOWN, GLFW_KEY_DOWN, ImGuiKey_DownArrow},
    KeyRun{GLFW_KEY_UP, GLFW_KEY_UP, ImGuiKey_UpArrow},
    KeyRun{GLFW_KEY_PAGE_UP, GLFW_KEY_END, ImGuiKey_PageUp},
    KeyRun{GLFW_KEY_F1, GLFW_KEY_F12, ImGuiKey_F1},
    KeyRun{GLFW_KEY_KP_0, GLFW_KEY_KP_EQUAL, ImGuiKey_Keypad0},
};

/// ImGuiKey_None for the modifiers, and for keys such as Pause that no interface uses.
ImGuiKey imgui_key(int key) {
    for (const KeyRun& run : key_runs) {
        if (key >= run.first && key <= run.last) {
            return static_cast<ImGuiKey>(run.first_in_imgui + (key - run.first));
        }
    }
    return ImGuiKey_None;
}

}  // namespace

bool is_key_down(int key) {
    return imgui_key(key) != ImGuiKey_None && ImGui::IsKeyDown(imgui_key(key));
}

bool is_key_pressed(int key, bool repeats) {
    return imgui_key(key) != ImGuiKey_None && ImGui::IsKeyPressed(imgui_key(key), repeats);
}

void discard_imgui_input() {
    ImGui::GetIO().ClearEventsQueue();
}

void set_imgui_input(const Input::Buttons& down, glm::vec2 pointer, float wheel) {
    ImGuiIO& io = ImGui::GetIO();
    io.ConfigInputTrickleEventQueue = false;  // All of this is for one frame.
    io.AddFocusEvent(true);                   // The event that says so may have been discarded.
    io.AddMousePosEvent(pointer.x, pointer.y);
    io.AddMouseWheelEvent(0.0F, wheel);
    for (int button = 0; button < ImGuiMouseButton_COUNT; ++button) {
        io.AddMouseButtonEvent(button, down[button]);
    }
    for (int key = GLFW_KEY_SPACE; key <= GLFW_KEY_LAST; ++key) {
        io.AddKeyEvent(imgui_key(key), down[key]);
    }
    io.AddKeyEvent(ImGuiMod_Ctrl, down[GLFW_KEY_LEFT_CONTROL] || down[GLFW_KEY_RIGHT_CONTROL]);
    io.AddKeyEvent(ImGuiMod_Shift, down[GLFW_KEY_LEFT_SHIFT] || down[GLFW_KEY_RIGHT_SHIFT]);
    io.AddKeyEvent(ImGuiMod_Alt, down[GLFW_KEY_LEFT_ALT] || down[GLFW_KEY_RIGHT_ALT]);
    io.AddKeyEvent(ImGuiMod_Super, false);
}

#endif

void hint_lightly([[maybe_unused]] ImFontAtlas& atlas) {
#if __has_include(<imgui_freetype.h>) && IMGUI_VERSION_NUM < 19200
    atlas.FontBuilderIO = ImGuiFreeType::GetBuilderForFreeType();
    atlas.FontBuilderFlags = ImGuiFreeTypeBuilderFlags_LightHinting;
#elif __has_include(<imgui_freetype.h>)
    atlas.SetFontLoader(ImGuiFreeType::GetFontLoader());
    atlas.FontLoaderFlags = ImGuiFreeTypeLoaderFlags_LightHinting;
#endif
}

void set_imgui_font(const char* file, const ImWchar* glyph_ranges, float pixels, float density) {
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
#if IMGUI_VERSION_NUM < 19200
    const bool has_texture = atlas.IsBuilt();  // Otherwise the first frame makes it.
    atlas.Clear();
    hint_lightly(atlas);
    atlas.AddFontFromFileTTF(file, pixels, nullptr, glyph_ranges);
    ImGui::GetIO().FontGlobalScale = 1.0F / density;
    if (has_texture) {
        ImGui_ImplOpenGL3_DestroyFontsTexture();
        ImGui_ImplOpenGL3_CreateFontsTexture();
    }
#else
    if (atlas.Fonts.empty()) {  // It draws glyphs at whatever size and density a frame needs.
        hint_lightly(atlas);
        atlas.AddFontFromFileTTF(file, pixels / density, nullptr, glyph_ranges);
    }
    ImGui::GetStyle().FontSizeBase = pixels / density;
#endif
}

void set_tracking(ImFontConfig& config, float pixels) {
#if IMGUI_VERSION_NUM < 19190
    config.GlyphExtraSpacing.x = pixels;
#else
    config.GlyphExtraAdvanceX = pixels;
#endif
}

void freeze_glyphs([[maybe_unused]] ImFontAtlas& atlas) {
#if IMGUI_VERSION_NUM >= 19200
    for (ImFont* font : atlas.Fonts) {
        font->Flags |= ImFontFlags_NoLoadGlyphs | ImFontFlags_LockBakedSizes;
    }
#endif
}

float size_of(const ImFont& font) {
#if IMGUI_VERSION_NUM < 19200
    return font.FontSize;
#else
    return font.LegacySize;
#endif
}

}  // namespace shamble::app
