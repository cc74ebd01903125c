#include "render/input_checks.hpp"

#include <cmath>

#include "content/character_validation.hpp"
#include "core/error.hpp"

namespace shamble::render {
namespace {

template <typename... Numbers>
bool are_finite(Numbers... numbers) {
    const auto finite = [](glm::vec3 three) {
        return !glm::any(glm::isnan(three)) && !glm::any(glm::isinf(three));
    };
    return (finite(glm::vec3(numbers)) && ...);
}

void check_camera(const Camera& camera) {
    if (!are_finite(camera.eye, camera.forward, camera.up) || glm::length(camera.right()) < 1e-3F) {
        throw InputError("the camera needs a finite eye, and two finite directions that differ");
    }
    if (!(camera.field_of_view > 0.0F && camera.field_of_view < pi)) {
        throw InputError("the camera's field of view is {} radians; it must be between 0 and pi",
                         camera.field_of_view);
    }
    if (!(camera.near_depth > 0.0F && camera.near_depth < camera.far_depth)) {
        throw InputError("the camera sees from {} m to {} m; the first must be above 0 and below the second",
                         camera.near_depth, camera.far_depth);
    }
}

void check_quality(const Quality& quality) {
    constexpr int largest_shadow_map = 16'384;
    const CrowdSettings& crowd = quality.crowd;
    if (!are_finite(quality.resolution) ||
        std::isnan(crowd.mesh_pixels + crowd.quad_pixels + crowd.speck_pixels)) {
        throw InputError("the quality has a number that is not finite");
    }
    if (quality.shadow_pixels < 0 || quality.shadow_pixels > largest_shadow_map) {
        throw InputError("the shadow map is {} pixels wide; it must be from 0 to {}", quality.shadow_pixels,
                         largest_shadow_map);
    }
    if (crowd.draw > CrowdDraw::splat) {
        throw InputError("there is no way number {} to draw a crowd", static_cast<int>(crowd.draw));
    }
}

void check_crowd(std::string_view what, const CrowdTextures& crowd, std::size_t characters) {
    if (crowd.most > 0 && (crowd.body == 0 || crowd.motion == 0 || crowd.count_buffer == 0)) {
        throw InputError("the frame has up to {} {}, but not their textures and count", crowd.most, what);
    }
    if (crowd.most > 0 && characters == 0) {
        throw InputError("the frame has {}, but the renderer has no character for them to wear", what);
    }
}

}  // namespace

void check_cast(std::span<const Character> characters, const Wardrobe& wardrobe) {
    for (std::size_t index = 0; index < characters.size(); ++index) {
        validate_character(characters[index], fmt::format("character {}", index));
    }
    for (std::size_t kind = 0; kind < Wardrobe::most_kinds; ++kind) {
        const std::vector<Wardrobe::Costume> costumes = wardrobe.costumes_of(kind);
        if (costumes.size() > Wardrobe::most_costumes) {
            throw InputError("one kind of zombie has {} characters; the limit is {}", costumes.size(),
                             Wardrobe::most_costumes);
        }
        for (const Wardrobe::Costume& costume : costumes) {
            if (costume.character >= std::max<std::size_t>(characters.size(), 1)) {
                throw InputError("the wardrobe names character {}, but there are {}", costume.character,
                                 characters.size());
            }
        }
    }
}

void check_actors(std::span<const Actor> actors, std::size_t characters) {
    for (const Actor& actor : actors) {
        if (actor.character >= characters) {
            throw InputError("an actor is character {}, but there are {}", actor.character, characters);
        }
        if (static_cast<std::size_t>(actor.role) >= role_count) {
            throw InputError("an actor has role {}, but there are {}", static_cast<int>(actor.role),
                             role_count);
        }
        if (!are_finite(actor.position, actor.heading, actor.phase, actor.scale)) {
            throw InputError("an actor has a number that is not finite");
        }
    }
}

void check_lights(std::span<const Light> lights) {
    for (const Light& light : lights) {
        if (!are_finite(light.position, light.range, light.colour, light.direction, light.cone,
                        light.flicker)) {
            throw InputError("a light has a number that is not finite");
        }
    }
}

void check_decor(const Decor& decor) {
    if (decor.shop_names.size() > Decor::most_shop_names) {
        throw InputError("there are {} names for shops; the limit is {}", decor.shop_names.size(),
                         Decor::most_shop_names);
    }
    if (!(decor.ruin >= 0.0F && decor.ruin <= 1.0F)) {
        throw InputError("the decor's ruin is {}; it must be from 0 to 1", decor.ruin);
    }
    for (const Stain& stain : decor.stains) {
        if (!are_finite(stain.position.x, stain.position.y, stain.radius, stain.heading, stain.trail) ||
            stain.kind > Stain::Kind::rubbish) {
            throw InputError("a stain has a number that is not finite, or is of no known kind");
        }
    }
}

void check_frame(const Frame& frame, glm::ivec2 size, std::size_t characters) {
    if (size.x < 1 || size.y < 1) {
        throw InputError("a picture of {}x{} has no pixels", size.x, size.y);
    }
    if (static_cast<std::size_t>(frame.channel) >= channel_names.size()) {
        throw InputError("there is no channel number {}", static_cast<int>(frame.channel));
    }
    if (!are_finite(frame.tick_blend, frame.atmosphere.to_moon, frame.atmosphere.to_sun)) {
        throw InputError("the frame's tick blend or its way to the moon or the sun is not finite");
    }
    check_camera(frame.camera);
    if (frame.overlays.frozen_camera) {
        check_camera(*frame.overlays.frozen_camera);
    }
    check_quality(frame.quality);
    check_crowd("zombies", frame.zombies, characters);
    check_crowd("corpses", frame.corpses, characters);
    if (frame.heaps.corners != 0 && !(frame.heaps.cell_size >= 1.0F && are_finite(frame.heaps.cell_size))) {
        throw InputError("the heaps' cells are {} m wide; they must be 1 m or more", frame.heaps.cell_size);
    }
    for (const Damage& damage : frame.damage) {
        if (!are_finite(glm::vec3(damage.area.low, damage.share), glm::vec3(damage.area.high, 0.0F))) {
            throw InputError("a damaged area has a number that is not finite");
        }
    }
    for (const DoorPanel& door : frame.doors) {
        if (!are_finite(glm::vec3(door.span.from, door.top), glm::vec3(door.span.to, 0.0F))) {
            throw InputError("a door has a number that is not finite");
        }
    }
    check_actors(frame.actors, characters);
    check_lights(frame.lights);
    for (const Effect& effect : frame.effects) {
        if (static_cast<std::size_t>(effect.kind) >= effect_kind_count) {
            throw InputError("there is no kind of effect number {}", static_cast<int>(effect.kind));
        }
    }
    if (frame.torch) {
        check_lights({&*frame.torch, 1});
    }
}

}  // namespace shamble::render
