#include "editor/panels/symbols.hpp"

#include <algorithm>

namespace shamble::editor {
namespace {

/// Strokes, between spaces, on a grid from 0 at the top left to 8. A stroke is its points' digits, x then y,
/// or "o" and a circle's x, y and radius.
constexpr std::array<std::string_view, tool_count> symbol_strokes{
    "1017355867447410",                              // select
    "370701818757",                                  // room
    "0181870701 0484 4144 2427 6467",                // wall
    "1810707818 3233 5253 3536 5556",                // block
    "0424 6484 2226 6266 4042 4345 4648",            // opening
    "0080880800 4048 0484",                          // floor
    "0888 18107078 4048 3435 5455",                  // door
    "40828648060240 024482 4448",                    // prop
    "o442 4041 4748 0414 7484 1122 7162 1726 7766",  // light
    "03235158250503 627466",                         // sound
    "o242 4484 6466 8486",                           // pickup
    "o422 181635557678",                             // person
    "50154538734350",                                // trigger
    "020020 608082 868868 280806 2266 6226",         // spawn area
    "28207224",                                      // start
    "o444 3236 5256 3454",                           // rescue
    "0383850503 1518 7578",                          // platform
    "0806262444426260808808",                        // ramp
    "1118 4148 7178 0383 0686",                      // fence
    "300008888050 3353553533",                       // quarter
    "2826060220608286666828 o231 o631 4748",         // horde
};

}  // namespace

ImU32 colour_of(PartKind kind) {
    switch (kind) {
        case PartKind::start:
        case PartKind::rescue:
            return good_colour;
        case PartKind::outer_line:
        case PartKind::inner_line:
            return IM_COL32(190, 255, 90, 255);
        case PartKind::door:
            return IM_COL32(240, 190, 130, 255);
        case PartKind::light:
            return IM_COL32(255, 235, 130, 255);
        case PartKind::sound:
            return IM_COL32(200, 165, 255, 255);
        case PartKind::pickup:
            return IM_COL32(120, 235, 215, 255);
        case PartKind::person:
            return IM_COL32(255, 160, 205, 255);
        case PartKind::trigger:
            return IM_COL32(100, 190, 255, 255);
        case PartKind::spawn_area:
            return danger_colour;
        default:
            return plain_colour;
    }
}

Tool tool_for(PartKind kind) {
    if (kind == PartKind::inner_line) {
        return Tool::quarter;
    }
    if (kind == PartKind::ground_shape) {
        return Tool::floor;
    }
    for (std::size_t index = 0; index < tool_count; ++index) {
        if (traits_of(static_cast<Tool>(index)).makes == kind) {
            return static_cast<Tool>(index);
        }
    }
    return Tool::select;
}

void draw_symbol(ImDrawList& list, Tool tool, glm::vec2 centre, float radius, ImU32 colour) {
    const float unit = radius / 4.0F;
    const float width = std::max(0.16F * radius, 1.2F);
    const auto point = [&](std::string_view digits) {
        return im(centre + unit * glm::vec2(digits[0] - '4', digits[1] - '4'));
    };
    for (std::string_view rest = symbol_strokes.at(static_cast<std::size_t>(tool)); !rest.empty();) {
        std::string_view stroke = rest.substr(0, rest.find(' '));
        rest.remove_prefix(std::min(stroke.size() + 1, rest.size()));
        if (stroke[0] == 'o') {
            list.AddCircle(point(stroke.substr(1)), unit * static_cast<float>(stroke[3] - '0'), colour, 16,
                           width);
            continue;
        }
        for (; stroke.size() >= 2; stroke.remove_prefix(2)) {
            list.PathLineTo(point(stroke));
        }
        list.PathStroke(colour, ImDrawFlags_None, width);
    }
}

void draw_warning(ImDrawList& list, glm::vec2 centre, float radius, bool fatal) {
    const auto at = [&](float x, float y) { return im(centre + radius * glm::vec2(x, y)); };
    list.AddTriangleFilled(at(0.0F, -1.0F), at(1.05F, 0.85F), at(-1.05F, 0.85F),
                           fatal ? danger_colour : warning_colour);
    list.AddRectFilled(at(-0.11F, -0.4F), at(0.11F, 0.25F), IM_COL32_BLACK);
    list.AddRectFilled(at(-0.11F, 0.42F), at(0.11F, 0.65F), IM_COL32_BLACK);
}

}  // namespace shamble::editor
