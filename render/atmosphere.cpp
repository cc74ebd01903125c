#include "render/atmosphere.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/error.hpp"
#include "core/geometry.hpp"

namespace shamble::render {
namespace {

constexpr float sunrise_hour = 5.5F;
constexpr float sunset_hour = 19.0F;
/// In between, the moon casts the shadows. At both, nothing does, so that the change can't be seen.
constexpr float moonrise_hour = 19.45F;
constexpr float moonset_hour = 5.1F;

/// The air of an hour. That of the hours in between is blended.
struct HourKey {
    float hour;
    Atmosphere air;
};

constexpr Atmosphere clear_night{.moonlight = {0.30F, 0.42F, 0.70F},
                                 .sky_light = {0.11F, 0.165F, 0.31F},
                                 .ground_light = {0.08F, 0.085F, 0.12F},
                                 .fog_colour = {0.020F, 0.036F, 0.072F},
                                 .fog_density = 0.0005F,
                                 .fog_height = 160.0F};

constexpr Atmosphere twilight{.moonlight = {0.0F, 0.0F, 0.0F},
                              .sky_light = {0.34F, 0.39F, 0.70F},
                              .ground_light = {0.21F, 0.19F, 0.28F},
                              .fog_colour = {0.07F, 0.075F, 0.15F},
                              .fog_density = 0.0003F,
                              .fog_height = 200.0F,
                              .sun_glow = {0.62F, 0.19F, 0.05F},
                              .zenith = {0.0F, 0.028F, 0.075F},
                              .night = 0.3F,
                              .horde_tint = {0.8F, 0.5F, 0.3F},
                              .horde_sheen = {0.1F, 0.05F, 0.0F}};

constexpr Atmosphere sun_on_horizon{.moonlight = {2.3F, 0.85F, 0.30F},
                                    .sky_light = {0.58F, 0.60F, 0.88F},
                                    .ground_light = {0.36F, 0.29F, 0.32F},
                                    .fog_colour = {0.27F, 0.22F, 0.25F},
                                    .fog_density = 0.0003F,
                                    .fog_height = 240.0F,
                                    .sun_glow = {1.35F, 0.46F, 0.10F},
                                    .zenith = {0.02F, 0.10F, 0.22F},
                                    .night = 0.0F,
                                    .lamps = 0.12F,
                                    .horde_tint = {0.6F, 0.42F, 0.32F},
                                    .horde_sheen = {0.0F, 0.0F, 0.0F}};

constexpr Atmosphere low_sun{.moonlight = {4.0F, 2.6F, 1.35F},
                             .sky_light = {0.58F, 0.72F, 0.98F},
                             .ground_light = {0.52F, 0.44F, 0.38F},
                             .fog_colour = {0.46F, 0.48F, 0.54F},
                             .fog_density = 0.00019F,
                             .fog_height = 300.0F,
                             .sun_glow = {1.1F, 0.62F, 0.22F},
                             .zenith = {0.03F, 0.16F, 0.40F},
                             .night = 0.0F,
                             .lamps = 0.0F,
                             .horde_tint = {0.72F, 0.56F, 0.48F},
                             .horde_sheen = {0.0F, 0.0F, 0.0F}};

constexpr Atmosphere high_sun{.moonlight = {2.2F, 1.98F, 1.6F},
                              .sky_light = {0.52F, 0.68F, 0.95F},
                              .ground_light = {0.52F, 0.49F, 0.44F},
                              .fog_colour = {0.52F, 0.64F, 0.82F},
                              .fog_density = 0.00016F,
                              .fog_height = 350.0F,
                              .sun_glow = {0.5F, 0.44F, 0.3F},
                              .zenith = {0.02F, 0.15F, 0.56F},
                              .night = 0.0F,
                              .lamps = 0.0F,
                              .horde_tint = {0.72F, 0.56F, 0.5F},
                              .horde_sheen = {0.0F, 0.0F, 0.0F}};

/// Mornings are cooler than evenings, and a mist lies on the ground.
constexpr Atmosphere at_morning(Atmosphere air) {
    air.fog_colour = {0.92F * air.fog_colour.x, 1.08F * air.fog_colour.y, 1.15F * air.fog_colour.z};
    air.sun_glow = {0.9F * air.sun_glow.x, 1.05F * air.sun_glow.y, 1.7F * air.sun_glow.z};
    air.fog_density *= 1.3F;
    air.fog_height *= 0.5F;
    return air;
}

constexpr std::array<HourKey, 12> hour_keys{{{0.0F, clear_night},
                                             {4.2F, clear_night},
                                             {moonset_hour, at_morning(twilight)},
                                             {5.65F, at_morning(sun_on_horizon)},
                                             {6.8F, at_morning(low_sun)},
                                             {9.5F, high_sun},
                                             {15.0F, high_sun},
                                             {17.6F, low_sun},
                                             {18.85F, sun_on_horizon},
                                             {moonrise_hour, twilight},
                                             {20.4F, clear_night},
                                             {hours_a_day, clear_night}}};

Atmosphere blended(const Atmosphere& from, const Atmosphere& to, float share) {
    Atmosphere air;
    for (const auto colour :
         {&Atmosphere::moonlight, &Atmosphere::sky_light, &Atmosphere::ground_light, &Atmosphere::fog_colour,
          &Atmosphere::sun_glow, &Atmosphere::zenith, &Atmosphere::horde_tint, &Atmosphere::horde_sheen}) {
        air.*colour = from.*colour + share * (to.*colour - from.*colour);
    }
    for (const auto number :
         {&Atmosphere::fog_density, &Atmosphere::fog_height, &Atmosphere::night, &Atmosphere::lamps}) {
        air.*number = std::lerp(from.*number, to.*number, share);
    }
    return air;
}

/// From the north-east, through the south, to the north-west. It keeps its bearing before 8 and after 16,
/// when shadows are long, since one bake of the walls' shade then serves many frames.
glm::vec2 bearing_of_sun(float hour) {
    return direction_of_radians(glm::radians(glm::mix(55.0F, -218.0F, glm::smoothstep(8.0F, 16.0F, hour))));
}

/// Radians.
float height_of_sun(float hour) {
    const float day = sunset_hour - sunrise_hour;
    if (hour >= sunrise_hour && hour <= sunset_hour) {
        return std::sin(pi * (hour - sunrise_hour) / day);
    }
    const float since_sunset = std::fmod(hour - sunset_hour + hours_a_day, hours_a_day);
    return -0.7F * std::sin(pi * since_sunset / (hours_a_day - day));
}

glm::vec3 way_up(glm::vec2 bearing, float radians) {
    return {std::cos(radians) * bearing, std::sin(radians)};
}

}  // namespace

Atmosphere Atmosphere::at_hour(float hour) {
    if (!std::isfinite(hour)) {
        throw InputError("the hour is not finite");
    }
    hour = glm::clamp(glm::mod(hour, hours_a_day), 0.0F, hours_a_day);
    const auto next =
        std::ranges::lower_bound(hour_keys.begin() + 1, hour_keys.end(), hour, {}, &HourKey::hour);
    const HourKey& last = next[-1];
    Atmosphere air = blended(last.air, next->air, (hour - last.hour) / (next->hour - last.hour));
    air.hour = hour;

    const float height = height_of_sun(hour);
    const glm::vec2 bearing = bearing_of_sun(hour);
    // Unseen, it goes on through the north.
    const float way_back = glm::smoothstep(21.0F, 27.5F, hour < 12.0F ? hour + hours_a_day : hour);
    air.to_sun = way_up(way_back > 0.0F && way_back < 1.0F
                            ? direction_of_radians(glm::radians(glm::mix(142.0F, 55.0F, way_back)))
                            : bearing,
                        height);
    if (hour > moonset_hour && hour < moonrise_hour) {
        // Its light stays higher than its disc, or one house would shade a whole town.
        constexpr float lowest_light = 0.24F;
        air.to_moon = way_up(bearing, std::hypot(std::max(height, 0.0F), lowest_light));
    }
    return air;
}

}  // namespace shamble::render
