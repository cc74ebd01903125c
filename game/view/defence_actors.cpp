#include "game/view/defence_actors.hpp"

#include <algorithm>
#include <cmath>

#include "game/view/vehicle_cameras.hpp"

namespace shamble::view {
namespace {

constexpr float panel_width = 2.0F;  ///< metres, of a gate's model and of the sandbags'
constexpr float gate_travel = 3.9F;  ///< metres; its striped top still shows when it is open
constexpr render::Light truck_lamps{.range = 45.0F, .colour = {120.0F, 110.0F, 85.0F}, .cone = 0.6F};

void add_models(const rules::Defence& defence, glm::vec3 position, rules::Heading heading,
                const render::PropCharacters& props, std::vector<render::Actor>& actors) {
    const float radians = rules::radians_of(heading);
    const auto add = [&](std::string_view model, glm::vec3 at, float turn) {
        if (const auto character = props.find(model); character != props.end()) {
            actors.push_back({.position = at, .heading = turn, .character = character->second});
        }
    };
    const auto add_row = [&](std::string_view model, float height) {
        const glm::vec2 through = rules::direction_of(heading);
        const float length = glm::dot(defence.area.size(), glm::abs(left_of(through)));
        const int panels = std::max(static_cast<int>(std::ceil(length / panel_width - 0.1F)), 1);
        for (int panel = 0; panel < panels; ++panel) {
            const float share =
                panels > 1 ? static_cast<float>(panel) / static_cast<float>(panels - 1) : 0.5F;
            // Every other one stands a little forward, or their faces would flicker where they overlap.
            const glm::vec2 offset = (share - 0.5F) * (length - panel_width) * left_of(through) +
                                     (panel % 2 == 0 ? 0.0F : 0.03F) * through;
            add(model, {defence.area.centre() + offset, height}, radians);
        }
    };
    switch (defence.tool) {
        case rules::Tool::gate:
            return add_row("gate", position.z - gate_travel * glm::smoothstep(0.0F, 1.0F, defence.swing));
        case rules::Tool::barricade:
            return add_row("sandbags", position.z);
        case rules::Tool::turret:
            add("turret_base", position, 0.0F);
            return add("turret", position, radians);
        case rules::Tool::fire_trap:
            return add("fire_trap", position, radians);
        case rules::Tool::lure:
            return add("lure", position, radians);
        case rules::Tool::mounted_gun:
            return add("mounted_gun", position, radians);
        case rules::Tool::tanker:
            return add("tanker", position, radians);
        case rules::Tool::truck:
            return add("truck", position, radians);
        default:
            return;
    }
}

}  // namespace

void add_defences(const rules::World& world, float tick_blend, const render::PropCharacters& props,
                  std::vector<render::Actor>& actors, std::vector<render::Light>& lights) {
    for (const auto& [entity, defence] : world.entities.all<rules::Defence>()) {
        const auto& place = world.entities.get<rules::Place>(entity);
        const glm::vec3 position = place.between_ticks(tick_blend);
        add_models(defence, position, place.heading, props, actors);
        if (&place == driven_truck(world)) {
            lights.push_back(truck_lamps);
            lights.back().position = position + glm::vec3(3.5F * place.facing(), 1.6F);
            lights.back().direction = glm::normalize(glm::vec3(place.facing(), -0.12F));
        }
    }
}

void add_ghost(const rules::Placement& placement, const render::PropCharacters& props,
               std::vector<render::Actor>& actors) {
    if (placement.refusal.empty() && !placement.subject) {
        const Rectangle area = placement.area.value_or(Rectangle{placement.position, placement.position});
        add_models({.tool = placement.tool, .area = area}, placement.position, placement.heading, props,
                   actors);
    }
}

}  // namespace shamble::view
