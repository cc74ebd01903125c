#include "game/ui/hud.hpp"

#include <algorithm>
#include <cmath>

#include "core/geometry.hpp"
#include "game/rules/systems.hpp"
#include "game/ui/overhead_marks.hpp"
#include "game/ui/player_mark.hpp"
#include "game/ui/siege_panels.hpp"
#include "game/ui/story_panels.hpp"
#include "game/view/vehicle_cameras.hpp"

namespace shamble::ui {
namespace {

constexpr float minimap_radius = 84.0F;
constexpr float crosshair_distance = 14.0F;  ///< metres along the line of fire
constexpr std::uint64_t least_streak = 5;

/// A bar over each barrier nearby that is under attack, of the strength that it has left.
void draw_barriers(Canvas& canvas, const HudView& view) {
    constexpr float farthest = 45.0F;  // metres
    constexpr glm::vec2 extent(44.0F, 5.0F);
    for (const auto& [corner, barrier] : view.world.barriers) {
        const glm::vec3 point(barrier.area.centre(), barrier.foot + 2.5F);
        const glm::vec3 offset = point - view.camera.eye;
        if (barrier.is_under_attack(view.world.tick) && glm::length(offset) < farthest &&
            glm::dot(offset, view.camera.forward) > 1.0F) {
            canvas.bar(project(canvas, view.camera, point) - 0.5F * extent, extent, 1.0F - barrier.damage,
                       glm::mix(palette::amber, palette::blood, barrier.damage));
        }
    }
}

}  // namespace

void Hud::observe(const rules::World& world, bool from_above) {
    using enum rules::EventKind;
    hints_.observe(world, from_above);
    for (Flash* flash :
         {&recent_.banner, &recent_.hit, &recent_.streak, &recent_.objective, &recent_.notice}) {
        flash->ticks_left = std::max(flash->ticks_left - 1, 0);
    }
    for (std::vector<Flash>* flashes : {&recent_.gains, &recent_.wounds, &recent_.breaches}) {
        for (Flash& flash : *flashes) {
            --flash.ticks_left;
        }
        std::erase_if(*flashes, [](const Flash& flash) { return flash.ticks_left <= 0; });
    }
    for (const rules::GameEvent& event : world.game_events) {
        const rules::EventKind kind = event.kind;
        if (kind == wave || kind == news) {
            recent_.banner = {rules::ticks_in(3.0F), upper_case(event.text)};
        } else if (kind == breach) {
            recent_.banner = {.ticks_left = rules::ticks_in(3.0F),
                              .text = upper_case(event.text),
                              .colour = palette::blood};
            recent_.breaches.push_back({.ticks_left = rules::ticks_in(20.0F), .place = event.position});
        } else if (kind == pickup || kind == upgrade || kind == checkpoint) {
            recent_.gains.push_back({.ticks_left = rules::ticks_in(3.0F),
                                     .text = kind == checkpoint ? "Checkpoint" : event.text,
                                     .colour = palette::signal});
        } else if (kind == refused && !from_above) {
            recent_.gains.push_back(
                {.ticks_left = rules::ticks_in(2.0F), .text = event.text, .colour = palette::amber});
        } else if (kind == objective) {
            recent_.objective.ticks_left = rules::ticks_in(2.5F);
        } else if (kind == hurt) {
            recent_.wounds.push_back({.ticks_left = rules::ticks_in(0.7F), .direction = event.direction});
        } else if (kind == melee_hit || kind == bullet_hit || kind == shatter) {
            recent_.hit.ticks_left = rules::ticks_in(0.25F);
        } else if (kind == kill) {
            recent_.streak_kills =
                (recent_.streak.ticks_left > 0 ? recent_.streak_kills : 0) + world.events.kills;
            recent_.streak.ticks_left = rules::ticks_in(2.0F);
        }
    }
}

void Hud::draw(Canvas& canvas, const HudView& view) {
    const rules::World& world = view.world;
    const glm::vec2 ahead = left_of(glm::vec2(view.camera.right()));
    if (world.siege && world.siege->lift_off) {
        draw_ending(canvas, *world.siege->lift_off);
        draw_lift_off(canvas, world, *world.siege->lift_off);
        return;
    }
    draw_wounds(canvas, view, ahead);
    if (const std::optional<int> ending = world.story_state.ending) {
        draw_ending(canvas, *ending);
        draw_dialogue(canvas, view);
        return;
    }
    if (world.outcome != rules::RunOutcome::playing) {
        return;
    }
    draw_ground_marks(canvas, view);
    if (view.layout != modes::HudLayout::tools) {
        draw_top(canvas, view, ahead);
        if (!view.from_above) {
            canvas.gradient({0.0F, canvas.size().y - 140.0F}, {canvas.size().x, 140.0F},
                            faded(palette::ink, 0.0F), faded(palette::ink, 0.5F), true);
            draw_vitals(canvas, view);
        }
        draw_offer(canvas, view);
        if (view.prompts) {
            draw_current_hint(canvas, view);
        }
    }
    draw_street(canvas, view);
    draw_messages(canvas);
    if (view.from_above) {
        return;
    }
    if (view.prompts) {
        draw_prompt(canvas, view);
    }
    draw_dialogue(canvas, view);
    const rules::Defence* manned = view::manned_defence(world);
    if (manned != nullptr) {
        draw_gauges(canvas, *manned);
    } else {
        draw_weapons(canvas, view);
    }
    if (view::driven_truck(world) == nullptr) {
        draw_crosshair(canvas, view);
    }
    if (recent_.inventory_open) {
        draw_inventory(canvas, view);
    }
}

void Hud::draw_ground_marks(Canvas& canvas, const HudView& view) const {
    const rules::World& world = view.world;
    if (view.from_above) {
        draw_open_gateways(canvas, view);
        draw_defence_marks(canvas, view);
        draw_own_mark(canvas, view, recent_.wounds.empty() ? 0.0F : recent_.wounds.back().opacity());
    } else {
        draw_barriers(canvas, view);
        if (view::driven_truck(world) == nullptr) {
            draw_player_mark(canvas, view);
        }
    }
    draw_air_strikes(canvas, view);
    for (const Flash& breach : recent_.breaches) {
        draw_danger_mark(canvas, view, breach.place, "BREACH", breach.opacity());
    }
    if (world.siege && world.siege->threat) {
        draw_danger_mark(canvas, view, *world.siege->threat, "NEXT ASSAULT", 1.0F);
    }
}

void Hud::draw_top(Canvas& canvas, const HudView& view, glm::vec2 ahead) {
    const glm::vec2 size = canvas.size();
    canvas.gradient({0.0F, 0.0F}, {size.x, 150.0F}, faded(palette::ink, 0.45F), faded(palette::ink, 0.0F),
                    true);
    minimap_.draw(canvas, view.world,
                  {size.x - hud_margin - minimap_radius, hud_margin + minimap_radius - 6.0F}, minimap_radius,
                  ahead);
    if (view.layout == modes::HudLayout::quest) {
        draw_story_objective(canvas, view, std::min(recent_.objective.opacity(), 1.0F));
        return;
    }
    if (const std::optional<rules::SiegeState>& siege = view.world.siege) {
        draw_siege_stats(canvas, view, *siege);
        draw_siege_alarms(canvas, view, *siege);
    } else {
        draw_stats(canvas, view);
    }
    draw_objective(canvas, view);
}

void Hud::draw_street(Canvas& canvas, const HudView& view) {
    constexpr float stride = 2.0F;  // metres between two searches
    const glm::vec2 player = view.world.own<rules::Place>().ground();
    if (!recent_.street_place || glm::distance(player, *recent_.street_place) > stride) {
        recent_.street_place = player;
        recent_.street = shortened(street_name_at(view.world.level().ground_shapes, player), 40);
    }
    if (view.layout == modes::HudLayout::tools) {
        canvas.text({0.5F * canvas.size().x, hud_margin}, recent_.street, TextStyle::body, palette::bone,
                    align::centre);
    } else {  // Under the minimap.
        canvas.text({canvas.size().x - hud_margin, hud_margin + 2.0F * minimap_radius + 14.0F},
                    recent_.street, TextStyle::note, palette::bone, align::right);
    }
}

void Hud::draw_crosshair(Canvas& canvas, const HudView& view) const {
    // Weapons go along the heading, so the mark follows that line and not the middle of the picture.
    const auto& place = view.world.own<rules::Place>();
    const glm::vec3 hand =
        place.between_ticks(view.tick_blend) + glm::vec3(0.0F, 0.0F, rules::strikes.hand_height);
    const glm::vec3 line(place.facing(), rules::aim_slope(view.world));
    // From a wall, what is aimed at is farther off.
    const float farthest = std::max(crosshair_distance, 8.0F * hand.z);
    const float range = line.z < 0.0F ? std::min(hand.z / -line.z, farthest) : farthest;
    const glm::vec2 centre =
        project(canvas, view.camera, hand + line * view.world.collider.wall_distance(hand, line, range));
    canvas.disc(centre, 3.2F, faded(palette::ink, 0.5F));
    canvas.disc(centre, 2.0F, palette::bone);
    for (const glm::vec2 out : {glm::vec2(1, 1), glm::vec2(-1, 1), glm::vec2(1, -1), glm::vec2(-1, -1)}) {
        canvas.line(centre + 6.0F * out, centre + 12.0F * out, 2.0F,
                    faded(palette::blood, 2.0F * recent_.hit.opacity()));
    }
}

void Hud::draw_wounds(Canvas& canvas, const HudView& view, glm::vec2 ahead) const {
    const glm::vec2 size = canvas.size();
    float redness =
        0.4F - view.world.own<rules::Health>().points / view.world.own<rules::Abilities>().most_health;
    for (const Flash& wound : recent_.wounds) {
        redness = std::max(redness, 0.2F * wound.opacity());
        if (wound.direction != glm::vec2(0.0F)) {
            const float bearing =
                std::atan2(-glm::dot(wound.direction, ahead), -glm::dot(wound.direction, left_of(ahead)));
            canvas.arc(0.5F * size, 170.0F, bearing - 0.36F, bearing + 0.36F, 9.0F,
                       faded(palette::blood, 0.6F * wound.opacity()));
        }
    }
    if (redness > 0.0F) {
        const Colour edge(0.55F, 0.0F, 0.0F, 1.3F * redness);
        const Colour clear = faded(edge, 0.0F);
        const glm::vec2 depth = 0.22F * size;
        canvas.gradient({0.0F, 0.0F}, {depth.x, size.y}, edge, clear);
        canvas.gradient({size.x - depth.x, 0.0F}, {depth.x, size.y}, clear, edge);
        canvas.gradient({0.0F, 0.0F}, {size.x, depth.y}, edge, clear, true);
        canvas.gradient({0.0F, size.y - depth.y}, {size.x, depth.y}, clear, edge, true);
    }
}

void Hud::draw_messages(Canvas& canvas) const {
    const glm::vec2 size = canvas.size();
    const Flash& banner = recent_.banner;
    const bool fits = canvas.width_of(banner.text, TextStyle::banner) < size.x - 600.0F;
    canvas.text({0.5F * size.x, 0.23F * size.y}, banner.text, fits ? TextStyle::banner : TextStyle::heading,
                faded(banner.colour, banner.opacity()), align::centre);
    if (const Flash& notice = recent_.notice; notice.ticks_left > 0) {
        constexpr float width = 520.0F;
        const glm::vec2 corner(0.5F * (size.x - width), 170.0F);
        canvas.box(corner - 12.0F,
                   glm::vec2(width, canvas.height_of(notice.text, width, TextStyle::note)) + 24.0F,
                   faded(palette::ink, 0.8F * std::min(notice.opacity(), 1.0F)), 6.0F);
        canvas.paragraph(corner, width, notice.text, faded(palette::amber, notice.opacity()));
    }
    if (recent_.streak_kills >= least_streak) {
        const glm::vec2 at(size.x - hud_margin, 0.42F * size.y);
        canvas.text(at, grouped(recent_.streak_kills), TextStyle::banner,
                    faded(palette::amber, recent_.streak.opacity()), align::right);
        canvas.text(at + glm::vec2(0.0F, 38.0F), "IN A ROW", TextStyle::label,
                    faded(palette::bone, recent_.streak.opacity()), align::right);
    }
    glm::vec2 pen = size - glm::vec2(hud_margin, 150.0F);
    for (const Flash& gain : recent_.gains) {
        canvas.text(pen, gain.text, TextStyle::note, faded(gain.colour, gain.opacity()), align::right);
        pen.y -= 24.0F;
    }
}

void Hud::draw_current_hint(Canvas& canvas, const HudView& view) const {
    // A story with hints of its own teaches in its own order.
    const bool has_own =
        view.world.goal() != nullptr &&
        std::ranges::any_of(view.world.story().goals, [](const Goal& goal) { return !goal.hint.empty(); });
    const Hint* hint = hints_.current();
    if (const Goal* goal = view.world.goal(); goal != nullptr && !goal->hint.empty()) {
        draw_hint(canvas, view, goal->hint);
    } else if (hint != nullptr && view.hints && (!has_own || hint->is_urgent)) {
        draw_hint(canvas, view, hint->text);
    }
}

}  // namespace shamble::ui
