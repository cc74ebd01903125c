#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "core/geometry.hpp"

namespace shamble::render {

/// A blot on the street, and a curving trail that leads to it.
struct Stain {
    enum class Kind : std::uint8_t {
        scorch,  ///< among broken glass; its trail is a skid
        blood,
        rubbish,  ///< a drift of litter, with no trail
    };
    static constexpr float largest_radius = 6.0F;  ///< metres; more is drawn as this
    static constexpr float longest_trail = 10.0F;

    Kind kind = Kind::scorch;
    glm::vec2 position{0.0F};
    float radius = 1.0F;   ///< metres
    float heading = 0.0F;  ///< radians: the way that the trail arrives
    float trail = 0.0F;    ///< metres
};

/// What is painted on a level's streets and walls. By default they are whole and lit, and signs are blank.
struct Decor {
    static constexpr std::size_t most_shop_names = 512;

    /// In UTF-8. Each shop takes one by lot, unless the level has ground shapes: those name its shops.
    std::vector<std::string> shop_names;
    std::filesystem::path font;  ///< a TrueType or OpenType file to letter them in

    /// From 0 to 1: how much litter and soot there is, and how many windows are broken.
    float ruin = 0.0F;
    Rectangle tidy;  ///< it has a fifth of that
    /// Outside it, a third of the districts have no power.
    Rectangle powered{glm::vec2(-1e9F), glm::vec2(1e9F)};
    /// One that comes within a few metres of an earlier one may be left out.
    std::vector<Stain> stains;

    /// Whether windows and signs are lit there, so that a host can put out its lamps to match.
    bool has_power(glm::vec2 point) const;
};

}  // namespace shamble::render
