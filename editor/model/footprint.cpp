#include "editor/model/footprint.hpp"

#include <algorithm>

#include "level/story/doorway.hpp"

namespace shamble::editor {
namespace {

constexpr float person_height = 1.8F;
constexpr float door_height = 2.3F;

Footprint flat_footprint(const Rectangle& box) {
    return {.points = corners_of(box), .closed = true};
}

Footprint badge_footprint(glm::vec3 position, float radius = 0.0F, float height = 0.0F) {
    return {
        .points = {glm::vec2(position)}, .radius = radius, .bottom = position.z, .top = position.z + height};
}

Footprint shape_footprint(const WallShape& shape, float cell_size, float height) {
    Footprint footprint{.points = {shape.points.begin(), shape.points.end()},
                        .closed = shape.kind != WallShape::Kind::line,
                        .top = height};
    if (shape.kind == WallShape::Kind::box) {
        footprint.points = corners_of(footprint.bounds());
    } else if (shape.kind == WallShape::Kind::line) {
        footprint.radius = 0.5F * std::max(static_cast<float>(shape.thickness), cell_size);
    }
    return footprint;
}

Footprint prop_footprint(const Prop& prop, const ModelBounds& models) {
    const glm::vec3 reach = glm::max(glm::vec3(prop.shape.half_size, prop.shape.height), 0.3F);
    const auto known = models.find(prop.model);
    const Box box = known != models.end() ? known->second : Box{{-reach.x, -reach.y, 0.0F}, reach};
    Footprint footprint = flat_footprint({box.low, box.high});
    for (glm::vec2& corner : footprint.points) {
        corner = prop.to_world({corner, 0.0F});
    }
    footprint.bottom = prop.position.z + prop.scale * box.low.z;
    footprint.top = prop.position.z + prop.scale * box.high.z;
    return footprint;
}

Footprint door_footprint(const Door& door, const Plan& plan) {
    const Doorway doorway(door, {.cells = plan.cells, .cell_size = plan.cell_size});
    const glm::vec2 half = 0.5F * glm::mix(glm::vec2(Door::width), glm::vec2(plan.cell_size),
                                           glm::abs(glm::vec2(doorway.through)));
    return {.points = corners_of({doorway.centre - half, doorway.centre + half}),
            .closed = true,
            .top = door_height};
}

}  // namespace

Rectangle Footprint::bounds() const {
    Rectangle box;
    for (const glm::vec2 point : points) {
        box.include(point - radius);
        box.include(point + radius);
    }
    return box;
}

Footprint footprint_of(const Plan& plan, Part part, const ModelBounds& models) {
    const std::size_t index = part.index;
    switch (part.kind) {
        case Kind::start:
            return badge_footprint({plan.player_start.value_or(glm::vec2()), 0.0F}, 0.4F, person_height);
        case Kind::rescue:
            return badge_footprint({plan.rescue.value_or(glm::vec2()), 0.0F}, 1.0F);
        case Kind::room:
            return {
                .points = corners_of(plan.rooms[index].box), .closed = true, .top = plan.rooms[index].height};
        case Kind::wall:
            return shape_footprint(plan.walls[index], plan.cell_size,
                                   static_cast<float>(plan.walls[index].height));
        case Kind::opening:
            return shape_footprint(plan.openings[index], plan.cell_size, 0.0F);
        case Kind::floor:
            return flat_footprint(plan.ground[index].area);
        case Kind::door:
            return door_footprint(plan.story.doors[index], plan);
        case Kind::prop:
            return prop_footprint(plan.props[index], models);
        case Kind::light:
            return badge_footprint(plan.lights[index].position);
        case Kind::sound:
            return badge_footprint(plan.story.sounds[index].position);
        case Kind::pickup:
            return badge_footprint(plan.story.supplies[index].position, 0.3F, 0.3F);
        case Kind::person:
            return badge_footprint({plan.story.people[index].position, 0.0F}, 0.4F, person_height);
        case Kind::trigger:
            return flat_footprint(plan.story.triggers[index].box);
        case Kind::spawn_area:
            return flat_footprint(plan.story.spawn_areas[index].box);
        default:
            return {};
    }
}

Rectangle bounds_of(const Plan& plan, const Selection& parts, const ModelBounds& models) {
    Rectangle all;
    for (const Part part : parts) {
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
