#pragma once

#include <cstdint>
#include <glm/glm.hpp>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include "core/exact_maths.hpp"
#include "core/geometry.hpp"

namespace shamble {

/// A point light, or with a cone a spot light.
struct LevelLight {
    glm::vec3 position{0.0F};
    glm::vec3 colour{1.0F};  ///< linear: how bright a white surface is that faces it from a metre away
    float range = 10.0F;     ///< metres
    glm::vec3 direction{0.0F, 0.0F, -1.0F};
    float cone = 180.0F;   ///< degrees from its axis to its edge
    float flicker = 0.0F;  ///< from 0, steady, to 1

    bool operator==(const LevelLight&) const = default;
};

/// What the player bumps into: upright, centred on the prop's position, and before the prop's scale.
struct PropShape {
    enum class Kind : std::uint8_t { none, box, disc };

    Kind kind = Kind::none;
    glm::vec2 half_size{0.0F};  ///< metres along and across the heading; a disc's radius in both
    float height = 0.0F;        ///< metres

    bool operator==(const PropShape&) const = default;
};

/// A model that stands in a level.
struct Prop {
    /// A shipped prop's name, or the path of an `.imp` file or a model, relative to Level::folder.
    std::string model;
    glm::vec3 position{0.0F};  ///< of the middle of its base
    float heading = 0.0F;      ///< degrees anticlockwise from +X
    float scale = 1.0F;
    PropShape shape;
    bool blocks_crowd = false;  ///< the cells under its shape are Level::walls of height `under_prop`
    bool explodes = false;
    bool burns = false;
    std::optional<LevelLight> light;  ///< in the prop's own space
    std::optional<float> strength;    ///< seconds that one walker needs to break it, outside stories

    /// The heading as a unit vector, the same on every machine.
    glm::vec2 facing() const;
    /// A point of the prop's own space, in the world.
    glm::vec3 to_world(glm::vec3 point) const;
    bool operator==(const Prop&) const = default;
};

/// Every shipped prop at the origin, with its usual shape and light.
std::span<const Prop> shipped_props();

/// Nothing if no shipped prop has that name.
const Prop* find_shipped_prop(std::string_view name);

/// A copy of a shipped prop, moved into place.
Prop shipped_prop(std::string_view name, glm::vec3 position, float heading = 0.0F);

}  // namespace shamble
