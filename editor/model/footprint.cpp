#include "editor/model/footprint.hpp"

#include <algorithm>
#include <array>

#include "level/story/doorway.hpp"

namespace shamble::editor {
namespace {

constexpr float person_height = 1.8F;
constexpr float door_height = 2.3F;

PartFootprint flat_footprint(const Rectangle& box) {
    return {.points = corners_of(box), .closed = true};
}

PartFootprint badge_footprint(glm::vec3 position, float radius = 0.0F, float height = 0.0F) {
    return {
        .points = {glm::vec2(position)}, .radius = radius, .bottom = position.z, .top = position.z + height};
}

PartFootprint shape_footprint(const WallShape& shape, float cell_size, float height) {
    PartFootprint footprint{.points = {shape.points.begin(), shape.points.end()},
                            .closed = shape.kind != WallShape::Kind::line,
                            .top = height};
    if (shape.kind == WallShape::Kind::box) {
        footprint.points = corners_of(footprint.bounds());
    } else if (shape.kind == WallShape::Kind::line) {
        footprint.radius = 0.5F * std::max(static_cast<float>(shape.thickness), cell_size);
    }
    return footprint;
}

PartFootprint prop_footprint(const Prop& prop, const ModelBounds& models) {
    const glm::vec3 reach = glm::max(glm::vec3(prop.shape.half_size, prop.shape.height), 0.3F);
    const auto known = models.find(prop.model);
    const Box box = known != models.end() ? known->second : Box{{-reach.x, -reach.y, 0.0F}, reach};
    PartFootprint footprint = flat_footprint({box.low, box.high});
    for (glm::vec2& corner : footprint.points) {
        corner = prop.to_world({corner, 0.0F});
    }
    footprint.bottom = prop.position.z + prop.scale * box.low.z;
    footprint.top = prop.position.z + prop.scale * box.high.z;
    return footprint;
}

PartFootprint door_footprint(const Door& door, const Plan& plan) {
    const Doorway doorway(door, {.cells = plan.cells, .cell_size = plan.cell_size});
    const glm::vec2 half = 0.5F * glm::mix(glm::vec2(Door::width), glm::vec2(plan.cell_size),
                                           glm::abs(glm::vec2(doorway.through)));
    return {.points = corners_of({doorway.centre - half, doorway.centre + half}),
            .closed = true,
            .top = door_height};
}

}  // namespace

Rectangle PartFootprint::bounds() const {
    Rectangle box;
    for (const glm::vec2 point : points) {
        box.include(point - radius);
        box.include(point + radius);
    }
    return box;
}

PartFootprint footprint_of(const Plan& plan, PartRef part, const ModelBounds& models) {
    const std::size_t index = part.index;
    switch (part.kind) {
        case PartKind::start:
            return badge_footprint({plan.player_start.value_or(glm::vec2()), 0.0F}, 0.4F, person_height);
        case PartKind::rescue:
            return badge_footprint({plan.rescue.value_or(glm::vec2()), 0.0F}, 1.0F);
        case PartKind::outer_line:
            return flat_footprint(plan.properties.quarter.value_or(Quarter()).outer);
        case PartKind::inner_line:
            return flat_footprint(plan.properties.quarter.value_or(Quarter()).inner);
        case PartKind::room:
            return {
                .points = corners_of(plan.rooms[index].box), .closed = true, .top = plan.rooms[index].height};
        case PartKind::wall:
            return shape_footprint(plan.walls[index], plan.cell_size,
                                   static_cast<float>(plan.walls[index].height));
        case PartKind::opening:
            return shape_footprint(plan.openings[index], plan.cell_size, 0.0F);
        case PartKind::floor:
            return flat_footprint(plan.ground[index].area);
        case PartKind::ground_shape: {
            const GroundShape& shape = plan.ground_shapes[index];
            return {{shape.points.begin(), shape.points.end()},
                    !shape.is_line(),
                    0.5F * static_cast<float>(shape.width)};
        }
        case PartKind::door:
            return door_footprint(plan.story.doors[index], plan);
        case PartKind::prop:
            return prop_footprint(plan.props[index], models);
        case PartKind::light:
            return badge_footprint(plan.lights[index].position);
        case PartKind::sound:
            return badge_footprint(plan.story.sounds[index].position);
        case PartKind::pickup:
            return badge_footprint(plan.story.supplies[index].position, 0.3F, 0.3F);
        case PartKind::person:
            return badge_footprint({plan.story.people[index].position, 0.0F}, 0.4F, person_height);
        case PartKind::trigger:
            return flat_footprint(plan.story.triggers[index].box);
        case PartKind::spawn_area:
            return flat_footprint(plan.story.spawn_areas[index].box);
        default:
            return {};
    }
}

PartFootprint standing_footprint_of(const Plan& plan, PartRef part, const ModelBounds& models,
                                    const FloorHeights& floors) {
    using enum PartKind;
    constexpr std::array standing{start, rescue, door, prop, pickup, person};
    PartFootprint footprint = footprint_of(plan, part, models);
    if (floors && std::ranges::count(standing, part.kind) > 0) {
        const bool is_prop = part.kind == prop;
        const float ground =
            floors(is_prop ? glm::vec2(plan.props[part.index].position) : footprint.bounds().centre());
        const float lift =
            ground > 0.0F
                ? std::max(ground - (is_prop ? plan.props[part.index].position.z : footprint.bottom), 0.0F)
                : 0.0F;
        footprint.bottom += lift;
        footprint.top += lift;
    }
    return footprint;
}

Rectangle bounds_of(const Plan& plan, const Selection& parts, const ModelBounds& models) {
    Rectangle all;
    for (const PartRef part : parts) {
        if (const Rectangle one = footprint_of(plan, part, models).bounds(); !one.empty()) {
            all.include(one.low);
            all.include(one.high);
        }
    }
    return all;
}

std::vector<glm::vec2> corners_of(const Rectangle& box) {
    return {box.low, {box.high.x, box.low.y}, box.high, {box.low.x, box.high.y}};
}

}  // namespace shamble::editor
