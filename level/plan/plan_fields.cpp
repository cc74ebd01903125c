#include "level/plan/plan_fields.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "content/ground_map.hpp"
#include "core/text.hpp"
#include "level/level_defaults.hpp"

namespace shamble {
namespace {

constexpr int first_version_with_stories = 2;
constexpr double lowest_wall = 0.01;    ///< metres; it is built higher
constexpr float smallest_prop = 0.01F;  ///< metres, and also its scale
constexpr float largest_prop = 100.0F;
constexpr std::string_view floors_help = "Lino, carpet, surgery and boards lie under a ceiling.";

/// All of a light but its position, which is stated in another way on a prop.
void describe_emission(Form& form, LevelLight& light) {
    auto& [position, colour, range, direction, cone, flicker] = light;
    form.coordinates({"colour", "Its hue."}, colour, VectorKind::colour, 0.0F, 100'000.0F);
    form.number({"range", "Metres: nothing farther is lit."}, range, 0.1F, 500.0F);
    form.coordinates({.key = "direction", .editable = cone < 180.0F}, direction, VectorKind::direction);
    if (glm::length(direction) < 1e-6F) {
        form.refuse("direction", "the direction has no length");
    }
    form.number({"cone", "Degrees from its axis to its edge; 180 shines all round."}, cone, 1.0F, 180.0F);
    form.number({"flicker", "From 0, steady, to 1."}, flicker, 0.0F, 1.0F);
}

void describe_carried_light(Form& form, LevelLight& light) {
    form.coordinates({"position", "In the prop's own space."}, light.position, VectorKind::offset);
    describe_emission(form, light);
}

void describe_prop_shape(Form& form, PropShape& shape) {
    static constexpr std::array<std::string_view, 2> names{"box", "disc"};
    static constexpr std::array<std::string_view, 2> keys{"box", "radius"};
    auto& [kind, half_size, height] = shape;
    if (form.reading() || kind == PropShape::Kind::none) {  // A file's shape owes nothing to the model's.
        shape = {PropShape::Kind::box, glm::vec2(0.5F), 1.0F};
    }
    int is_disc = kind == PropShape::Kind::disc ? 1 : 0;
    form.variant({"kind", "As seen from above."}, is_disc, names, keys);
    kind = is_disc == 1 ? PropShape::Kind::disc : PropShape::Kind::box;
    if (kind == PropShape::Kind::disc) {
        form.number({"radius", "In metres, before the scale.", Field::required}, half_size.x, smallest_prop,
                    largest_prop);
        half_size.y = half_size.x;
    } else {
        glm::vec2 size = 2.0F * half_size;
        form.coordinates({"box", "Metres along and across its heading, before the scale.", Field::required},
                         size, VectorKind::plain, smallest_prop, largest_prop);
        half_size = 0.5F * size;
    }
    form.number({"height", "In metres, before the scale.", Field::always_written}, height, smallest_prop,
                largest_prop);
}

/// A shipped prop's name, however it is capitalised, or else a path.
std::string model_as_meant(Form& form, std::string written) {
    if (const Prop* const shipped = find_shipped_prop(lower_case(trimmed(written)))) {
        return shipped->model;
    }
    if (written.find('.') == std::string::npos) {
        std::vector<std::string_view> names;
        for (const Prop& shipped : shipped_props()) {
            names.emplace_back(shipped.model);
        }
        form.refuse("model",
                    fmt::format("{} is neither a file's name with its extension nor a shipped prop ({})",
                                in_quotes(written), fmt::join(names, ", ")));
    }
    return written;
}

bool stands_in_the_way(const Prop& prop) {
    return prop.shape.kind != PropShape::Kind::none && prop.position.z < prop.scale * prop.shape.height;
}

void describe_ramp(Form& form, Ramp& ramp) {
    auto& [heading, from] = ramp;
    form.number({"heading", "The way up, in degrees anticlockwise from east.", Field::always_written},
                heading, -36'000.0F, 36'000.0F);
    form.number({"from", "The height at its foot, in metres."}, from, 0.0F, tallest_wall);
}

void describe_place(Form& form, const Field& field, std::optional<glm::vec2>& place) {
    if (form.has(field, place)) {
        form.coordinates(field, *place, VectorKind::plain);
    }
}

/// One that is yet to be drawn is empty.
void describe_line(Form& form, const Field& field, Rectangle& line) {
    bool drawn = !line.empty();
    form.presence(field, drawn);
    if (drawn) {
        form.box(field, line);
    }
}

void describe_quarter(Form& form, Quarter& quarter) {
    auto& [outer, inner, has_walls] = quarter;
    describe_line(form, {.key = "outer", .help = "The line that is held first.", .editable = false}, outer);
    describe_line(form, {.key = "inner", .help = "The line round the helicopter.", .editable = false}, inner);
    form.flag({"has_walls", "The level's own walls are the defences. Otherwise a siege raises them."},
              has_walls);
}

}  // namespace

void describe(Form& form, LevelProperties& properties, int version) {
    auto& [name, quarter, credit, dress] = properties;
    form.text({.key = "name", .help = "Its title.", .presence = Field::always_written, .longest = SIZE_MAX},
              name);
    const Field quarter_field{"quarter", "What is held in a siege. Without one, a siege picks its own."};
    const Quarter plain_to_see{.outer = {{0.0F, 0.0F}, {48.0F, 48.0F}},
                               .inner = {{10.0F, 10.0F}, {38.0F, 38.0F}}};
    if (version >= first_version_with_heights &&
        form.has(quarter_field, quarter, form.reading() ? Quarter() : plain_to_see)) {
        form.object(quarter_field, view_of(*quarter, describe_quarter));
    }
    if (version >= first_version_with_heights) {
        form.text({.key = "credit",
                   .help = "It shows in the game and its pictures.",
                   .editable = false,
                   .longest = 200},
                  credit);
        form.flag({"dress", "A game adds lamps, cars and clutter, although it has props."}, dress);
    }
}

void describe(Form& form, Room& room) {
    auto& [box, height, floor] = room;
    form.box({"box", "Its walls stand along the sides.", Field::required}, box);
    form.choice({"floor", floors_help, Field::always_written}, floor, ground_names);
    form.number({"height", "Of its walls, in metres."}, height, lowest_wall, tallest_wall);
}

void describe_opening(Form& form, WallShape& shape) {
    static constexpr std::array<std::string_view, 3> names{"box", "line", "polygon"};
    auto& [kind, points, thickness, height, walkable, ramp, climbable, strength] = shape;
    int index = static_cast<int>(kind);
    form.variant({.key = "kind", .help = "How it was drawn.", .editable = false}, index, names, names);
    kind = static_cast<WallShape::Kind>(index);
    form.points({names.at(index), "It takes the cells whose centres are inside.", Field::required}, points,
                kind == WallShape::Kind::polygon ? 3 : 2,
                kind == WallShape::Kind::box ? 2 : most_points_a_shape);
    if (kind == WallShape::Kind::line) {
        form.precise_number({"thickness", "In metres; never less than a cell."}, thickness, 0.0,
                            largest_world_side);
    }
}

void describe(Form& form, WallShape& wall, int version) {
    describe_opening(form, wall);
    form.precise_number({"height", "In metres. From 3.75 it is a building."}, wall.height, lowest_wall,
                        tallest_wall);
    if (version < first_version_with_heights) {
        return;
    }
    form.flag({"walkable", "Its top is ground. Anyone walks up a step of 0.5 m."}, wall.walkable);
    const Field ramp_field{"ramp", "Its top is a ramp or a flight of stairs, which rises to its height."};
    if (form.has(ramp_field, wall.ramp)) {
        form.object(ramp_field, view_of(*wall.ramp, describe_ramp));
        wall.walkable = true;
    }
    form.optional_flag({"climbable", "A pile can get over it. As usual: up to 1.25 m, outside stories."},
                       wall.climbable);
    describe_strength(form, "The horde can break it.", wall.strength);
}

WallShape defaults_of(const WallShape& shape) {
    return {.kind = shape.kind};
}

void describe(Form& form, GroundPatch& patch) {
    auto& [kind, area] = patch;
    form.choice({"kind", floors_help, Field::required}, kind, ground_names);
    form.box({"box", "The ground that it covers.", Field::required}, area);
}

void describe(Form& form, GroundShape& shape) {
    static constexpr std::array<std::string_view, 2> figures{"line", "polygon"};
    constexpr double narrowest = 0.1;
    auto& [kind, points, width, lanes, covered, name] = shape;
    int figure = shape.is_line() ? 0 : 1;
    form.variant({.key = "figure", .help = "How it was drawn.", .editable = false}, figure, figures, figures);
    // A polygon is offered no mark. In a file it may have one, and is then refused with the cause.
    const std::size_t kinds = figure == 0 || form.reading()
                                  ? ground_shape_names.size()
                                  : static_cast<std::size_t>(GroundShape::Kind::tramway);
    form.choice({"kind", "Water stops everyone. A shop is a line along a wall.", Field::required}, kind,
                std::span(ground_shape_names).first(kinds));
    form.text({"name", "Of a street, or on a shop's sign."}, name);
    if (figure == 0) {
        width = std::max(width, narrowest);
        form.precise_number({"width", "In metres.", Field::required}, width, narrowest, widest_ground_line);
        form.count({"lanes", "There are lines between them."}, lanes, 0, most_lanes);
        form.flag({"covered", "Where it leads through a building, that goes on over it."}, covered);
    } else if (shape.is_mark()) {
        form.refuse("", fmt::format(R"(a {} must be a "line")",
                                    ground_shape_names.at(static_cast<std::size_t>(kind))));
    }
    form.points({figures.at(figure), "Its points, in metres.", Field::required}, points, 2 + figure,
                most_points_a_shape);
}

GroundShape defaults_of(const GroundShape& shape) {
    return {.width = shape.width};
}

void describe(Form& form, LevelLight& light) {
    describe_position(form, light.position);
    describe_emission(form, light);
}

void describe(Form& form, Prop& prop, int version) {
    auto& [model, position, heading, scale, shape, blocks_crowd, explodes, burns, light, strength] = prop;
    std::string chosen = model;
    describe_model(form, "A shipped prop, or a file beside the level.", chosen);
    if (form.reading() || chosen != model) {
        set_model(prop, form.reading() ? model_as_meant(form, chosen) : chosen);
    }
    describe_position(form, position);
    describe_heading(form, heading);
    form.number({"scale", "A factor on its size."}, scale, smallest_prop, largest_prop);

    const Field shape_field{"shape", "The player bumps into it."};
    bool solid = shape.kind != PropShape::Kind::none;
    form.presence(shape_field, solid);
    if (solid) {
        form.object(shape_field, view_of(shape, describe_prop_shape));
    } else {
        shape = {};
    }
    blocks_crowd = blocks_crowd && (form.reading() ? stands_in_the_way(prop) : solid);
    form.flag({.key = "blocks_crowd", .help = "Zombies go round its shape too.", .editable = solid},
              blocks_crowd);
    if (blocks_crowd && !solid) {
        form.refuse("", R"(a prop that blocks the crowd needs a "shape")");
    }
    if (version >= first_version_with_heights) {
        describe_strength(form, "Outside stories, a horde that it blocks can break it.", strength);
    }
    form.flag({"explodes", "A shot or a fire sets it off."}, explodes);
    form.flag({"burns", "Flames rise from it."}, burns);

    const Field light_field{"light", "It carries a light."};
    const LevelLight plain_to_see{.position = {0.0F, 0.0F, 1.5F}, .colour = glm::vec3(8.0F)};
    if (form.has(light_field, light, form.reading() ? LevelLight() : plain_to_see)) {
        form.object(light_field, view_of(*light, describe_carried_light));
    }
}

Prop defaults_of(const Prop& prop) {
    const Prop* const shipped = find_shipped_prop(prop.model);
    Prop defaults = shipped != nullptr ? *shipped : Prop{.model = prop.model};
    defaults.blocks_crowd = defaults.blocks_crowd && stands_in_the_way(prop);
    return defaults;
}

void set_model(Prop& prop, const std::string& model) {
    const Prop* const shipped = find_shipped_prop(model);
    Prop changed = shipped != nullptr ? *shipped : Prop{.model = model};
    changed.position = prop.position;
    changed.heading = prop.heading;
    changed.scale = prop.scale;
    prop = std::move(changed);
}

void describe(Form& form, Plan& plan, int version) {
    auto& [properties, cells, cell_size, grid, rooms, walls, openings, ground, props, lights, player_start,
           rescue, story, foreign_members, ground_shapes] = plan;
    const auto in_version = [version](Form& of, auto& part) { describe(of, part, version); };
    describe(form, properties, version);
    describe_place(form, {"player_start"}, player_start);
    describe_place(form, {"rescue"}, rescue);
    // Even an empty list is written, so that no foreign member can pass for a misspelling of it.
    if (version >= first_version_with_stories) {
        describe(form, story, version);
        form.list({"rooms", {}, Field::always_written}, list_of(rooms, most_ground_patches));
    } else {
        form.list({"spawn_areas"},
                  list_of(story.spawn_areas, most_parts_a_list, [](Form& of, SpawnArea& area) {
                      of.box({"box", {}, Field::required}, area.box);
                  }));
    }
    form.list({"walls", {}, Field::always_written}, list_of(walls, most_level_shapes, in_version));
    form.list({"openings", {}, Field::always_written},
              list_of(openings, most_level_shapes, describe_opening));
    form.list({"ground", {}, Field::always_written}, list_of(ground, most_ground_patches));
    if (version >= first_version_with_heights) {
        form.list({"ground_shapes"}, list_of(ground_shapes, most_ground_shapes));
    }
    form.list({"lights", {}, Field::always_written}, list_of(lights, most_level_lights));
    form.list({"props", {}, Field::always_written}, list_of(props, most_level_props, in_version));
}

}  // namespace shamble
