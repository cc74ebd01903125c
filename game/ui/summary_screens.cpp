// The pages that tell how runs ended.
#include <fmt/format.h>

#include <algorithm>

#include "game/ui/battle_plot.hpp"
#include "game/ui/page.hpp"
#include "game/ui/screens.hpp"

namespace shamble::ui {
namespace {

constexpr float score_pitch = 30.0F;
constexpr glm::vec2 scores_extent{536.0F, 24.0F + score_pitch*(store::most_scores + 1)};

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
        menu, again_item(menu, score.won || !mode_->has_checkpoints ? "Play again"
                                                                    : "Try again from the checkpoint"));
}

MenuRequest Screens::score_summary_page(Canvas& canvas, MenuColumn& menu) const {
    const store::Score& score = summary_.score;
    glm::vec2 pen = page_corner(canvas) + glm::vec2(16.0F, 104.0F);
    canvas.text(pen, score.won ? mode_->texts.won : mode_->texts.lost, TextStyle::banner,
                score.won ? palette::signal : palette::blood);
    canvas.text(pen + glm::vec2(0.0F, 48.0F), summary_.reason, TextStyle::body, palette::bone);
    const std::optional<rules::SiegeState>& siege = summary_.siege;
    const glm::vec2 right(canvas.size().x - page_margin - scores_extent.x, pen.y + 82.0F);
    if (siege) {
        draw_battle_plot(canvas, right, {scores_extent.x, 212.0F},
                         {.history = summary_.history, .now = summary_.heads, .breaches = siege->breaches});
    }
    draw_scores(canvas, right + glm::vec2(0.0F, siege ? 222.0F : 0.0F), *mode_, summary_.rank);

    pen.y += 112.0F;
    canvas.text(pen, fmt::format("{}{}", mode_->scoring.points, summary_.rank == 0U ? ": A NEW BEST" : ""),
                TextStyle::label, palette::amber);
    canvas.text(pen + glm::vec2(0.0F, 40.0F), grouped(score.points), TextStyle::banner, palette::bone);
    pen.y += 62.0F;
    const auto figure = [&](std::string_view label, const std::string& value) {
        pen.y += siege ? 31.0F : 34.0F;
        draw_figure(canvas, pen, label, value);
    };
    figure(mode_->scoring.stage,
           fmt::format("{} of {}", score.wave, siege ? siege->assaults : std::ssize(rules::waves)));
    figure("Time", clock_text(score.seconds));
    figure("Kills", grouped(score.kills));
    figure("Most at one blow", grouped(summary_.most_kills_a_tick));
    if (siege) {
        figure("Civilians lost",
               fmt::format("{} of {}", grouped(siege->lost(summary_.heads)), grouped(siege->civilians)));
    }
    figure("Seed", std::to_string(summary_.seed));

    return leaving_item(menu, again_item(menu, "Play again"));
}

MenuRequest Screens::replays_page(Canvas& canvas, MenuColumn& menu) {
    constexpr std::array results{"Unfinished", "Won", "Lost"};
    constexpr std::array colours{palette::ash, palette::signal, palette::blood};
    MenuRequest request = MenuRequest::none;
    for (const store::KeptReplay& replay : replays_) {
        const glm::vec2 row = menu.next_middle();
        if (menu.button(capitalised(replay.mode))) {
            chosen_replay_ = replay.file;
            request = MenuRequest::watch;
        }
        std::string time = replay.time;
        std::ranges::replace(time, '-', ':');
        canvas.text(row + glm::vec2(160.0F, 0.0F), fmt::format("{}  {}", replay.date, time), TextStyle::note,
                    palette::bone);
        canvas.text(row + glm::vec2(440.0F, 0.0F), clock_text(replay.seconds), TextStyle::note, palette::bone,
                    align::right);
        canvas.text(row + glm::vec2(604.0F, 0.0F), rules::row(results, replay.outcome), TextStyle::note,
                    rules::row(colours, replay.outcome), align::right);
    }
    if (replays_.empty()) {
        canvas.text(
            menu.next_middle() + glm::vec2(16.0F, 0.0F),
            fmt::format("None yet. Every run is recorded, and the last {} are kept.", store::most_replays),
            TextStyle::note, palette::bone);
        menu.gap();
        menu.gap();
    }
    return request;
}

void Screens::scores_page(Canvas& canvas) const {
    glm::vec2 corner = page_corner(canvas) + glm::vec2(8.0F, 220.0F);
    for (const modes::Mode* mode : modes::playable) {
        if (mode->points != nullptr) {
            canvas.text(corner + glm::vec2(8.0F, -22.0F), mode->scoring.heading, TextStyle::body,
                        palette::bone);
            draw_scores(canvas, corner, *mode, std::nullopt);
            corner.x += scores_extent.x + 24.0F;
        }
    }
}

void Screens::draw_scores(Canvas& canvas, glm::vec2 corner, const modes::Mode& mode,
                          std::optional<std::size_t> marked) const {
    glm::vec2 pen = corner + glm::vec2(8.0F, 26.0F);
    const auto row = [&](const std::array<std::string, 5>& cells, TextStyle type, Colour colour) {
        constexpr std::array<float, 5> right_edges{96.0F, 220.0F, 322.0F, 414.0F, 504.0F};
        for (std::size_t column = 0; column < cells.size(); ++column) {
            canvas.text(pen + glm::vec2(right_edges[column], 0.0F), cells[column], type, colour,
                        align::right);
        }
        pen.y += score_pitch;
    };
    canvas.box(corner, scores_extent, faded(palette::ink, 0.7F), 8.0F);
    row({std::string(mode.scoring.points), "REACHED", "KILLS", "HORDE", "LEVEL"}, TextStyle::label,
        palette::amber);
    // The first release kept runs that had no points.
    const std::vector<store::Score>& scores = profile_.scores(mode);
    const std::size_t shown = std::ranges::find(scores, 0U, &store::Score::points) - scores.begin();
    if (shown == 0) {
        canvas.text(corner + 0.5F * scores_extent, "No scores yet", TextStyle::note, palette::ash,
                    align::centre);
    }
    for (std::size_t rank = 0; rank < shown; ++rank) {
        const store::Score& score = scores[rank];
        if (rank == marked) {
            canvas.box(pen - glm::vec2(0.0F, 14.0F), {520.0F, 28.0F}, faded(palette::amber, 0.22F), 4.0F);
        }
        row({grouped(score.points),
             score.won ? "Rescue" : fmt::format("{} {}", mode.scoring.stage, score.wave),
             grouped(score.kills), grouped(score.zombies),
             capitalised(rules::row(rules::difficulty_names, score.difficulty))},
            TextStyle::note, rank == marked ? palette::bone : palette::ash);
    }
}

}  // namespace shamble::ui
