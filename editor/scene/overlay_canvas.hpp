#pragma once

#include "editor/panels/symbols.hpp"
#include "editor/panels/widgets.hpp"
#include "editor/scene/editor_camera.hpp"

namespace shamble::editor {

/// Draws things of the world flat over its picture, in the current ImGui window.
class OverlayCanvas {
public:
    static constexpr ImU32 shade = IM_COL32(10, 12, 16, 215);

    explicit OverlayCanvas(const EditorCamera& camera) : camera_(camera) {}

    /// From farther off, names would hide the level.
    bool is_near() const { return dp(camera_.pixel()) < 0.09F; }
    /// Likewise badges.
    bool is_distant() const { return dp(camera_.pixel()) > 0.3F; }

    std::optional<glm::vec2> visible_pixel(glm::vec3 point) const;
    void line(glm::vec3 from, glm::vec3 to, ImU32 colour, float width);
    void ring(glm::vec3 centre, float radius, ImU32 colour, float width);
    void outline(const PartFootprint& shape, ImU32 colour, float width);
    void fill(const PartFootprint& box, ImU32 colour);
    /// Centred below a pixel.
    void caption(glm::vec2 pixel, const std::string& text, ImU32 colour);
    void badge(glm::vec3 point, Tool symbol, ImU32 colour, const std::string& name);

protected:
    const EditorCamera& camera_;
    ImDrawList& list_ = *ImGui::GetWindowDrawList();
};

}  // namespace shamble::editor
