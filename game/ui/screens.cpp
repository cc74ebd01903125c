#include "game/ui/screens.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "game/ui/page.hpp"

namespace shamble::ui {
namespace {

constexpr std::array<std::uint32_t, 10> horde_choices{500,     2000,    5000,    10'000,    30'000,
                                                      100'000, 250'000, 500'000, 1'000'000, 4'000'000};

struct PageLayout {
    std::string_view heading;
    float menu_top;
    glm::vec2 item_size;
};

/// By Screens::Page.
constexpr std::array<PageLayout, 8> page_layouts{{
    {"", 214.0F, {420.0F, 30.0F}},
    {"PAUSED", 190.0F, {420.0F, 44.0F}},
    {"", 520.0F, {420.0F, 44.0F}},
    {"SETTINGS", 160.0F, {560.0F, 40.0F}},
    {"", 30.0F, {560.0F, 28.0F}},
    {"REPLAY KEYS", 160.0F, {560.0F, 36.0F}},
    {"BEST SCORES", 570.0F, {420.0F, 44.0F}},
    {"REPLAYS", 160.0F, {620.0F, 36.0F}},
}};

template <typename Enum, typename Names>
void choose_among(MenuColumn& menu, std::string_view label, Enum& value, const Names& names) {
    const int step = menu.chooser(label, capitalised(rules::row(names, value)));
    value = static_cast<Enum>((static_cast<int>(value) + step + std::ssize(names)) % std::ssize(names));
}

void choose_horde(MenuColumn& menu, std::optional<std::uint32_t>& zombies, modes::HordeSizes sizes) {
    const std::uint32_t current = std::min(zombies.value_or(sizes.suitable), sizes.largest);
    std::vector<std::uint32_t> choices{current, sizes.suitable};
    std::ranges::copy_if(horde_choices, std::back_inserter(choices),
                         [&](std::uint32_t size) { return size <= sizes.largest; });
    std::ranges::sort(choices);
    choices.erase(std::unique(choices.begin(), choices.end()), choices.end());
    if (const int step = menu.chooser("Horde", grouped(current)); step != 0) {
        const std::uint32_t chosen =
            choices[(std::ranges::find(choices, current) - choices.begin() + step + choices.size()) %
                    choices.size()];
        zombies = chosen == sizes.suitable ? std::nullopt : std::optional(chosen);
    }
}

}  // namespace

void Screens::show_title(modes::HordeSizes sizes, std::optional<std::string> bookmark, bool has_saved_siege) {
    has_saved_siege_ = has_saved_siege;
    sizes_ = sizes;
    bookmark_ = std::move(bookmark);
    stack_ = {{Page::title}};
}

void Screens::set_run(const modes::Mode& mode, RunKind kind) {
    mode_ = &mode;
    kind_ = kind;
}

void Screens::show_replays(std::vector<store::KeptReplay> replays) {
    replays_ = std::move(replays);
    replays_.resize(std::min(replays_.size(), store::most_replays));
    stack_.push_back({Page::replays});
}

void Screens::pause() {
    if (!showing()) {
        stack_ = {{Page::pause}};
    }
}

void Screens::show_summary(RunSummary summary) {
    summary_ = std::move(summary);
    stack_ = {{Page::summary}};
}

MenuRequest Screens::show(Canvas& canvas, const input::Devices& devices, audio::Mixer& mixer) {
    const input::MenuInput input = binding_ ? input::MenuInput{} : devices.menu();
    await_button(devices);
    Screen& screen = stack_.back();
    const PageLayout& layout = rules::row(page_layouts, screen.page);
    const glm::vec2 corner = page_corner(canvas);
    canvas.box({0.0F, 0.0F}, canvas.size(), faded(palette::ink, screen.page == Page::title ? 0.0F : 0.55F));
    canvas.gradient({0.0F, 0.0F}, {820.0F, canvas.size().y}, faded(palette::ink, 0.92F),
                    faded(palette::ink, 0.0F));
    canvas.text(corner + glm::vec2(14.0F, 104.0F), layout.heading, TextStyle::banner, palette::bone);
    draw_footer(canvas, devices.in_use());

    const int selected_before = screen.selected;
    MenuRequest request = MenuRequest::none;
    leaving_ = (input.back || input.pause) && (stack_.size() > 1 || screen.page == Page::pause);
    {
        MenuColumn menu(canvas, input, screen.selected, corner + glm::vec2(0.0F, layout.menu_top),
                        layout.item_size);
        switch (screen.page) {
            case Page::title:
                request = title_page(canvas, menu);
                break;
            case Page::pause:
                request = pause_page(menu);
                break;
            case Page::summary:
                request = mode_->points != nullptr ? score_summary_page(canvas, menu)
                                                   : plain_summary_page(canvas, menu);
                request = input.restart ? MenuRequest::restart : request;
                break;
            case Page::settings:
                settings_page(menu);
                break;
            case Page::controls:
                controls_page(menu, input::Action::sprint, input::Action::overhead);
                break;
            case Page::replay_controls:
                controls_page(menu, input::Action::photo, input::Action::fly_fast);
                break;
            case Page::replays:
                request = replays_page(canvas, menu);
                break;
            case Page::scores:
                scores_page(canvas);
                break;
        }
        if (stack_.size() > 1) {
            menu.gap();
            leaving_ = menu.button("Back") || leaving_;
        }
        if (menu.acted()) {
            mixer.play(audio::Sound::menu_select);
        }
    }
    if (screen.selected != selected_before) {
        mixer.play(audio::Sound::menu_move);
    }
    if (opening_) {
        stack_.push_back({*opening_});
        opening_.reset();
    } else if (leaving_) {
        stack_.pop_back();
        profile_.save_settings();
    }
    return request;
}

MenuRequest Screens::title_page(Canvas& canvas, MenuColumn& menu) {
    const glm::vec2 corner = page_corner(canvas);
    canvas.text(corner + glm::vec2(16.0F, 120.0F), "SHAMBLE", TextStyle::title, faded(palette::blood, 0.9F));
    canvas.text(corner + glm::vec2(11.0F, 115.0F), "SHAMBLE", TextStyle::title, palette::bone);
    canvas.text(corner + glm::vec2(16.0F, 192.0F), "ONE OF YOU. ALL OF THEM.", TextStyle::label,
                palette::amber);
    MenuRequest request = MenuRequest::none;
    if (has_saved_siege_ && menu.button("Continue the siege")) {
        request = MenuRequest::resume_siege;
    }
    if (bookmark_) {
        const PageLayout& layout = rules::row(page_layouts, Page::title);
        request = menu.button("Continue the story") ? MenuRequest::resume_story : request;
        canvas.text(corner + glm::vec2(436.0F, layout.menu_top +
                                                   (has_saved_siege_ ? 1.5F : 0.5F) * layout.item_size.y),
                    *bookmark_, TextStyle::note, palette::amber);
    }
    for (const modes::Mode* mode : modes::playable) {
        if (menu.button(
                fmt::format("{}{}", mode->texts.menu, mode->has_checkpoints && bookmark_ ? " again" : ""))) {
            request = MenuRequest::start;
            chosen_mode_ = mode;
        }
        if (mode == modes::playable.front()) {
            choose_among(menu, "Difficulty", profile_.settings.difficulty, rules::difficulty_names);
            choose_horde(menu, profile_.settings.zombies, sizes_);
            menu.gap();
        }
    }
    request = menu.button("Open a town or a level") ? MenuRequest::open_level : request;
    request = level_ && menu.button("Close", shortened(*level_, 22)) ? MenuRequest::close_level : request;
    request = menu.button("Level editor") ? MenuRequest::editor : request;
    request = menu.button("Replays") ? MenuRequest::list_replays : request;
    opening_ = menu.button("Best scores") ? Page::scores : opening_;
    opening_ = menu.button("Settings") ? Page::settings : opening_;
    return menu.button("Quit") ? MenuRequest::quit : request;
}

MenuRequest Screens::pause_page(MenuColumn& menu) {
    leaving_ = menu.button("Resume") || leaving_;
    MenuRequest request = again_item(menu, mode_->has_checkpoints ? "Back to the checkpoint" : "Restart");
    opening_ = menu.button("Settings") ? Page::settings : opening_;
    if (mode_->can_be_saved && kind_ == RunKind::played) {
        request = menu.button("Save and leave") ? MenuRequest::title : request;
        return menu.button("Save and quit") ? MenuRequest::quit : request;
    }
    request = leaving_item(menu, request);
    return kind_ != RunKind::trial && menu.button("Quit") ? MenuRequest::quit : request;
}

MenuRequest Screens::again_item(MenuColumn& menu, std::string_view label) const {
    return menu.button(kind_ == RunKind::replay ? "Watch again" : label) ? MenuRequest::restart
                                                                         : MenuRequest::none;
}

MenuRequest Screens::leaving_item(MenuColumn& menu, MenuRequest otherwise) const {
    const bool trial = kind_ == RunKind::trial;
    const MenuRequest leaving = trial ? MenuRequest::editor : MenuRequest::title;
    return menu.button(trial ? "Back to the editor" : "Main menu") ? leaving : otherwise;
}

void Screens::settings_page(MenuColumn& menu) {
    store::PlayerSettings& settings = profile_.settings;
    const auto slider = [&menu](std::string_view label, float& value, const store::Range& range, float shown,
                                std::string_view unit) {
        menu.slider(label, fmt::format("{:.0f}{}", shown * value, unit), value, range.least, range.most,
                    range.step);
    };
    opening_ = menu.button("Controls") ? Page::controls : opening_;
    opening_ = menu.button("Controls of replays and photos") ? Page::replay_controls : opening_;
    slider("Sensitivity", settings.input.sensitivity, store::sensitivity_range, 100.0F, "%");
    menu.toggle("Invert up and down", settings.input.inverted);
    slider("Field of view", settings.field_of_view, store::field_of_view_range, 1.0F, "°");
    slider("Volume", settings.volume, store::share_range, 100.0F, "%");
    slider("Screen shake", settings.screen_shake, store::share_range, 100.0F, "%");
    choose_among(menu, "Quality", settings.quality, store::quality_names);
    // One step below the least, the quality chooses.
    constexpr store::Range scales = store::render_scale_range;
    float scale = settings.render_scale.value_or(scales.least - scales.step);
    menu.slider("Render scale", settings.render_scale ? fmt::format("{:.0f}%", 100.0F * scale) : "auto",
                scale, scales.least - scales.step, scales.most, scales.step);
    settings.render_scale = scale > scales.least - 0.5F * scales.step ? std::optional(scale) : std::nullopt;
    menu.toggle("Full screen", settings.full_screen);
    menu.toggle("Hints", settings.hints);
}

void Screens::controls_page(MenuColumn& menu, input::Action first, input::Action last) {
    input::Bindings& bindings = profile_.settings.input.bindings;
    choose_among(menu, "Device", bound_device_, std::array{"keyboard", "gamepad"});
    menu.gap();
    for (auto index = static_cast<int>(first); index <= static_cast<int>(last); ++index) {
        const auto action = static_cast<input::Action>(index);
        std::string name = input::button_name(bound_device_, bindings.button(bound_device_, action));
        name = name.empty() ? (action >= input::Action::forward && action <= input::Action::right &&
                                       bound_device_ == input::DeviceKind::gamepad
                                   ? "Left stick"
                                   : "None")
                            : name;
        if (menu.button(input::title_of(action), binding_ == action ? "Press a button, or Esc" : name)) {
            binding_ = action;
        }
    }
    // It restores them all, so the page of a replay's few keys doesn't offer it.
    if (first == input::Action::sprint && menu.button("Restore the defaults")) {
        bindings = {};
    }
}

void Screens::await_button(const input::Devices& devices) {
    const std::optional<int> button = devices.any_pressed(bound_device_);
    if (binding_ && button) {
        profile_.settings.input.bindings.bind(bound_device_, *binding_, *button);
    }
    if (button || devices.menu().pause || devices.menu().back) {
        binding_.reset();
    }
}

void Screens::draw_footer(Canvas& canvas, input::DeviceKind device) const {
    glm::vec2 pen(page_margin + 16.0F, canvas.size().y - 36.0F);
    const auto prompt = [&](std::string_view key, std::string_view button, std::string_view meaning) {
        pen.x +=
            canvas.key(pen, device == input::DeviceKind::gamepad ? button : key, align::left, 0.6F) + 8.0F;
        pen.x += canvas.text(pen, meaning, TextStyle::note, palette::ash) + 24.0F;
    };
    prompt("Enter", "A", "Choose");
    if (stack_.size() > 1 || holds_game()) {
        prompt("Esc", "B", "Back");
    } else if (stack_.back().page == Page::summary && device == input::DeviceKind::keyboard) {
        prompt("R", "", kind_ == RunKind::replay ? "Watch again" : "Play again");
    }
    pen = {canvas.size().x - 472.0F, 32.0F};
    const std::span notices(profile_.notices);
    for (const std::string& notice : notices.last(std::min<std::size_t>(notices.size(), 2))) {
        pen.y += canvas.paragraph(pen, 440.0F, as_utf8(notice), palette::amber) + 12.0F;
    }
}

}  // namespace shamble::ui
