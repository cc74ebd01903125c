#include "scenes/scenery.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "content/character_file.hpp"
#include "core/error.hpp"
#include "level/prop_file.hpp"
#include "shaders/shared/crowd_draw.h"

namespace shamble::render {
namespace {

constexpr float farthest_fire = 250.0F;  ///< metres, to which its smoke shows

Light light_of(const LevelLight& light) {
    return {.position = light.position,
            .range = light.range,
            .colour = light.colour,
            .direction = light.direction,
            .cone = std::min(glm::radians(light.cone), pi),
            .flicker = light.flicker};
}

Light light_on(const Prop& prop, LevelLight light) {
    light.position = prop.to_world(light.position);
    light.direction = glm::normalize(prop.to_world(light.direction) - prop.position);
    return light_of(light);
}

/// On the ground for something low, such as logs; otherwise on the front of its top, as on a bonnet.
Effect fire_on(const Prop& prop, std::size_t number) {
    const bool is_low = prop.shape.height < 0.5F;
    const glm::vec3 seat(0.55F * prop.shape.half_size.x, 0.0F, 0.65F * prop.shape.height);
    return {.kind = EffectKind::camp_fire,
            .position = is_low ? prop.position : prop.to_world(seat),
            .reach = prop.scale,
            .seed = static_cast<std::uint32_t>(number)};
}

}  // namespace

PropCharacters load_prop_characters(const Level& level, std::vector<Character>& cast,
                                    std::span<const Prop> others) {
    std::map<std::string_view, const Prop*> wanted;
    for (const std::span<const Prop> props : {std::span(level.props), others}) {
        for (const Prop& prop : props) {
            wanted.emplace(prop.model, &prop);
        }
    }
    if (wanted.contains("helicopter")) {
        wanted.emplace("rotor", find_shipped_prop("rotor"));
    }
    if (cast.size() + wanted.size() > glsl::most_characters) {
        throw InputError("{}: the props use {} different models; there is room for {}", level.name,
                         wanted.size(),
                         glsl::most_characters - std::min<std::size_t>(cast.size(), glsl::most_characters));
    }
    PropCharacters characters;
    std::vector<std::string_view> not_built;
    for (const auto& [model, prop] : wanted) {
        const std::filesystem::path file = baked_file_of(*prop, level.folder);
        if (std::error_code ignored;
            find_shipped_prop(model) != nullptr && !std::filesystem::exists(file, ignored)) {
            not_built.push_back(model);
        } else {
            characters.emplace(model, cast.size());
            cast.push_back(load_character(file));
        }
    }
    if (!not_built.empty()) {
        fmt::print(stderr, "warning: props that were not built are left out: {}\n",
                   fmt::join(not_built, ", "));
    }
    return characters;
}

std::optional<Actor> actor_of(const Prop& prop, const PropCharacters& characters) {
    const auto character = characters.find(prop.model);
    if (character == characters.end()) {
        return std::nullopt;
    }
    return Actor{.position = prop.position,
                 .heading = glm::radians(prop.heading),
                 .character = character->second,
                 .scale = prop.scale};
}

std::optional<Actor> rotor_of(const Actor& helicopter, float seconds, const PropCharacters& characters) {
    // Of four blades. Much faster, it would seem to stand or turn back at 30 frames a second.
    constexpr float turns_a_second = 2.7F;
    const auto character = characters.find("rotor");
    if (character == characters.end()) {
        return std::nullopt;
    }
    Actor rotor = helicopter;
    rotor.character = character->second;
    rotor.heading += 0.5F + 2.0F * pi * glm::fract(turns_a_second * seconds);
    return rotor;
}

void Scenery::add_fires(glm::vec3 eye, float seconds, std::vector<Effect>& effects) const {
    for (Effect fire : fires) {
        if (glm::distance(fire.position, eye) < farthest_fire) {
            fire.age = seconds + 60.0F;  // It was lit before the game began.
            effects.push_back(fire);
        }
    }
}

Scenery scenery_of(const Level& level, const PropCharacters& characters, Explosives explosives) {
    Scenery scenery;
    for (const Prop& prop : level.props) {
        if (prop.explodes && explosives == Explosives::left_out) {
            continue;
        }
        if (const std::optional<Actor> actor = actor_of(prop, characters)) {
            scenery.props.push_back(*actor);
            if (const auto rotor =
                    prop.model == "helicopter" ? rotor_of(*actor, 0.0F, characters) : std::nullopt) {
                scenery.props.push_back(*rotor);
            }
        }
        if (prop.light) {
            scenery.lights.push_back(light_on(prop, *prop.light));
        }
        if (prop.burns) {
            scenery.fires.push_back(fire_on(prop, scenery.fires.size()));
        }
    }
    for (const LevelLight& light : level.lights) {
        scenery.lights.push_back(light_of(light));
    }
    return scenery;
}

}  // namespace shamble::render
