#include "game/ui/siege_panels.hpp"

#include <fmt/format.h>

#include <cmath>

#include "game/rules/siege/tools.hpp"
#include "game/ui/icons.hpp"
#include "game/ui/overhead_marks.hpp"

namespace shamble::ui {
namespace {

constexpr float stats_width = 250.0F;

float share_of(std::uint32_t part, std::uint32_t whole) {
    return static_cast<float>(part) / static_cast<float>(std::max(whole, 1U));
}

/// Those saved from the left, those lost from the right, and a notch at the half that must not be lost.
void draw_civilians(Canvas& canvas, glm::vec2 corner, const rules::SiegeState& siege,
                    const rules::HeadCount& heads) {
    const std::uint32_t lost = std::min(siege.lost(heads), siege.civilians);
    const auto figure = [&](float alignment, std::string_view label, std::uint32_t number, Colour colour) {
        const glm::vec2 at = corner + glm::vec2(alignment * stats_width, 0.0F);
        canvas.text(at, label, TextStyle::label, palette::ash, alignment);
        canvas.text(at + glm::vec2(0.0F, 20.0F), grouped(number), TextStyle::body, colour, alignment);
    };
    figure(align::left, "SAVED", heads.saved, palette::signal);
    figure(align::centre, "WAITING", heads.civilians, palette::bone);
    figure(align::right, "LOST", lost, lost > 0 ? palette::blood : palette::ash);
    corner.y += 36.0F;
    const float lost_width = stats_width * share_of(lost, siege.civilians);
    canvas.box(corner, {stats_width, 5.0F}, faded(palette::bone, 0.6F));
    canvas.box(corner, {stats_width * share_of(heads.saved, siege.civilians), 5.0F}, palette::signal);
    canvas.box(corner + glm::vec2(stats_width - lost_width, 0.0F), {lost_width, 5.0F}, palette::blood);
    canvas.box(corner + glm::vec2(0.5F * stats_width - 1.0F, -2.0F), {2.0F, 9.0F}, palette::bone);
}

}  // namespace

void draw_siege_stats(Canvas& canvas, const HudView& view, const rules::SiegeState& siege) {
    const rules::Toolbox& toolbox = view.world.toolbox;
    glm::vec2 pen(hud_margin, hud_margin + 2.0F);
    canvas.gradient({0.0F, 0.0F}, {hud_margin + stats_width + 110.0F, 232.0F}, faded(palette::ink, 0.72F),
                    faded(palette::ink, 0.0F));
    canvas.text(pen + glm::vec2(0.0F, 5.0F), "HORDE", TextStyle::label, palette::ash);
    canvas.text(pen + glm::vec2(stats_width, 0.0F), grouped(toolbox.heads.zombies), TextStyle::heading,
                palette::bone, align::right);
    canvas.bar(pen + glm::vec2(0.0F, 21.0F), {stats_width, 6.0F},
               share_of(toolbox.heads.zombies, siege.horde), palette::blood);
    draw_civilians(canvas, pen + glm::vec2(0.0F, 45.0F), siege, toolbox.heads);

    pen.y += 84.0F;
    const auto line = [&](std::string_view label, std::string_view value, Colour colour) {
        pen.y += 26.0F;
        canvas.text(pen + glm::vec2(stats_width, 0.0F), value, TextStyle::body, colour, align::right);
        return canvas.text(pen, label, TextStyle::label, palette::ash);
    };
    const int assault = view.world.stats.wave;
    if (siege.ticks_to_assault) {
        line(fmt::format("ASSAULT {} OF {} IN", std::min(assault + 1, siege.assaults), siege.assaults),
             countdown_text(*siege.ticks_to_assault), palette::bone);
    } else {
        line("ASSAULT", fmt::format("{} of {}", std::max(assault, 1), siege.assaults), palette::bone);
    }
    line("LAST FLIGHT", countdown_text(siege.ticks_to_last_flight), palette::bone);
    const float width =
        line("SUPPLIES", grouped(static_cast<std::uint64_t>(std::max(toolbox.supplies.value_or(0.0), 0.0))),
             palette::amber);
    canvas.key(pen + glm::vec2(width + 8.0F, 0.0F), view.button_for(input::Action::overhead), align::left,
               0.7F);
}

void draw_siege_alarms(Canvas& canvas, const HudView& view, const rules::SiegeState& siege) {
    const float pulse = 0.8F + 0.2F * std::sin(0.15F * static_cast<float>(view.world.tick % 100'000));
    const glm::vec2 at(0.5F * canvas.size().x, hud_margin + 80.0F);
    std::string words;
    if (siege.overrun > 0.0F) {
        words = "THE LANDING PLACE IS BEING OVERRUN";
    } else if (siege.inside > 0) {
        words = fmt::format("BREACH: {} INSIDE THE WALLS", grouped(siege.inside));
    } else {
        return;
    }
    const glm::vec2 half(0.5F * canvas.width_of(words, TextStyle::label) + 14.0F, 13.0F);
    canvas.box(at - half, 2.0F * half, faded({0.6F, 0.05F, 0.04F, 1.0F}, pulse), 4.0F);
    canvas.text(at, words, TextStyle::label, palette::bone, align::centre);
    if (siege.overrun > 0.0F) {
        canvas.bar(at + glm::vec2(-half.x, half.y + 3.0F), {2.0F * half.x, 7.0F}, siege.overrun,
                   palette::amber);
    }
}

void draw_danger_mark(Canvas& canvas, const HudView& view, glm::vec2 point, std::string_view words,
                      float opacity) {
    const glm::vec2 at = kept_in_view(canvas, view, {point, 4.0F});
    draw_icon(canvas, icons::diamond, at, 12.0F, faded(palette::ink, 0.6F * opacity));
    draw_icon(canvas, icons::diamond, at, 9.0F, faded(palette::blood, opacity));
    draw_tag(canvas, at + glm::vec2(0.0F, 24.0F), words, faded({1.0F, 0.45F, 0.38F, 1.0F}, opacity));
}

void draw_gauges(Canvas& canvas, const rules::Defence& manned) {
    constexpr glm::vec2 bar(200.0F, 12.0F);
    glm::vec2 pen = canvas.size() - hud_margin - glm::vec2(bar.x, 8.0F);
    const glm::vec2 backing(bar.x + 104.0F, manned.tool == rules::Tool::truck ? 92.0F : 68.0F);
    canvas.box(canvas.size() - hud_margin + 10.0F - backing, backing, faded(palette::ink, 0.62F), 6.0F);
    const auto gauge = [&](std::string_view label, float share, Colour colour) {
        canvas.text(pen - glm::vec2(10.0F, 0.0F), label, TextStyle::label, palette::bone, align::right);
        canvas.bar(pen - glm::vec2(0.0F, 0.5F * bar.y), bar, share, colour);
        pen.y -= 24.0F;
    };
    if (manned.tool == rules::Tool::truck) {
        gauge("FUEL", 1.0F - manned.spent, palette::amber);
        gauge("ARMOUR", manned.health, glm::mix(palette::blood, palette::bone, manned.health));
    } else {
        gauge("HEAT", manned.spent, glm::mix(palette::amber, palette::blood, manned.spent));
    }
    canvas.text(pen + glm::vec2(bar.x, -4.0F), upper_case(rules::row_of(manned.tool).title), TextStyle::body,
                palette::bone, align::right);
}

void draw_lift_off(Canvas& canvas, const rules::World& world, int ticks) {
    const rules::HeadCount& heads = world.toolbox.heads;
    canvas.text({0.5F * canvas.size().x, canvas.size().y - 32.0F},
                fmt::format("{} flown out. {} of the horde are left below.", grouped(heads.saved),
                            grouped(heads.zombies)),
                TextStyle::speech,
                faded(palette::bone, static_cast<float>(ticks) * rules::tick_seconds - 2.0F), align::centre);
}

}  // namespace shamble::ui
