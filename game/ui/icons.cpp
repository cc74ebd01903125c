#include "game/ui/icons.hpp"

#include <cmath>
#include <vector>
#include "core/geometry.hpp"

namespace shamble::ui {
namespace {

/// Draws in a square from -1 to 1, with y down.
struct IconPen {
    Canvas& canvas;
    glm::vec2 centre;
    float radius;
    Colour colour;

    glm::vec2 at(glm::vec2 point) const { return centre + radius * point; }
    void line(glm::vec2 from, glm::vec2 to, float width) const {
        canvas.line(at(from), at(to), width * radius, colour);
    }
    void disc(glm::vec2 middle, float size) const { canvas.disc(at(middle), size * radius, colour); }
    void arc(glm::vec2 middle, float size, float from, float to) const {
        canvas.arc(at(middle), size * radius, from * pi, to * pi, 0.16F * radius, colour);
    }
    void shape(std::vector<glm::vec2> corners) const {
        for (glm::vec2& corner : corners) {
            corner = at(corner);
        }
        canvas.polygon(corners, colour);
    }
};

void draw_weapon_icon(const IconPen& pen, Icon icon) {
    switch (icon) {
        case Icon::gun:
            pen.line({-0.9F, -0.4F}, {1.0F, -0.4F}, 0.44F);
            pen.shape({{-0.72F, -0.2F}, {-0.18F, -0.2F}, {-0.42F, 0.78F}, {-0.98F, 0.78F}});
            pen.arc({-0.12F, -0.16F}, 0.36F, 0.0F, 0.6F);
            break;
        case Icon::bomb:
            pen.disc({-0.12F, 0.24F}, 0.7F);
            pen.line({0.2F, -0.24F}, {0.42F, -0.56F}, 0.42F);
            pen.arc({0.76F, -0.5F}, 0.34F, 1.1F, 1.8F);
            break;
        case Icon::flame:
            pen.shape({{0.1F, -1.0F},
                       {0.6F, -0.15F},
                       {0.7F, 0.35F},
                       {0.5F, 0.78F},
                       {0.0F, 0.98F},
                       {-0.45F, 0.5F},
                       {-0.35F, -0.25F}});
            pen.shape({{-0.66F, -0.45F}, {0.1F, 0.3F}, {0.0F, 0.98F}, {-0.52F, 0.78F}, {-0.72F, 0.3F}});
            break;
        case Icon::snowflake:
            for (int arm = 0; arm < 6; ++arm) {
                const glm::vec2 out(std::sin(static_cast<float>(arm) * pi / 3),
                                    std::cos(static_cast<float>(arm) * pi / 3));
                pen.line({0.0F, 0.0F}, out, 0.15F);
                pen.line(0.52F * out, 0.78F * out + 0.28F * left_of(out), 0.12F);
                pen.line(0.52F * out, 0.78F * out - 0.28F * left_of(out), 0.12F);
            }
            break;
        case Icon::eye:
            pen.arc({0.0F, 0.55F}, 1.12F, 1.16F, 1.84F);
            pen.arc({0.0F, -0.55F}, 1.12F, 0.16F, 0.84F);
            pen.disc({0.0F, 0.0F}, 0.33F);
            break;
        default:
            break;
    }
}

}  // namespace

void draw_icon(Canvas& canvas, Icon icon, glm::vec2 centre, float radius, Colour colour) {
    const IconPen pen{canvas, centre, radius, colour};
    switch (icon) {
        case Icon::cross:
            pen.line({-0.85F, 0.0F}, {0.85F, 0.0F}, 0.6F);
            pen.line({0.0F, -0.85F}, {0.0F, 0.85F}, 0.6F);
            break;
        case Icon::torch:
            pen.line({-1.0F, 0.0F}, {0.2F, 0.0F}, 0.5F);
            pen.shape({{0.2F, -0.25F},
                       {0.6F, -0.55F},
                       {0.95F, -0.55F},
                       {0.95F, 0.55F},
                       {0.6F, 0.55F},
                       {0.2F, 0.25F}});
            break;
        case Icon::goggles:
            pen.arc({-0.56F, 0.0F}, 0.45F, 0.0F, 2.0F);
            pen.arc({0.56F, 0.0F}, 0.45F, 0.0F, 2.0F);
            pen.line({-0.2F, -0.15F}, {0.2F, -0.15F}, 0.2F);
            break;
        case Icon::key:
            pen.arc({-0.55F, 0.0F}, 0.38F, 0.0F, 2.0F);
            pen.line({-0.2F, 0.0F}, {1.0F, 0.0F}, 0.2F);
            pen.line({0.55F, 0.0F}, {0.55F, 0.4F}, 0.2F);
            pen.line({0.9F, 0.0F}, {0.9F, 0.5F}, 0.2F);
            break;
        case Icon::bat:
            pen.shape({{0.6F, -0.95F}, {0.95F, -0.6F}, {-0.8F, 0.95F}, {-0.95F, 0.8F}});
            pen.disc({0.77F, -0.77F}, 0.25F);
            break;
        case Icon::diamond:
            pen.shape({{0.0F, -1.0F}, {0.8F, 0.0F}, {0.0F, 1.0F}, {-0.8F, 0.0F}});
            break;
        default:
            draw_weapon_icon(pen, icon);
    }
}

}  // namespace shamble::ui
