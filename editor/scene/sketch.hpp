#pragma once

#include "editor/panels/symbols.hpp"
#include "editor/scene/eye.hpp"

namespace shamble::editor {

/// Draws things of the world flat over its picture, in the current ImGui window.
class Sketch {
public:
    static constexpr ImU32 shade = IM_COL32(10, 12, 16, 215);

    explicit Sketch(const Eye& eye) : eye_(eye) {}

    /// From farther off, names would hide the level.
    bool is_near() const { return eye_.pixel() < 0.09F; }
    /// Likewise badges.
    bool is_distant() const { return eye_.pixel() > 0.3F; }

    std::optional<glm::vec2> visible_pixel(glm::vec3 point) const;
    void line(glm::vec3 from, glm::vec3 to, ImU32 colour, float width);
    void ring(glm::vec3 centre, float radius, ImU32 colour, float width);
    void outline(const Footprint& shape, ImU32 colour, float width);
    void fill(const Footprint& box, ImU32 colour);
    /// Centred below a pixel.
    void caption(glm::vec2 pixel, const std::string& text, ImU32 colour);
    void badge(glm::vec3 point, Tool symbol, ImU32 colour, const std::string& name);

protected:
    const Eye& eye_;
    ImDrawList& list_ = *ImGui::GetWindowDrawList();
};

}  // namespace shamble::editor
