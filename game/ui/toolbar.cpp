#include "game/ui/toolbar.hpp"

#include <fmt/format.h>

#include "game/ui/overhead_marks.hpp"
#include "game/ui/page.hpp"
#include "game/ui/tool_icons.hpp"

namespace shamble::ui {
namespace {

constexpr glm::vec2 tool_slot{84.0F, 74.0F};
constexpr float tool_gap = 4.0F;
constexpr float legend_height = 36.0F;

glm::vec2 slot_corner(glm::vec2 canvas_size, std::size_t tools, std::size_t slot) {
    const float from_middle = static_cast<float>(slot) - 0.5F * static_cast<float>(tools);
    return {0.5F * (canvas_size.x + tool_gap) + from_middle * (tool_slot.x + tool_gap),
            canvas_size.y - legend_height - tool_slot.y};
}

void draw_slot(Canvas& canvas, const HudView& view, glm::vec2 corner, rules::Tool tool, bool chosen) {
    const int price = rules::price_of(view.world, tool);
    const bool too_dear = price > view.world.toolbox.supplies.value_or(price);
    const Colour colour = chosen ? palette::ink : faded(palette::bone, too_dear ? 0.45F : 0.95F);
    const glm::vec2 top = corner + glm::vec2(0.5F * tool_slot.x, 0.0F);
    canvas.box(corner, tool_slot, chosen ? palette::amber : faded(palette::ink, 0.8F), 5.0F);
    draw_icon(canvas, rules::row(icons::tools, tool), top + glm::vec2(0.0F, price > 0 ? 21.0F : 28.0F),
              price > 0 ? 15.0F : 18.0F, colour);
    // A long title is cut to its last word.
    std::string_view title = rules::row_of(tool).title;
    if (canvas.width_of(title, TextStyle::label) > tool_slot.x - 2.0F) {
        title.remove_prefix(title.rfind(' ') + 1);
    }
    canvas.text(top + glm::vec2(0.0F, price > 0 ? 46.0F : 60.0F), capitalised(std::string(title)),
                TextStyle::label, colour, align::centre);
    if (price > 0) {
        canvas.text(top + glm::vec2(0.0F, 63.0F), grouped(price), TextStyle::note,
                    chosen ? palette::ink : (too_dear ? palette::blood : palette::amber), align::centre);
    }
}

void draw_legend(Canvas& canvas, const HudView& view) {
    using Entry = std::pair<std::string, std::string_view>;
    const std::string down = view.button_for(input::Action::overhead);
    const std::vector<Entry> entries = view.device == input::DeviceKind::gamepad
                                           ? std::vector<Entry>{{"A", "Use"},
                                                                {"LB RB", "Tool"},
                                                                {"Left stick", "Move"},
                                                                {"Right stick", "Turn and zoom"},
                                                                {down, "Back to your feet"}}
                                           : std::vector<Entry>{{"Left click", "Use"},
                                                                {"Right drag", "Move"},
                                                                {"Middle drag", "Turn"},
                                                                {"Wheel", "Zoom"},
                                                                {down, "Back to your feet"}};
    constexpr float after_key = 7.0F;
    constexpr float between = 24.0F;
    float width = -between;
    for (const auto& [key, meaning] : entries) {
        width += canvas.width_of_key(key) + after_key + canvas.width_of(meaning, TextStyle::note) + between;
    }
    glm::vec2 pen(0.5F * (canvas.size().x - width), canvas.size().y - 0.5F * legend_height);
    for (const auto& [key, meaning] : entries) {
        pen.x += canvas.key(pen, key, align::left, 0.7F) + after_key;
        pen.x += canvas.text(pen, meaning, TextStyle::note, palette::bone) + between;
    }
}

}  // namespace

std::optional<std::size_t> tool_slot_at(glm::vec2 canvas_size, std::size_t tools, glm::vec2 point) {
    for (std::size_t slot = 0; slot < tools; ++slot) {
        const glm::vec2 corner = slot_corner(canvas_size, tools, slot);
        if (Rectangle{corner - 0.5F * tool_gap, corner + tool_slot + 0.5F * tool_gap}.contains(point)) {
            return slot;
        }
    }
    return std::nullopt;
}

void draw_toolbar(Canvas& canvas, const HudView& view, std::size_t chosen, glm::vec2 pointer) {
    const std::span<const rules::Tool> tools = view.world.toolbox.tools;
    const glm::vec2 size = canvas.size();
    canvas.gradient({0.0F, size.y - toolbar_height}, {size.x, toolbar_height}, faded(palette::ink, 0.0F),
                    faded(palette::ink, 0.7F), true);
    for (std::size_t slot = 0; slot < tools.size(); ++slot) {
        const glm::vec2 corner = slot_corner(size, tools.size(), slot);
        draw_slot(canvas, view, corner, tools[slot], slot == chosen);
        canvas.text(corner + glm::vec2(5.0F, 10.0F), view.number_for(slot), TextStyle::label,
                    slot == chosen ? palette::ink : palette::ash);
    }
    const rules::ToolRow& row =
        rules::row_of(tools[tool_slot_at(size, tools.size(), pointer).value_or(chosen)]);
    const float width =
        canvas.width_of(row.title, TextStyle::body) + 12.0F + canvas.width_of(row.help, TextStyle::note);
    glm::vec2 pen(0.5F * (size.x - width), size.y - toolbar_height + 19.0F);
    canvas.box(pen - glm::vec2(12.0F, 16.0F), {width + 24.0F, 32.0F}, faded(palette::ink, 0.72F), 6.0F);
    pen.x += canvas.text(pen, row.title, TextStyle::body, palette::amber) + 12.0F;
    canvas.text(pen, row.help, TextStyle::note, palette::bone);
    draw_legend(canvas, view);
}

void draw_placement(Canvas& canvas, const HudView& view, const rules::Placement& placement,
                    glm::vec2 pointer) {
    const bool possible = placement.refusal.empty();
    const Colour colour = possible ? palette::signal : palette::blood;
    if (placement.area) {
        draw_area(canvas, view.camera, *placement.area, placement.position.z, colour);
    } else {
        draw_ring(canvas, view.camera, placement.position, 1.2F, colour);
    }
    if (placement.reach > 0.0F) {
        draw_ring(canvas, view.camera, placement.position, placement.reach, faded(colour, 0.7F));
    }
    if (view.device == input::DeviceKind::gamepad) {
        for (const glm::vec2 out : {glm::vec2(1, 0), glm::vec2(-1, 0), glm::vec2(0, 1), glm::vec2(0, -1)}) {
            canvas.line(pointer + 5.0F * out, pointer + 14.0F * out, 2.5F, palette::bone);
        }
    }
    std::string words(possible ? placement.verb : placement.refusal);
    if (possible && placement.price != 0) {
        words +=
            fmt::format(placement.price > 0 ? fmt::runtime(" for {}") : fmt::runtime(", and get {} back"),
                        grouped(std::abs(placement.price)));
    }
    draw_tag(canvas, pointer + glm::vec2(0.0F, 44.0F), words, possible ? palette::bone : palette::amber,
             TextStyle::note);
}

}  // namespace shamble::ui
