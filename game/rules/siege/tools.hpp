// What is built, called in or painted from above, in the siege and in the sandbox.
#pragma once

#include <optional>
#include <string_view>

#include "game/rules/world.hpp"

namespace shamble::rules {

struct ToolRow {
    std::string_view name = required;   ///< as saved games have it
    std::string_view title = required;  ///< as the player reads it
    std::string_view help = required;
    int price = required;  ///< of the first
    int dearer = 0;        ///< for each that has been bought, in a siege of 3,000
    bool paints = false;   ///< it is meant to be used again and again while the button is held
};

const ToolRow& row_of(Tool tool);

/// What a tool costs now. 0 where tools are free.
int price_of(const World& world, Tool tool);

/// What a click would do.
struct Placement {
    Tool tool = Tool::none;
    glm::vec3 position{0.0F};  ///< on the ground
    Heading heading = 0;
    std::optional<Rectangle> area;  ///< the cells of a gate or a barricade, or what an air strike covers
    float reach = 0.0F;             ///< metres, of anything else
    std::optional<Entity> subject;  ///< the defence that it works on, if it builds none
    std::string_view verb;          ///< such as "Build", "Repair" or "Open"
    int price = 0;                  ///< negative for a refund
    std::string_view refusal;       ///< why it can't be done; empty if it can
};

/// Any point will do. It is cheap enough for every frame.
Placement plan_use(const World& world, Tool tool, glm::vec2 point);

/// What the interact button would do now: man a gun, drive, get off, or work a gate.
struct Handling {
    Entity defence{};
    std::string_view text;
};
std::optional<Handling> handling_at_hand(const World& world);

}  // namespace shamble::rules
