#pragma once

#include "game/ui/hints.hpp"
#include "game/ui/minimap.hpp"
#include "game/ui/panels.hpp"

namespace shamble::ui {

/// All that is drawn over a game. What comes and goes on it is timed in ticks, so it waits in a pause.
class Hud {
public:
    /// Forgets the last run, but not what the hints have taught.
    void restart() { recent_ = {}; }
    /// After each tick.
    void observe(const rules::World& world, bool from_above);
    /// Shows trouble with a file for a while, since a run has no menu to show it in.
    void warn(std::string notice) { recent_.notice = {rules::ticks_in(10.0F), std::move(notice)}; }
    void toggle_inventory() { recent_.inventory_open = !recent_.inventory_open; }

    void draw(Canvas& canvas, const HudView& view);

private:
    /// Something that shows for a while.
    struct Flash {
        int ticks_left = 0;
        std::string text;
        glm::vec2 direction{0.0F};
        glm::vec2 place{0.0F};
        Colour colour = palette::bone;

        float opacity() const { return static_cast<float>(ticks_left) / 20.0F; }
    };

    struct Recent {
        Flash banner;
        Flash objective;
        Flash notice;
        Flash hit;
        Flash streak;
        std::uint64_t streak_kills = 0;
        std::vector<Flash> gains;
        std::vector<Flash> wounds;
        std::vector<Flash> breaches;
        bool inventory_open = false;
        std::string street;
        std::optional<glm::vec2> street_place;  ///< for which that was looked up
    };

    void draw_ground_marks(Canvas& canvas, const HudView& view) const;
    void draw_top(Canvas& canvas, const HudView& view, glm::vec2 ahead);
    void draw_street(Canvas& canvas, const HudView& view);
    void draw_crosshair(Canvas& canvas, const HudView& view) const;
    void draw_wounds(Canvas& canvas, const HudView& view, glm::vec2 ahead) const;
    void draw_messages(Canvas& canvas) const;
    void draw_current_hint(Canvas& canvas, const HudView& view) const;

    Recent recent_;
    Hints hints_;
    Minimap minimap_;
};

}  // namespace shamble::ui
