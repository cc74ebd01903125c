#pragma once

#include <optional>

#include "editor/model/picking.hpp"
#include "render/camera.hpp"

namespace shamble::editor {

/// The editor's camera: straight down with north at the top, or in orbit round a point on the ground.
/// Pixels are the window's, from its top left.
class EditorCamera {
public:
    Rectangle viewport{{0.0F, 0.0F}, {1.0F, 1.0F}};
    bool from_above = true;

    render::Camera render_camera() const;
    glm::vec2 target() const { return framing_.target; }
    /// Metres a pixel at the target.
    float pixel() const { return framing_.span / viewport.size().y; }

    PickRay ray_through(glm::vec2 pixel) const;
    /// Nothing for a point behind the camera.
    std::optional<glm::vec2> pixel_of(glm::vec3 point) const;
    /// The part of a line that is before the camera.
    std::optional<std::pair<glm::vec2, glm::vec2>> pixels_of(glm::vec3 from, glm::vec3 to) const;

    void shift(glm::vec2 metres);
    /// The ground under one pixel comes under the other.
    void pan(glm::vec2 from, glm::vec2 to);
    /// The ground under the pixel stays there.
    void zoom(glm::vec2 pixel, float notches);
    void orbit(glm::vec2 pixels);
    /// Takes the place of a camera that is given by two points.
    void look(glm::vec3 from, glm::vec3 at);

    /// Sets off to where all of an area is in view.
    void fly_to(const Rectangle& area);
    bool flying() const { return goal_.has_value(); }
    void advance(float seconds);
    void arrive();

    bool operator==(const EditorCamera&) const = default;

private:
    struct Framing {
        glm::vec2 target{0.0F};
        float span = 40.0F;  ///< metres from the bottom of the picture to its top, at the target

        bool operator==(const Framing&) const = default;
    };

    glm::vec2 project(const render::Camera& camera, glm::vec3 point) const;

    Framing framing_;
    std::optional<Framing> goal_;
    float phi_ = 0.85F;
    float theta_ = -0.5F * pi - 0.35F;
};

}  // namespace shamble::editor
