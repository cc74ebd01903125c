#pragma once

#include <array>
#include <glm/glm.hpp>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "core/geometry.hpp"
#include "gpu/texture.hpp"

struct ImDrawList;
struct ImFont;
struct ImFontAtlas;

namespace shamble::ui {

/// sRGB, and opacity.
using Colour = glm::vec4;

namespace palette {
inline constexpr Colour bone{0.95F, 0.93F, 0.88F, 1.0F};
inline constexpr Colour ash{0.66F, 0.68F, 0.72F, 1.0F};
inline constexpr Colour ink{0.02F, 0.025F, 0.04F, 1.0F};
inline constexpr Colour amber{1.0F, 0.66F, 0.2F, 1.0F};
inline constexpr Colour blood{0.9F, 0.16F, 0.13F, 1.0F};
inline constexpr Colour signal{0.42F, 0.95F, 0.55F, 1.0F};  ///< objectives and help
inline constexpr Colour frost{0.5F, 0.8F, 1.0F, 1.0F};
}  // namespace palette

inline Colour faded(Colour colour, float opacity) {
    return {glm::vec3(colour), colour.a * glm::clamp(opacity, 0.0F, 1.0F)};
}

enum class TextStyle : std::uint8_t { label, note, speech, body, heading, banner, title };

/// The share of a text's width that lies left of its anchor.
namespace align {
inline constexpr float left = 0.0F;
inline constexpr float centre = 0.5F;
inline constexpr float right = 1.0F;
}  // namespace align

/// Draws text and shapes over the picture, under ImGui's windows. Its units are pixels of a 1280x720 window,
/// from the top left; another window has at least as many each way.
class Canvas {
public:
    Canvas();
    ~Canvas();

    /// Once in each ImGui frame, before any drawing.
    void begin();

    glm::vec2 size() const { return size_; }
    glm::vec2 pointer() const;

    /// `anchor` is half way up the line. Returns the width.
    float text(glm::vec2 anchor, std::string_view words, TextStyle type, Colour colour,
               float alignment = align::left);
    float width_of(std::string_view words, TextStyle type) const;
    /// Wrapped lines. Returns their height.
    float paragraph(glm::vec2 corner, float width, std::string_view words, Colour colour,
                    TextStyle type = TextStyle::note);
    float height_of(std::string_view words, float width, TextStyle type) const;
    /// A key's name on a cap. Returns the width.
    float key(glm::vec2 anchor, std::string_view name, float alignment = align::left, float opacity = 1.0F);
    float width_of_key(std::string_view name) const;

    void box(glm::vec2 corner, glm::vec2 extent, Colour colour, float rounding = 0.0F);
    /// Blends from `first` at the left, or the top, to `last`.
    void gradient(glm::vec2 corner, glm::vec2 extent, Colour first, Colour last, bool downwards = false);
    /// A box that is filled from the left by `share`.
    void bar(glm::vec2 corner, glm::vec2 extent, float share, Colour colour);
    void line(glm::vec2 from, glm::vec2 to, float thickness, Colour colour);
    void disc(glm::vec2 centre, float radius, Colour colour);
    /// Radians run clockwise from the right.
    void arc(glm::vec2 centre, float radius, float from, float to, float thickness, Colour colour);
    /// Convex, and clockwise.
    void polygon(std::span<const glm::vec2> corners, Colour colour);
    /// A disc of a texture, whose coordinates are `middle` + `across` * (offset from the centre).
    void textured_disc(glm::vec2 centre, float radius, const gpu::Texture& texture, glm::vec2 middle,
                       const glm::mat2& across);

private:
    void load_fonts();
    void glyphs(glm::vec2 corner, std::string_view words, TextStyle type, Colour colour, float wrap_width);

    ImDrawList* list_ = nullptr;
    glm::vec2 size_{0.0F};
    float scale_ = 1.0F;       ///< window units in one of ours
    float font_scale_ = 0.0F;  ///< pixels in one of ours, when the fonts were made
    std::unique_ptr<ImFontAtlas> atlas_;
    std::array<ImFont*, 7> fonts_{};
    gpu::Texture atlas_texture_;
};

/// Such as "12,345".
std::string grouped(std::uint64_t number);
/// With "…" for what follows so many characters.
std::string shortened(std::string_view text, int characters);
/// Such as "1:05".
std::string clock_text(int seconds);

}  // namespace shamble::ui
