// Each throws an InputError that names what the renderer can't use.
#pragma once

#include <span>

#include "content/character.hpp"
#include "render/decor.hpp"
#include "render/frame.hpp"

namespace shamble::render {

void check_cast(std::span<const Character> characters, const Wardrobe& wardrobe);
void check_actors(std::span<const Actor> actors, std::size_t characters);
void check_lights(std::span<const Light> lights);
void check_decor(const Decor& decor);
void check_frame(const Frame& frame, glm::ivec2 size, std::size_t characters);

}  // namespace shamble::render
