#include "editor/scene/overlay_canvas.hpp"

namespace shamble::editor {

std::optional<glm::vec2> OverlayCanvas::visible_pixel(glm::vec3 point) const {
    constexpr float margin = 60.0F;
    const std::optional<glm::vec2> pixel = camera_.pixel_of(point);
    return pixel &&
                   glm::clamp(*pixel, camera_.viewport.low - margin, camera_.viewport.high + margin) == *pixel
               ? pixel
               : std::nullopt;
}

void OverlayCanvas::line(glm::vec3 from, glm::vec3 to, ImU32 colour, float width) {
    if (const auto pixels = camera_.pixels_of(from, to)) {
        list_.AddLine(im(pixels->first), im(pixels->second), colour, std::max(dp(width), 1.0F));
    }
}

void OverlayCanvas::ring(glm::vec3 centre, float radius, ImU32 colour, float width) {
    constexpr int step = 10;
    const auto at = [&](int degrees) {
        return centre + glm::vec3(radius * direction_of_degrees(static_cast<float>(degrees)), 0.0F);
    };
    for (int degrees = 0; degrees < 360; degrees += step) {
        line(at(degrees), at(degrees + step), colour, width);
    }
}

void OverlayCanvas::outline(const PartFootprint& shape, ImU32 colour, float width) {
    if (shape.points.size() == 1) {
        ring({shape.points[0], shape.bottom},
             std::max(shape.radius, dp(is_distant() ? 5.0F : 14.0F) * camera_.pixel()), colour, width);
        return;
    }
    const bool upright = shape.top > shape.bottom && !camera_.from_above;
    for (std::size_t index = 0; index < shape.points.size(); ++index) {
        const glm::vec2 point = shape.points[index];
        const glm::vec2 next = shape.points[(index + 1) % shape.points.size()];
        const bool has_side = shape.closed || index + 1 < shape.points.size();
        if (has_side) {
            line({point, shape.bottom}, {next, shape.bottom}, colour, width);
        }
        if (upright) {
            line({point, shape.bottom}, {point, shape.top}, faded(colour, 0.5F), 1.0F);
            line({point, shape.top}, {has_side ? next : point, shape.top}, faded(colour, 0.5F), 1.0F);
        }
    }
}

void OverlayCanvas::fill(const PartFootprint& box, ImU32 colour) {
    std::vector<ImVec2> corners;
    for (const glm::vec2 point : box.points) {
        if (const std::optional<glm::vec2> pixel = camera_.pixel_of({point, 0.0F})) {
            corners.insert(corners.begin(), im(*pixel));  // ImGui wants them clockwise.
        }
    }
    if (corners.size() == 4) {
        list_.AddConvexPolyFilled(corners.data(), 4, colour);
    }
}

void OverlayCanvas::caption(glm::vec2 pixel, const std::string& text, ImU32 colour) {
    const float size = 0.85F * ImGui::GetFontSize();
    const glm::vec2 extent = vec(ImGui::GetFont()->CalcTextSizeA(size, FLT_MAX, 0.0F, text.c_str()));
    const glm::vec2 corner = glm::round(pixel - glm::vec2(0.5F * extent.x, 0.0F));
    const glm::vec2 padding(dp(4.0F), dp(1.0F));
    list_.AddRectFilled(im(corner - padding), im(corner + extent + padding), shade, 3.0F);
    list_.AddText(nullptr, size, im(corner), colour, text.c_str());
}

void OverlayCanvas::badge(glm::vec3 point, Tool symbol, ImU32 colour, const std::string& name) {
    if (const std::optional<glm::vec2> pixel = visible_pixel(point)) {
        if (is_distant() && symbol != Tool::start && symbol != Tool::rescue && symbol != Tool::horde) {
            return list_.AddCircleFilled(im(*pixel), dp(2.0F), colour);
        }
        const float radius = (is_near() ? 0.62F : 0.45F) * ImGui::GetFontSize();
        list_.AddCircleFilled(im(*pixel), radius, shade);
        draw_symbol(list_, symbol, *pixel, 0.68F * radius, colour);
        if (is_near() && !name.empty()) {
            caption(*pixel + glm::vec2(0.0F, radius + 3.0F), name, colour);
        }
    }
}

}  // namespace shamble::editor
