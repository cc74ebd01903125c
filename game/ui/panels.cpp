#include "game/ui/panels.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "game/ui/icons.hpp"

namespace shamble::ui {
namespace {

constexpr Colour plate{0.02F, 0.025F, 0.04F, 0.62F};

std::string ammunition_text(const rules::Inventory& inventory, std::size_t weapon) {
    return inventory.endless ? "" : std::to_string(inventory.ammunition[weapon].value_or(0));
}

}  // namespace

std::string countdown_text(int ticks) {
    return clock_text((std::max(ticks, 0) + sim::ticks_per_second - 1) / sim::ticks_per_second);
}

std::string upper_case(std::string_view text) {
    std::string upper(text);
    std::ranges::transform(upper, upper.begin(), [](char letter) {
        return letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
    });
    return upper;
}

glm::vec2 project(const Canvas& canvas, const render::Camera& camera, glm::vec3 point) {
    const glm::vec3 offset = point - camera.eye;
    const float depth = glm::dot(offset, camera.forward);
    const glm::vec2 across(glm::dot(offset, camera.right()), -glm::dot(offset, camera.up));
    if (depth < camera.near_depth) {
        return {across.x < 0.0F ? -1e4F : 1e4F, 0.5F * canvas.size().y};
    }
    return 0.5F *
           (canvas.size() + across * canvas.size().y / (depth * std::tan(0.5F * camera.field_of_view)));
}

glm::vec2 kept_in_view(const Canvas& canvas, const HudView& view, glm::vec3 point) {
    const glm::vec2 inset(70.0F, 215.0F);
    return glm::clamp(project(canvas, view.camera, point), inset, canvas.size() - inset);
}

void draw_vitals(Canvas& canvas, const HudView& view) {
    const rules::World& world = view.world;
    const glm::vec2 corner(hud_margin, canvas.size().y - hud_margin);
    const float most = world.own<rules::Abilities>().most_health;
    const float health = world.own<rules::Health>().points;
    const Colour colour = health < 0.35F * most ? palette::blood : palette::bone;
    const auto& movement = world.own<rules::Movement>();
    canvas.text(corner + glm::vec2(0.0F, -18.0F), fmt::format("{:.0f}", std::ceil(health)),
                TextStyle::heading, colour);
    canvas.bar(corner + glm::vec2(72.0F, -31.0F), {100.0F + 1.2F * most, 15.0F}, health / most, colour);
    canvas.bar(corner + glm::vec2(72.0F, -11.0F), {220.0F, 5.0F}, movement.stamina,
               movement.winded ? palette::blood : palette::frost);

    glm::vec2 pen = corner + glm::vec2(0.0F, -62.0F);
    const auto gear = [&](const rules::Icon& icon, input::Action action, Colour shade,
                          std::string_view count) {
        pen.x += canvas.key(pen, view.button_for(action), align::left, 0.7F) + 19.0F;
        draw_icon(canvas, icon, pen, 11.0F, shade);
        pen.x += canvas.text(pen + glm::vec2(15.0F, 0.0F), count, TextStyle::body, shade) + 34.0F;
    };
    const int medkits = world.own<rules::Inventory>().medkits;
    const auto& own = world.own<rules::Gear>();
    gear(icons::cross, input::Action::heal, medkits > 0 ? palette::signal : palette::ash,
         std::to_string(medkits));
    gear(icons::torch, input::Action::torch, own.torch ? palette::amber : palette::ash, "");
    gear(icons::goggles, input::Action::night_vision, own.goggles ? palette::signal : palette::ash, "");
    canvas.bar(pen + glm::vec2(-46.0F, 10.0F), {24.0F, 3.0F}, own.charge, palette::signal);
}

void draw_weapons(Canvas& canvas, const HudView& view) {
    constexpr glm::vec2 slot{56.0F, 58.0F};
    constexpr float pitch = slot.x + 5.0F;
    const auto& inventory = view.world.own<rules::Inventory>();
    const auto& weapon_state = view.world.own<rules::WeaponState>();
    if (!rules::row(inventory.ammunition, weapon_state.weapon)) {
        return;
    }
    const glm::vec2 end = canvas.size() - hud_margin;
    glm::vec2 corner = end - slot;
    for (std::size_t weapon = rules::weapon_count; weapon-- > 0;) {
        if (!inventory.ammunition[weapon]) {
            continue;
        }
        const bool held = static_cast<rules::Weapon>(weapon) == weapon_state.weapon;
        const Colour colour =
            held ? palette::ink : faded(palette::bone, inventory.ammunition[weapon] > 0 ? 0.85F : 0.3F);
        canvas.box(corner, slot, held ? palette::amber : plate, 5.0F);
        draw_icon(canvas, rules::weapons[weapon].look.icon,
                  corner + glm::vec2(28.0F, inventory.endless ? 29.0F : 22.0F), 14.0F, colour);
        canvas.text(corner + glm::vec2(28.0F, 47.0F), ammunition_text(inventory, weapon), TextStyle::label,
                    colour, align::centre);
        canvas.text(corner + glm::vec2(3.0F, 8.0F), view.number_for(weapon), TextStyle::label,
                    faded(colour, 0.6F));
        corner.x -= pitch;
    }
    const glm::vec2 line(end.x, corner.y - 19.0F);
    const float width = canvas.text(line, upper_case(rules::row(rules::weapons, weapon_state.weapon).name),
                                    TextStyle::body, palette::bone, align::right);
    const float left = line.x - width - 10.0F -
                       canvas.key(line - glm::vec2(width + 10.0F, 0.0F),
                                  view.button_for(input::Action::use_weapon), align::right, 0.7F);
    if (std::ranges::count(inventory.ammunition, std::optional<int>()) + 1 <
        std::ssize(inventory.ammunition)) {
        // With few weapons, the row is too short to hold both keys.
        const std::string next = view.button_for(input::Action::next_weapon);
        const bool fits = corner.x + pitch + canvas.width_of_key(next) + 8.0F < left;
        canvas.key(
            fits ? glm::vec2(corner.x + pitch, line.y) : corner + glm::vec2(slot.x - 4.0F, 0.5F * slot.y),
            next, fits ? align::left : align::right, 0.7F);
    }
    if (weapon_state.x_ray > 0) {
        canvas.bar({corner.x + pitch, end.y + 6.0F}, {end.x - corner.x - pitch, 4.0F},
                   static_cast<float>(weapon_state.x_ray) / rules::ticks_in(rules::strikes.x_ray_seconds),
                   palette::frost);
    }
}

void draw_stats(Canvas& canvas, const HudView& view) {
    const rules::RunStats& stats = view.world.stats;
    const glm::vec2 corner(hud_margin);
    canvas.text(corner + glm::vec2(0.0F, 12.0F), fmt::format("WAVE {}", std::max(stats.wave, 1)),
                TextStyle::heading, palette::bone);
    for (int wave = 1; wave <= std::ssize(rules::waves); ++wave) {
        const Colour colour =
            wave == stats.wave ? palette::amber : faded(palette::bone, wave < stats.wave ? 0.9F : 0.22F);
        canvas.box(corner + glm::vec2(18.0F * static_cast<float>(wave - 1), 34.0F), {15.0F, 4.0F}, colour);
    }
    const auto figure = [&](float y, std::string_view label, std::uint64_t number, Colour colour) {
        canvas.text(corner + glm::vec2(0.0F, y), label, TextStyle::label, palette::ash);
        canvas.text(corner + glm::vec2(64.0F, y - 1.0F), grouped(number), TextStyle::body, colour);
    };
    figure(60.0F, "KILLS", stats.kills, palette::bone);
    figure(86.0F, "HORDE", view.world.events.alive, palette::blood);
}

void draw_objective(Canvas& canvas, const HudView& view) {
    const rules::Objective& objective = view.world.objective;
    const glm::vec2 top(0.5F * canvas.size().x, hud_margin + 8.0F);
    canvas.text(top, objective.text, TextStyle::body, palette::bone, align::centre);
    if (objective.ticks_left) {
        canvas.text(top + glm::vec2(0.0F, 26.0F), countdown_text(*objective.ticks_left), TextStyle::body,
                    palette::amber, align::centre);
    }
    if (objective.progress > 0.0F) {
        canvas.bar(top + glm::vec2(-130.0F, 46.0F), {260.0F, 8.0F}, objective.progress, palette::signal);
    }
    if (!objective.place) {
        return;
    }
    const float distance = glm::distance(*objective.place, view.world.own<rules::Place>().ground());
    if (distance > objective.radius) {
        draw_mark(canvas, view, {*objective.place, view.world.collider.floor_at(*objective.place) + 2.5F},
                  distance);
    }
}

void draw_mark(Canvas& canvas, const HudView& view, glm::vec3 point, float distance) {
    const glm::vec2 mark = kept_in_view(canvas, view, point);
    draw_icon(canvas, icons::diamond, mark, 12.0F, plate);
    draw_icon(canvas, icons::diamond, mark, 9.0F, palette::signal);
    canvas.text(mark + glm::vec2(0.0F, -22.0F), fmt::format("{:.0f} m", distance), TextStyle::label,
                palette::signal, align::centre);
}

void draw_offer(Canvas& canvas, const HudView& view) {
    constexpr glm::vec2 card{340.0F, 60.0F};
    const auto& offer = view.world.offer;
    glm::vec2 corner(hud_margin, 0.5F * canvas.size().y - 90.0F);
    if (!offer.empty()) {
        canvas.text(corner + glm::vec2(0.0F, -16.0F), "CHOOSE AN UPGRADE", TextStyle::label, palette::amber);
    }
    for (std::size_t choice = 0; choice < offer.size(); ++choice, corner.y += card.y + 6.0F) {
        const auto action =
            static_cast<input::Action>(static_cast<std::size_t>(input::Action::first_choice) + choice);
        canvas.gradient(corner, card, faded(palette::ink, 0.85F), faded(palette::ink, 0.3F));
        canvas.box(corner, {3.0F, card.y}, palette::amber);
        const float indent =
            16.0F + canvas.key(corner + glm::vec2(16.0F, 19.0F), view.button_for(action)) + 10.0F;
        canvas.text(corner + glm::vec2(indent, 19.0F), offer[choice]->name, TextStyle::body, palette::bone);
        canvas.text(corner + glm::vec2(16.0F, 44.0F), offer[choice]->effect, TextStyle::note, palette::ash);
    }
}

void draw_credit(Canvas& canvas, std::string_view credit) {
    if (!credit.empty()) {
        const glm::vec2 extent(canvas.width_of(credit, TextStyle::label) + 14.0F, 20.0F);
        canvas.box(canvas.size() - extent, extent, faded(palette::ink, 0.6F));
        canvas.text(canvas.size() - 0.5F * extent, credit, TextStyle::label, palette::bone, align::centre);
    }
}

void draw_inventory(Canvas& canvas, const HudView& view) {
    constexpr float item_pitch = 44.0F;
    const auto& inventory = view.world.own<rules::Inventory>();
    const glm::vec2 extent(720.0F,
                           180.0F + item_pitch * static_cast<float>(view.world.available_weapons.size()));
    const glm::vec2 corner = 0.5F * (canvas.size() - extent);
    canvas.box(corner, extent, faded(palette::ink, 0.88F), 8.0F);
    canvas.text(corner + glm::vec2(32.0F, 42.0F), "INVENTORY", TextStyle::heading, palette::bone);
    canvas.key(corner + glm::vec2(extent.x - 32.0F, 42.0F), view.button_for(input::Action::inventory),
               align::right);

    glm::vec2 pen = corner + glm::vec2(32.0F, 92.0F);
    canvas.text(pen, "CARRIED", TextStyle::label, palette::amber);
    const auto item = [&](const rules::Icon& icon, std::string_view name, int count, int most) {
        pen.y += item_pitch;
        draw_icon(canvas, icon, pen + glm::vec2(14.0F, 0.0F), 13.0F, palette::bone);
        canvas.text(pen + glm::vec2(42.0F, -4.0F), name, TextStyle::note, palette::bone);
        canvas.text(pen + glm::vec2(300.0F, -4.0F),
                    inventory.endless ? "endless" : fmt::format("{} / {}", count, most), TextStyle::note,
                    palette::ash, align::right);
        canvas.bar(pen + glm::vec2(42.0F, 10.0F), {258.0F, 3.0F},
                   static_cast<float>(count) / static_cast<float>(most), palette::amber);
    };
    for (std::size_t weapon = 0; weapon < rules::weapon_count; ++weapon) {
        if (const std::optional<int> count = inventory.ammunition[weapon]) {
            item(rules::weapons[weapon].look.icon, rules::weapons[weapon].name, *count,
                 rules::weapons[weapon].ammunition.most);
        }
    }
    item(icons::cross, "Medkits", inventory.medkits, rules::body.most_medkits);

    pen = corner + glm::vec2(392.0F, 92.0F);
    const bool story = view.layout == modes::HudLayout::quest;
    canvas.text(pen, story ? "FOUND" : "UPGRADES", TextStyle::label, palette::amber);
    const auto found = [&](const rules::Icon& icon, std::string_view name) {
        pen.y += 34.0F;
        draw_icon(canvas, icon, pen + glm::vec2(12.0F, 0.0F), 12.0F, palette::bone);
        canvas.text(pen + glm::vec2(38.0F, 0.0F), name, TextStyle::note, palette::bone);
    };
    if (story && inventory.bat) {
        found(icons::bat, "Bat");
    } else if (inventory.upgrades.empty() && inventory.keys.empty()) {
        canvas.text(pen + glm::vec2(0.0F, 40.0F), story ? "Nothing yet" : "None earned yet", TextStyle::note,
                    palette::ash);
    }
    constexpr std::size_t most_keys = 7;
    for (const std::string& key :
         std::span(inventory.keys).last(std::min(inventory.keys.size(), most_keys))) {
        found(icons::key, key);
    }
    for (const rules::Upgrade& upgrade : view.world.available_upgrades) {
        if (const auto times = std::ranges::count(inventory.upgrades, &upgrade); times > 0) {
            pen.y += 39.0F;
            canvas.text(pen + glm::vec2(0.0F, -8.0F),
                        times > 1 ? fmt::format("{} ×{}", upgrade.name, times) : std::string(upgrade.name),
                        TextStyle::note, palette::bone);
            canvas.text(pen + glm::vec2(0.0F, 9.0F), upgrade.effect, TextStyle::note,
                        faded(palette::ash, 0.7F));
        }
    }
}

}  // namespace shamble::ui
