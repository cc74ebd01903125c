#pragma once

#include "game/audio/mixer.hpp"
#include "game/modes/modes.hpp"
#include "game/store/profile.hpp"
#include "game/store/replay_folder.hpp"
#include "game/ui/menu.hpp"

namespace shamble::ui {

/// What the player asks of the program.
enum class MenuRequest : std::uint8_t {
    none,
    start,
    resume_story,
    resume_siege,
    list_replays,  ///< to be answered with Screens::show_replays
    watch,
    open_level,
    close_level,  ///< and go back to each mode's own
    editor,
    restart,
    title,
    quit
};

/// Whose a run is.
enum class RunKind : std::uint8_t { played, trial, replay };

/// How a run ended.
struct RunSummary {
    store::Score score;
    std::string reason;
    std::uint32_t most_kills_a_tick = 0;
    std::uint64_t seed = 0;
    std::optional<std::size_t> rank;  ///< among the best scores

    std::optional<rules::SiegeState> siege;
    std::vector<rules::HeadCount> history;
    rules::HeadCount heads;
};

/// The menus. They change the profile's settings, and leave the rest to the caller as requests.
class Screens {
public:
    explicit Screens(store::Profile& profile) : profile_(profile) {}

    /// `bookmark` is the objective from which a story can go on, if one can.
    void show_title(modes::HordeSizes sizes, std::optional<std::string> bookmark = {},
                    bool has_saved_siege = false);
    /// The name of the level that runs take place in, unless each mode has its own.
    void set_level(std::optional<std::string> name) { level_ = std::move(name); }
    /// Says what the pause and the summary are of. A trial leads back to the editor.
    void set_run(const modes::Mode& mode, RunKind kind);
    /// Over the title.
    void show_replays(std::vector<store::KeptReplay> replays);
    /// Does nothing if a screen is showing.
    void pause();
    void show_summary(RunSummary summary);
    void close() { stack_.clear(); }

    bool showing() const { return !stack_.empty(); }
    /// Whether the game behind should stand still.
    bool holds_game() const { return showing() && stack_.front().page == Page::pause; }

    /// Draws the top screen, and gives it the frame's input.
    MenuRequest show(Canvas& canvas, const input::Devices& devices, audio::Mixer& mixer);
    /// What MenuRequest::start asks for.
    const modes::Mode& chosen_mode() const { return *chosen_mode_; }
    /// And MenuRequest::watch.
    const std::filesystem::path& chosen_replay() const { return chosen_replay_; }

private:
    enum class Page : std::uint8_t {
        title,
        pause,
        summary,
        settings,
        controls,
        replay_controls,
        scores,
        replays
    };
    struct Screen {
        Page page = Page::title;
        int selected = 0;
    };

    MenuRequest title_page(Canvas& canvas, MenuColumn& menu);
    MenuRequest pause_page(MenuColumn& menu);
    MenuRequest score_summary_page(Canvas& canvas, MenuColumn& menu) const;
    MenuRequest plain_summary_page(Canvas& canvas, MenuColumn& menu) const;
    MenuRequest again_item(MenuColumn& menu, std::string_view label) const;
    MenuRequest leaving_item(MenuColumn& menu, MenuRequest otherwise) const;
    void settings_page(MenuColumn& menu);
    MenuRequest replays_page(Canvas& canvas, MenuColumn& menu);
    void controls_page(MenuColumn& menu, input::Action first, input::Action last);
    void await_button(const input::Devices& devices);
    void scores_page(Canvas& canvas) const;
    void draw_scores(Canvas& canvas, glm::vec2 corner, const modes::Mode& mode,
                     std::optional<std::size_t> marked) const;
    void draw_footer(Canvas& canvas, input::DeviceKind device) const;

    store::Profile& profile_;
    std::vector<Screen> stack_;
    std::optional<Page> opening_;  ///< at the end of this frame
    bool leaving_ = false;         ///< likewise
    modes::HordeSizes sizes_;
    std::optional<std::string> bookmark_;
    std::optional<std::string> level_;
    bool has_saved_siege_ = false;
    const modes::Mode* mode_ = &modes::title;  ///< of the run
    const modes::Mode* chosen_mode_ = modes::playable.front();
    RunKind kind_ = RunKind::played;
    std::vector<store::KeptReplay> replays_;
    std::filesystem::path chosen_replay_;
    RunSummary summary_;
    input::DeviceKind bound_device_ = input::DeviceKind::keyboard;
    std::optional<input::Action> binding_;  ///< the action that is waiting for its button
};

}  // namespace shamble::ui
