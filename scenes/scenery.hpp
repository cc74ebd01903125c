// A level's props and lights, as the renderer takes them:
//
//     const PropCharacters models = load_prop_characters(level, cast);
//     Renderer renderer(cast, wardrobe, timer);
//     const Scenery scenery = scenery_of(level, models);
//     renderer.set_scenery(scenery.props, scenery.lights);
#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "content/character.hpp"
#include "level/level.hpp"
#include "render/frame.hpp"

namespace shamble::render {

/// For each Prop::model, its index among the renderer's characters.
using PropCharacters = std::map<std::string, std::uint32_t, std::less<>>;

/// Appends to `cast` the models of the level's props and of `others`, such as shipped_props(), once each.
/// A shipped prop that was not built is left out with a warning. Throws InputError.
PropCharacters load_prop_characters(const Level& level, std::vector<Character>& cast,
                                    std::span<const Prop> others = {});

/// Nothing if its model was not loaded.
std::optional<Actor> actor_of(const Prop& prop, const PropCharacters& characters);

/// The rotor of a helicopter that has run for so long. Nothing if its model was not loaded.
std::optional<Actor> rotor_of(const Actor& helicopter, float seconds, const PropCharacters& characters);

struct Scenery {
    std::vector<Actor> props;
    std::vector<Light> lights;
    std::vector<Effect> fires;

    /// Adds the fires that are near enough to be seen to a frame's effects.
    void add_fires(glm::vec3 eye, float seconds, std::vector<Effect>& effects) const;
};

/// Props that explode can vanish, so a game draws them from frame to frame, through actor_of.
enum class Explosives : std::uint8_t { included, left_out };

Scenery scenery_of(const Level& level, const PropCharacters& characters,
                   Explosives explosives = Explosives::included);

}  // namespace shamble::render
