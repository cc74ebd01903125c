#include "editor/model/fields.hpp"

#include <algorithm>
#include <cmath>
#include <glm/gtc/type_ptr.hpp>

#include "level/level_defaults.hpp"

namespace shamble::editor {
namespace {

constexpr float lowest_wall = 2 * wall_height_step;
constexpr float largest_prop_side = 100.0F;

/// A number that is worked out from what is stored. Nothing unless the form changed it.
std::optional<float> changed_number(Form& form, const Field& field, float value, float least, float most) {
    float shown = value;
    form.number(field, shown, least, most);
    return shown != value ? std::optional(shown) : std::nullopt;
}

template <typename Enum>
void describe_enum(Form& form, const Field& field, Enum& value, std::span<const std::string_view> names) {
    int index = static_cast<int>(value);
    form.choice(field, index, names);
    value = static_cast<Enum>(index);
}

void describe_thing(Form& form, glm::vec2& point) {
    form.point({"position", "Where it is, in metres."}, {glm::value_ptr(point), 2});
}

void describe_thing(Form& form, Room& room) {
    form.box({"box", "Its walls stand along the sides."}, room.box);
    form.number({"height", "Of its walls, in metres."}, room.height, lowest_wall, tallest_wall);
    describe_enum(form, {"floor", "Lino, carpet, surgery and boards lie under a ceiling."}, room.floor,
                  ground_names);
}

void describe_thing(Form& form, GroundPatch& patch) {
    form.box({"box", "The ground that it covers."}, patch.area);
    describe_enum(form, {"kind", "Lino, carpet, surgery and boards lie under a ceiling."}, patch.kind,
                  ground_names);
}

void describe_outline(Form& form, WallShape& shape) {
    if (shape.kind == WallShape::Kind::box) {
        const Rectangle was{glm::min(shape.points[0], shape.points[1]),
                            glm::max(shape.points[0], shape.points[1])};
        Rectangle box = was;
        form.box({"box", "It takes the cells whose centres are inside."}, box);
        if (box != was) {
            shape.points = {glm::round(1000.0 * glm::dvec2(box.low)) / 1000.0,
                            glm::round(1000.0 * glm::dvec2(box.high)) / 1000.0};
        }
    } else if (shape.kind == WallShape::Kind::line) {
        if (const auto thickness = changed_number(form, {"thickness", "In metres; never less than a cell."},
                                                  static_cast<float>(shape.thickness), 0.0F, 100.0F)) {
            shape.thickness = std::round(1000.0 * *thickness) / 1000.0;
        }
    }
}

void describe_thing(Form& form, WallShape& wall) {
    describe_outline(form, wall);
    if (const auto height = changed_number(form, {"height", "In metres. From 3.75 it is a building."},
                                           static_cast<float>(wall.height), lowest_wall, tallest_wall)) {
        wall.height = std::round(1000.0 * *height) / 1000.0;
    }
}

void describe_beam(Form& form, LevelLight& light) {
    form.number({"cone", "Degrees from its axis to its edge; 180 shines all round."}, light.cone, 1.0F,
                180.0F);
    if (light.cone == 180.0F) {
        return;
    }
    const float heading = glm::degrees(std::atan2(light.direction.y, light.direction.x));
    const float tilt = glm::degrees(std::acos(std::clamp(-light.direction.z, -1.0F, 1.0F)));
    const auto new_tilt = changed_number(form, {"tilt", "Degrees from straight down."}, tilt, 0.0F, 180.0F);
    const auto new_heading =
        changed_number(form, {"aim", "Degrees anticlockwise from east."}, heading, -360.0F, 360.0F);
    if (new_tilt || new_heading) {
        const glm::vec2 lean = direction_of_degrees(new_tilt.value_or(tilt));
        light.direction = {lean.y * direction_of_degrees(new_heading.value_or(heading)), -lean.x};
    }
}

void describe_shine(Form& form, LevelLight& light) {
    const float brightness = std::max({light.colour.r, light.colour.g, light.colour.b});
    const glm::vec3 hue = brightness > 0.0F ? light.colour / brightness : glm::vec3(1.0F);
    glm::vec3 new_hue = hue;
    form.point({"colour", "Red, green and blue, from 0 to 1."}, {glm::value_ptr(new_hue), 3});
    const auto new_brightness = changed_number(form, {"brightness", "Of a white surface a metre away."},
                                               brightness, 0.01F, 100'000.0F);
    if (new_hue != hue || new_brightness) {
        light.colour =
            glm::round(1000.0F * glm::clamp(new_hue, 0.0F, 1.0F) * new_brightness.value_or(brightness)) /
            1000.0F;
    }
    form.number({"range", "Metres: nothing farther is lit."}, light.range, 0.11F, 500.0F);
    form.number({"flicker", "From 0, steady, to 1."}, light.flicker, 0.0F, 1.0F);
    describe_beam(form, light);
}

void describe_thing(Form& form, LevelLight& light) {
    form.point({"position", "Where it is, in metres."}, {glm::value_ptr(light.position), 3});
    describe_shine(form, light);
}

void describe_shape(Form& form, Prop& prop) {
    static constexpr std::array<std::string_view, 3> kinds{"none", "box", "disc"};
    PropShape& shape = prop.shape;
    const PropShape::Kind was = shape.kind;
    describe_enum(form, {"shape", "What the player bumps into."}, shape.kind, kinds);
    if (shape.kind == PropShape::Kind::none) {
        shape = {};
        prop.blocks_crowd = false;
        return;
    }
    if (was == PropShape::Kind::none) {
        shape = {shape.kind, glm::vec2(0.5F), 1.0F};
    }
    if (shape.kind == PropShape::Kind::disc) {
        form.number({"radius", "In metres, before the scale."}, shape.half_size.x, 0.02F,
                    largest_prop_side / 2);
        shape.half_size.y = shape.half_size.x;
    } else {
        glm::vec2 size = 2.0F * shape.half_size;
        form.number({"length", "Along its heading, before the scale."}, size.x, 0.04F, largest_prop_side);
        form.number({"width", "Across its heading, before the scale."}, size.y, 0.04F, largest_prop_side);
        shape.half_size = 0.5F * size;
    }
    form.number({"height", "In metres, before the scale."}, shape.height, 0.02F, largest_prop_side);
    form.flag({"blocks_crowd", "Zombies go round it too."}, prop.blocks_crowd);
}

void describe_thing(Form& form, Prop& prop) {
    std::string model = prop.model;
    form.reference({"model", "A shipped prop, or a file beside the level.", true}, model, Referent::model);
    if (model != prop.model) {
        set_model(prop, model);
    }
    form.point({"position", "Of the middle of its base, in metres."}, {glm::value_ptr(prop.position), 3});
    form.number({"heading", "Degrees anticlockwise from east."}, prop.heading, -36'000.0F, 36'000.0F);
    form.number({"scale", "A factor on its size."}, prop.scale, 0.02F, 100.0F);
    describe_shape(form, prop);
    form.flag({"explodes", "A shot or a fire sets it off."}, prop.explodes);
    form.flag({"burns", "Flames rise from it."}, prop.burns);
    bool shines = prop.light.has_value();
    form.flag({"light", "It carries a light."}, shines);
    if (!shines) {
        prop.light.reset();
        return;
    }
    LevelLight light =
        prop.light.value_or(LevelLight{.position = {0.0F, 0.0F, 1.5F}, .colour = glm::vec3(8.0F)});
    form.point({"light_at", "In the prop's own space."}, {glm::value_ptr(light.position), 3});
    describe_shine(form, light);
    prop.light = light;
}

template <typename Thing>
void describe_thing(Form& form, Thing& of_story) {
    describe(form, of_story);
}

}  // namespace

void describe_part(Form& form, Plan& plan, PartRef part) {
    if (part.kind == PartKind::opening) {
        describe_outline(form, plan.openings[part.index]);
    } else {
        visit_part(plan, part, [&form](auto& thing) { describe_thing(form, thing); });
    }
}

void set_model(Prop& prop, const std::string& model) {
    const Prop* const shipped = find_shipped_prop(model);
    Prop changed = shipped != nullptr ? *shipped : Prop{.model = model};
    changed.position = prop.position;
    changed.heading = prop.heading;
    changed.scale = prop.scale;
    prop = std::move(changed);
}

}  // namespace shamble::editor
