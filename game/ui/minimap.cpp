#include "game/ui/minimap.hpp"

#include <algorithm>
#include <array>

#include "core/geometry.hpp"
#include "game/rules/story/systems.hpp"
#include "game/rules/systems.hpp"
#include "game/ui/icons.hpp"
#include "game/view/story_actors.hpp"

namespace shamble::ui {
namespace {

constexpr float minimap_range = 80.0F;  ///< texels from its centre to its rim
constexpr float indoor_texel = 0.25F;   ///< metres
constexpr float packed_density = 2.5F;  ///< zombies a square metre that show hottest
constexpr Colour street_colour{0.2F, 0.23F, 0.29F, 0.85F};
constexpr Colour building_colour{0.04F, 0.05F, 0.08F, 0.85F};
constexpr Colour water_colour{0.1F, 0.3F, 0.5F, 0.85F};
constexpr Colour platform_colour{0.5F, 0.56F, 0.66F, 0.9F};  ///< from 4 m
constexpr Colour thin_wall_colour{0.8F, 0.82F, 0.86F, 0.95F};
constexpr Colour barrier_colour{0.62F, 0.5F, 0.3F, 0.95F};  ///< of what can be broken

/// What a texel shows of the terrain.
struct MapTexel {
    bool wall = false;
    bool breakable = false;
    bool water = false;
    std::uint8_t floor = 0;

