#include "game/ui/story_panels.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "game/rules/siege/tools.hpp"
#include "game/ui/icons.hpp"
#include "game/ui/toolbar.hpp"

namespace shamble::ui {
namespace {

constexpr float objective_width = 400.0F;
constexpr float dialogue_width = 600.0F;
constexpr std::size_t most_keys_shown = 4;

std::optional<std::string> buttons_named(std::string_view name, const input::Bindings& bindings,
                                         input::DeviceKind device) {
    using enum input::Action;
    const auto button = [&](input::Action action) {
        const std::string bound = input::button_name(device, bindings.button(device, action));
        return bound.empty() ? "None" : bound;
    };
    const bool gamepad = device == input::DeviceKind::gamepad;
    if (name == "move") {
        return gamepad
                   ? "Left stick"
                   : fmt::format("{} {} {} {}", button(forward), button(left), button(back), button(right));
    }
    if (name == "look") {
        return gamepad ? "Right stick" : "Mouse";
    }
    for (std::size_t index = 0; index < input::action_count; ++index) {
        if (const auto action = static_cast<input::Action>(index); input::name_of(action) == name) {
            return button(action);
        }
    }
    return std::nullopt;
}

/// A line of words and caps on a plate.
void draw_pieces(Canvas& canvas, const std::vector<HintPiece>& pieces, float y, Colour colour) {
    constexpr float gap = 4.0F;
    float width = 0.0F;
    for (const HintPiece& piece : pieces) {
        width += piece.is_button ? canvas.width_of_key(piece.text) + 2.0F * gap
                                 : canvas.width_of(piece.text, TextStyle::note);
    }
    glm::vec2 pen(0.5F * (canvas.size().x - width), y);
    canvas.box(pen - glm::vec2(12.0F, 20.0F), {width + 24.0F, 40.0F}, faded(palette::ink, 0.72F), 6.0F);
    for (const HintPiece& piece : pieces) {
        pen.x += piece.is_button ? canvas.key(pen + glm::vec2(gap, 0.0F), piece.text) + 2.0F * gap
                                 : canvas.text(pen, piece.text, TextStyle::note, colour);
    }
}

/// Marks the last point of the way that can be seen, so that it leads round corners and not into walls.
void draw_way(Canvas& canvas, const HudView& view, glm::vec2 place) {
    constexpr std::size_t longest_path = 2000;  // cells
    const rules::World& world = view.world;
    const glm::vec2 here = world.own<rules::Place>().ground();
    float distance = glm::distance(here, place);
    if (distance < 2.0F) {
        return;
    }
    glm::vec3 mark(place, 2.1F);
    if (world.route && !world.collider.clear_between(here, place)) {
        const std::vector<glm::vec2> path = world.route->path_from(world.terrain(), here, longest_path);
        const auto hidden = std::ranges::find_if(
            path, [&](glm::vec2 point) { return !world.collider.clear_between(here, point); });
        mark = hidden == path.end() ? mark : glm::vec3(hidden == path.begin() ? *hidden : hidden[-1], 1.5F);
        float walk = 0.0F;
        for (std::size_t step = 1; step < path.size(); ++step) {
            walk += glm::distance(path[step - 1], path[step]);
        }
        distance = std::max(distance, walk);
    }
    mark.z += world.collider.floor_at(mark);
    draw_mark(canvas, view, mark, distance);
}

}  // namespace

std::vector<HintPiece> pieces_of(std::string_view hint, const input::Bindings& bindings,
                                 input::DeviceKind device) {
    std::vector<HintPiece> pieces;
    while (!hint.empty()) {
        const std::size_t close = hint.front() == '{' ? hint.find('}') : std::string_view::npos;
        if (const auto buttons = close == std::string_view::npos
                                     ? std::nullopt
                                     : buttons_named(hint.substr(1, close - 1), bindings, device)) {
            pieces.push_back({*buttons, true});
            hint.remove_prefix(close + 1);
            continue;
        }
        if (pieces.empty() || pieces.back().is_button) {
            pieces.emplace_back();
        }
        pieces.back().text += hint.front() == '\n' ? ' ' : hint.front();
        hint.remove_prefix(1);
    }
    return pieces;
}

void draw_hint(Canvas& canvas, const HudView& view, std::string_view hint, float raised) {
    draw_pieces(canvas, pieces_of(hint, view.bindings, view.device),
                canvas.size().y - raised - (view.from_above ? toolbar_height + 26.0F : 46.0F), palette::bone);
}

void draw_dialogue(Canvas& canvas, const HudView& view) {
    constexpr float padding = 18.0F;
    const rules::StoryState& story_state = view.world.story_state;
    if (story_state.lines.empty()) {
        return;
    }
    const Dialogue::Line& line = *story_state.lines.front();
    const float heading = line.speaker.empty() ? 0.0F : 22.0F;
    const float height = heading + canvas.height_of(line.text, dialogue_width, TextStyle::speech) + 26.0F;
    const glm::vec2 corner(0.5F * (canvas.size().x - dialogue_width),
                           canvas.size().y - (story_state.ending ? 6.0F : 82.0F) - height);
    canvas.box(corner - glm::vec2(padding, 0.0F), {dialogue_width + 2.0F * padding, height},
               faded(palette::ink, 0.78F), 6.0F);
    canvas.text(corner + glm::vec2(0.0F, 20.0F), line.speaker, TextStyle::label, palette::amber);
    canvas.paragraph(corner + glm::vec2(0.0F, heading + 12.0F), dialogue_width, line.text,
                     line.speaker.empty() ? palette::frost : palette::bone, TextStyle::speech);
    if (view.prompts && !story_state.ending && !(story_state.prompt && story_state.prompt->possible)) {
        const glm::vec2 end =
            corner + glm::vec2(dialogue_width + padding - 8.0F, line.speaker.empty() ? -14.0F : 18.0F);
        const float width = canvas.key(end, view.button_for(input::Action::interact), align::right, 0.45F);
        canvas.text(end - glm::vec2(width + 6.0F, 0.0F), "NEXT", TextStyle::label, faded(palette::ash, 0.6F),
                    align::right);
    }
}

void draw_prompt(Canvas& canvas, const HudView& view) {
    if (const std::optional<rules::Prompt>& prompt = view.world.story_state.prompt) {
        std::vector<HintPiece> pieces{{prompt->text}};
        if (prompt->possible) {
            pieces = {{view.button_for(input::Action::interact), true}, {" " + prompt->text}};
        }
        draw_pieces(canvas, pieces, 0.62F * canvas.size().y,
                    prompt->possible ? palette::bone : palette::amber);
    } else if (const std::optional<rules::Handling> handling = rules::handling_at_hand(view.world)) {
        // It keeps out of the line of fire of one who is already there.
        const bool manning = view.world.entities.has<rules::Manning>(view.world.player);
        draw_pieces(canvas,
                    {{view.button_for(input::Action::interact), true}, {" " + std::string(handling->text)}},
                    manning ? canvas.size().y - 92.0F : 0.62F * canvas.size().y, palette::bone);
    }
}

void draw_story_objective(Canvas& canvas, const HudView& view, float news) {
    const rules::Objective& objective = view.world.objective;
    const std::span all_keys(view.world.own<rules::Inventory>().keys);
    const std::span keys = all_keys.last(std::min(all_keys.size(), most_keys_shown));
    glm::vec2 pen(hud_margin + 14.0F, hud_margin);
    // A lit ceiling is as pale as the words.
    const float depth = 36.0F + canvas.height_of(objective.text, objective_width, TextStyle::body) +
                        26.0F * static_cast<float>(keys.size()) +
                        (objective.ticks_left        ? 30.0F
                         : objective.progress > 0.0F ? 16.0F
                                                     : 0.0F);
    canvas.gradient({0.0F, hud_margin - 10.0F}, {pen.x + objective_width + 80.0F, depth + 6.0F},
                    faded(palette::ink, 0.8F), faded(palette::ink, 0.0F));
    canvas.text(pen + glm::vec2(0.0F, 6.0F), news > 0.0F ? "NEW OBJECTIVE" : "OBJECTIVE", TextStyle::label,
                palette::signal);
    pen.y += 20.0F;
    pen.y += canvas.paragraph(pen, objective_width, objective.text,
                              glm::mix(palette::bone, palette::signal, news), TextStyle::body);
    if (objective.ticks_left) {
        pen.y += 30.0F;
        canvas.text(pen - glm::vec2(0.0F, 13.0F), countdown_text(*objective.ticks_left), TextStyle::body,
                    palette::amber);
    } else if (objective.progress > 0.0F) {
        pen.y += 16.0F;
        canvas.bar(pen - glm::vec2(0.0F, 8.0F), {220.0F, 6.0F}, objective.progress, palette::signal);
    }
    canvas.box({hud_margin, hud_margin - 2.0F}, {3.0F, pen.y - hud_margin + 4.0F}, palette::signal);

    for (const std::string& key : keys) {
        pen.y += 26.0F;
        draw_icon(canvas, icons::key, pen + glm::vec2(-3.0F, 0.0F), 10.0F, palette::amber);
        canvas.text(pen + glm::vec2(16.0F, 0.0F), key, TextStyle::note, palette::bone);
    }
    if (objective.place) {
        draw_way(canvas, view, *objective.place);
    }
}

void draw_ending(Canvas& canvas, int ticks) {
    const glm::vec2 bar(canvas.size().x,
                        64.0F * glm::smoothstep(0.0F, 1.0F, static_cast<float>(ticks) * rules::tick_seconds));
    canvas.box({0.0F, 0.0F}, bar, palette::ink);
    canvas.box({0.0F, canvas.size().y - bar.y}, bar, palette::ink);
}

}  // namespace shamble::ui
