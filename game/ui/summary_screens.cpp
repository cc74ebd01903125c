// The pages that tell how runs ended.
#include <fmt/format.h>

#include "game/ui/page.hpp"
#include "game/ui/screens.hpp"

namespace shamble::ui {
namespace {

void draw_figure(Canvas& canvas, glm::vec2 anchor, std::string_view label, std::string_view value) {
    canvas.text(anchor, label, TextStyle::note, palette::ash);
    canvas.text(anchor + glm::vec2(388.0F, 0.0F), value, TextStyle::body, palette::bone, align::right);
}

}  // namespace

MenuRequest Screens::plain_summary_page(Canvas& canvas, MenuColumn& menu) const {
    const store::Score& score = summary_.score;
    const glm::vec2 pen = page_corner(canvas) + glm::vec2(16.0F, 300.0F);
    canvas.text(pen, score.won ? mode_->texts.won : mode_->texts.lost, TextStyle::banner,
                score.won ? palette::signal : palette::blood);
    canvas.text(pen + glm::vec2(0.0F, 48.0F), summary_.reason, TextStyle::body, palette::bone);
    draw_figure(canvas, pen + glm::vec2(0.0F, 110.0F), "Time", clock_text(score.seconds));
    draw_figure(canvas, pen + glm::vec2(0.0F, 144.0F), "Kills", grouped(score.kills));
    return leaving_item(
        menu,
        menu.button(score.won || !mode_->has_checkpoints ? "Play again" : "Try again from the checkpoint")
            ? MenuRequest::restart
            : MenuRequest::none);
}

MenuRequest Screens::score_summary_page(Canvas& canvas, MenuColumn& menu) const {
    const store::Score& score = summary_.score;
    glm::vec2 pen = page_corner(canvas) + glm::vec2(16.0F, 104.0F);
    canvas.text(pen, score.won ? mode_->texts.won : mode_->texts.lost, TextStyle::banner,
                score.won ? palette::signal : palette::blood);
    canvas.text(pen + glm::vec2(0.0F, 48.0F), summary_.reason, TextStyle::body, palette::bone);
    draw_scores(canvas, {canvas.size().x - page_margin - 520.0F, pen.y + 112.0F}, summary_.rank);

    pen.y += 112.0F;
    canvas.text(pen, summary_.rank == 0U ? "A NEW BEST SCORE" : "SCORE", TextStyle::label, palette::amber);
    canvas.text(pen + glm::vec2(0.0F, 40.0F), grouped(score.points), TextStyle::banner, palette::bone);
    pen.y += 66.0F;
    const auto figure = [&](std::string_view label, const std::string& value) {
        pen.y += 34.0F;
        draw_figure(canvas, pen, label, value);
    };
    figure("Wave", fmt::format("{} of {}", score.wave, rules::waves.size()));
    figure("Time", clock_text(score.seconds));
    figure("Kills", grouped(score.kills));
    figure("Most at one blow", grouped(summary_.most_kills_a_tick));
    figure("Seed", std::to_string(summary_.seed));

    const MenuRequest request = menu.button("Play again") ? MenuRequest::restart : MenuRequest::none;
    return leaving_item(menu, request);
}

void Screens::draw_scores(Canvas& canvas, glm::vec2 corner, std::optional<std::size_t> marked) const {
    const auto row = [&](const std::array<std::string, 5>& cells, TextStyle type, Colour colour) {
        constexpr std::array<float, 5> right_edges{96.0F, 220.0F, 322.0F, 414.0F, 504.0F};
        for (std::size_t column = 0; column < cells.size(); ++column) {
            canvas.text(corner + glm::vec2(right_edges[column], 0.0F), cells[column], type, colour,
                        align::right);
        }
        corner.y += 36.0F;
    };
    canvas.box(corner - glm::vec2(8.0F, 26.0F), {536.0F, 344.0F}, faded(palette::ink, 0.6F), 8.0F);
    row({"BEST", "REACHED", "KILLS", "HORDE", "LEVEL"}, TextStyle::label, palette::amber);
    if (profile_.scores().empty()) {
        canvas.text(corner + glm::vec2(260.0F, 110.0F), "No runs yet", TextStyle::note, palette::ash,
                    align::centre);
    }
    for (std::size_t rank = 0; rank < profile_.scores().size(); ++rank) {
        const store::Score& score = profile_.scores()[rank];
        if (rank == marked) {
            canvas.box(corner - glm::vec2(0.0F, 16.0F), {520.0F, 32.0F}, faded(palette::amber, 0.22F), 4.0F);
        }
        row({grouped(score.points), score.won ? "Rescue" : fmt::format("Wave {}", score.wave),
             grouped(score.kills), grouped(score.zombies),
             capitalised(rules::row(rules::difficulty_names, score.difficulty))},
            TextStyle::note, rank == marked ? palette::bone : palette::ash);
    }
}

}  // namespace shamble::ui