    void include(Cell cell) {
        wall = wall || rules::built_wall(cell) != 0;
        breakable = breakable || (cell.blocks_walking && cell.strength > 0);
        water = water || cell.is_water();
        floor = std::max(floor, cell.floor);
    }
};

/// Looks along a texel's middle row and column, so that whatever is thinner than it shows too.
MapTexel texel_at(const Terrain& terrain, glm::vec2 middle, float side) {
    const glm::ivec2 centre = terrain.cell_at(middle);
    MapTexel texel;
    texel.include(terrain.at(centre));
    if (side > terrain.cell_size) {
        const glm::ivec2 first = terrain.cell_at(middle - 0.5F * (side - terrain.cell_size));
        for (int step = 0; static_cast<float>(step) * terrain.cell_size < side; ++step) {
            texel.include(terrain.at({first.x + step, centre.y}));
            texel.include(terrain.at({centre.x, first.y + step}));
        }
    }
    return texel;
}

/// Whether a wall has open ground within two texels on both sides. In a building's colour it would be lost.
bool is_thin(std::span<const MapTexel> texels, glm::ivec2 place) {
    const auto is_open = [&](glm::ivec2 step) {
        const glm::ivec2 other = glm::clamp(place + step, 0, minimap_side - 1);
        return !texels[other.y * minimap_side + other.x].wall;
    };
    return std::ranges::any_of(std::array{glm::ivec2(1, 0), glm::ivec2(0, 1)}, [&](glm::ivec2 step) {
        return (is_open(step) && (is_open(-step) || is_open(-2 * step))) ||
               (is_open(-step) && is_open(2 * step));
    });
}

/// Zombies a square metre, blended between the squares of the map.
float density_near(const sim::DensityMap& map, glm::vec2 point, sim::Sides sides) {
    const glm::vec2 place = point / map.cell_size - 0.5F;
    const auto count = [&](int right, int up) {
        const glm::ivec2 cell =
            glm::clamp(glm::ivec2(glm::floor(place)) + glm::ivec2(right, up), glm::ivec2(0), map.cells - 1);
        return static_cast<float>(map.count_with(sides, cell.y * map.cells.x + cell.x));
    };
    const glm::vec2 share = glm::fract(place);
    return glm::mix(glm::mix(count(0, 0), count(1, 0), share.x), glm::mix(count(0, 1), count(1, 1), share.x),
                    share.y) /
           (map.cell_size * map.cell_size);
}

}  // namespace

std::vector<glm::u8vec4> minimap_picture(const Terrain& terrain, const sim::DensityMap* density,
                                         glm::vec2 middle, float texel) {
    const auto place_of = [](int index) { return glm::ivec2(index % minimap_side, index / minimap_side); };
    const auto point_of = [&](int index) {
        return middle + texel * (glm::vec2(place_of(index)) - 0.5F * (minimap_side - 1));
    };
    std::vector<MapTexel> texels(std::size_t{minimap_side} * minimap_side);
    for (int index = 0; index < std::ssize(texels); ++index) {
        texels[index] = texel_at(terrain, point_of(index), texel);
    }
    std::vector<glm::u8vec4> picture(texels.size());
    for (int index = 0; index < std::ssize(texels); ++index) {
        const auto [wall, breakable, water, floor] = texels[index];
        Colour colour = breakable ? barrier_colour : building_colour;
        if (wall && !breakable && texel > indoor_texel && is_thin(texels, place_of(index))) {
            colour = thin_wall_colour;
        } else if (water && !wall) {
            colour = water_colour;
        } else if (!wall && !breakable) {
            // By the square root a lone zombie shows, and a crowd still has shades.
            const auto heat_of = [&](sim::Sides sides) {
                return density != nullptr
                           ? std::sqrt(density_near(*density, point_of(index), sides) / packed_density)
                           : 0.0F;
            };
            const float heat = heat_of(rules::the_horde);
            const float living =
                density != nullptr && !density->sides.empty() ? heat_of(rules::the_living) : 0.0F;
            const float raised = std::min(0.25F * wall_height_step * static_cast<float>(floor), 1.0F);
            colour = glm::mix(street_colour, palette::frost, std::min(living, 0.8F));
            colour = glm::mix(colour, palette::blood, std::min(6.0F * heat, 1.0F));
            colour = glm::mix(colour, palette::amber, glm::smoothstep(0.4F, 1.1F, heat));
            // The squares of the density are too coarse to tell a wall's top from its foot.
            colour = glm::mix(colour, platform_colour, 0.8F * raised);
        }
        picture[index] = 255.0F * colour;
    }
    return picture;
}

void Minimap::paint(const rules::World& world) {
    middle_ = glm::floor(world.own<rules::Place>().ground());
    density_ = world.events.density;
    // Indoors, a story keeps what is behind its doors for the x-ray, unless the player has to hunt it down.
    const Goal* goal = world.goal();
    const bool hidden = texel_ < 1.0F && goal != nullptr && goal->task != Goal::Task::kill &&
                        world.own<rules::WeaponState>().x_ray == 0;
    if (texture_.name() == 0) {
        texture_ = gpu::Texture("minimap", {.size = glm::ivec2(minimap_side), .filter = GL_LINEAR});
    }
    texture_.write(minimap_picture(world.terrain(), hidden ? nullptr : density_.get(), middle_, texel_));
}

void Minimap::draw(Canvas& canvas, const rules::World& world, glm::vec2 centre, float radius,
                   glm::vec2 ahead) {
    const glm::vec2 player = world.own<rules::Place>().ground();
    const float texel = view::is_indoors(world.level(), player) ? indoor_texel : 1.0F;
    const float range = texel * minimap_range;
    if (std::exchange(texel_, texel) != texel || texture_.name() == 0 || density_ != world.events.density ||
        glm::distance(player, middle_) > texel * (0.5F * minimap_side - minimap_range - 1.0F)) {
        paint(world);
    }
    const glm::mat2 world_from_map = glm::mat2(-left_of(ahead), -ahead) * (range / radius);
    canvas.textured_disc(centre, radius, texture_, 0.5F + (player - middle_) / (texel * minimap_side),
                         world_from_map / (texel * minimap_side));
    canvas.arc(centre, radius, 0.0F, 2.0F * pi, 2.0F, faded(palette::bone, 0.4F));

    const glm::mat2 map_from_world = glm::inverse(world_from_map);
    const auto on_map = [&](glm::vec2 point) {
        const glm::vec2 offset = map_from_world * (point - player);
        return centre + unit(offset) * std::min(glm::length(offset), radius);
    };
    const auto dot = [&](rules::Entity entity, float size, Colour colour) {
        const glm::vec2 point = world.entities.get<rules::Place>(entity).ground();
        if (glm::distance(point, player) < 0.96F * range) {
            canvas.disc(on_map(point), size, colour);
        }
    };
    if (world.route) {
        const std::vector<glm::vec2> path = world.route->path_from(world.terrain(), player, 160);
        for (std::size_t step = 4; step < path.size() && glm::distance(path[step], player) < range;
             step += texel < 1.0F ? 3 : 5) {
            canvas.disc(on_map(path[step]), 1.3F, faded(palette::signal, 0.8F));
        }
    }
    for (const auto& [entity, explosive] : world.entities.all<rules::Explosive>()) {
        dot(entity, 1.6F, palette::amber);
    }
    for (const auto& [entity, pickup] : world.entities.all<rules::Pickup>()) {
        dot(entity, 2.4F, palette::frost);
    }
    for (const auto& [entity, placed] : world.entities.all<rules::PlacedSupply>()) {
        dot(entity, 2.4F, palette::frost);
    }
    for (const auto& [entity, person] : world.entities.all<rules::Friend>()) {
        dot(entity, 3.0F, palette::bone);
    }
    for (const auto& [entity, door] : world.entities.all<rules::DoorState>()) {
        const auto& place = world.entities.get<rules::Place>(entity);
        const glm::vec2 half = 0.5F * Door::width * left_of(place.facing());
        if (!door.open && glm::distance(place.ground(), player) < 0.94F * range) {
            canvas.line(on_map(place.ground() - half), on_map(place.ground() + half), 2.0F,
                        rules::can_open(world, door) ? palette::ash : palette::blood);
        }
    }
    for (const auto& [corner, barrier] : world.barriers) {
        if (barrier.is_under_attack(world.tick) &&
            glm::distance(barrier.area.centre(), player) < 0.96F * range) {
            canvas.disc(on_map(barrier.area.centre()), 2.6F,
                        glm::mix(palette::bone, palette::blood, barrier.damage));
        }
    }
    if (world.objective.place) {
        draw_icon(canvas, icons::diamond, on_map(*world.objective.place), 8.0F, palette::signal);
    }
    canvas.polygon(std::array{centre + glm::vec2(0.0F, -7.0F), centre + glm::vec2(5.0F, 5.0F),
                              centre + glm::vec2(-5.0F, 5.0F)},
                   palette::bone);
}

}  // namespace shamble::ui
