#include "level/plan/scenery_json.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "content/ground_map.hpp"
#include "core/text.hpp"
#include "level/plan/geometry_json.hpp"

namespace shamble {
namespace {

constexpr double largest_prop = 100.0;  ///< metres, and also its scale
constexpr double brightest_light = 100'000.0;
constexpr double longest_light_range = 500.0;
constexpr double most_blocked_cells = 1 << 27;

void read_if_given(const JsonValue& object, std::string_view key, double least, double most, float& number) {
    number = static_cast<float>(object.number_or(key, number, least, most));
}

void read_if_given(const JsonValue& object, std::string_view key, bool& flag) {
    if (const std::optional<JsonValue> value = object.find(key)) {
        flag = value->flag();
    }
}

/// What the object leaves out stays as in `light`.
LevelLight read_light(const JsonValue& object, LevelLight light) {
    object.refuse_misspellings_of({"position", "colour", "range", "direction", "cone", "flicker"});
    if (const std::optional<JsonValue> position = object.find("position")) {
        light.position = read_position(*position);
    }
    if (const std::optional<JsonValue> colour = object.find("colour")) {
        light.colour = read_triple(*colour, 3, 0.0, brightest_light);
    }
    if (const std::optional<JsonValue> direction = object.find("direction")) {
        light.direction = read_position(*direction);
        if (glm::length(light.direction) < 1e-6F) {
            direction->refuse("the direction has no length");
        }
    }
    read_if_given(object, "range", 0.1, longest_light_range, light.range);
    read_if_given(object, "cone", 1.0, 180.0, light.cone);
    read_if_given(object, "flicker", 0.0, 1.0, light.flicker);
    return light;
}

PropShape read_prop_shape(const JsonValue& object) {
    if (object.is_false()) {
        return {};
    }
    object.refuse_misspellings_of({"box", "radius", "height"});
    const std::optional<JsonValue> box = object.find("box");
    const std::optional<JsonValue> radius = object.find("radius");
    PropShape shape{.height = 1.0F};
    read_if_given(object, "height", 0.01, largest_prop, shape.height);
    if (box && !radius) {
        const std::vector<JsonValue> sides = box->elements(2, 2);
        shape.kind = PropShape::Kind::box;
        shape.half_size =
            0.5 * glm::dvec2{sides[0].number(0.01, largest_prop), sides[1].number(0.01, largest_prop)};
    } else if (radius && !box) {
        shape.kind = PropShape::Kind::disc;
        shape.half_size = glm::dvec2(radius->number(0.01, largest_prop));
    } else {
        object.refuse(R"(a shape is false, or has exactly one of "box" and "radius")");
    }
    return shape;
}

Prop prop_of_model(const JsonValue& model) {
    if (const Prop* const shipped = find_shipped_prop(lower_case(trimmed(model.text())))) {
        return *shipped;
    }
    if (model.text().find('.') == std::string_view::npos) {
        std::vector<std::string_view> names;
        for (const Prop& shipped : shipped_props()) {
            names.emplace_back(shipped.model);
        }
        model.refuse(fmt::format("{} is neither a file's name with its extension nor a shipped prop ({})",
                                 in_quotes(model.text()), fmt::join(names, ", ")));
    }
    Prop prop{.model = std::string(model.text())};
    std::ranges::replace(prop.model, '\\', '/');
    return prop;
}

bool stands_in_the_way(const Prop& prop) {
    return prop.shape.kind != PropShape::Kind::none && prop.position.z < prop.scale * prop.shape.height;
}

Prop read_prop(const JsonValue& object) {
    object.refuse_misspellings_of(
        {"model", "position", "heading", "scale", "shape", "blocks_crowd", "explodes", "burns", "light"});
    Prop prop = prop_of_model(object["model"]);
    prop.position = read_position(object["position"]);
    read_if_given(object, "heading", -36'000.0, 36'000.0, prop.heading);
    read_if_given(object, "scale", 1.0 / largest_prop, largest_prop, prop.scale);
    if (const std::optional<JsonValue> shape = object.find("shape")) {
        prop.shape = read_prop_shape(*shape);
    }
    prop.blocks_crowd = prop.blocks_crowd && stands_in_the_way(prop);
    read_if_given(object, "blocks_crowd", prop.blocks_crowd);
    if (prop.blocks_crowd && prop.shape.kind == PropShape::Kind::none) {
        object.refuse(R"(a prop that blocks the crowd needs a "shape")");
    }
    read_if_given(object, "explodes", prop.explodes);
    read_if_given(object, "burns", prop.burns);
    if (const std::optional<JsonValue> light = object.find("light")) {
        prop.light = light->is_false() ? std::nullopt
                                       : std::optional(read_light(*light, prop.light.value_or(LevelLight())));
    }
    return prop;
}

GroundPatch read_patch(const JsonValue& object) {
    object.refuse_misspellings_of({"kind", "box"});
    return {static_cast<GroundPatch::Kind>(object["kind"].choice(ground_names)), read_box(object["box"])};
}

/// Holds what differs from `usual`.
OrderedJson light_json(const LevelLight& light, const LevelLight& usual) {
    OrderedJson object = OrderedJson::object();
    const auto put = [&]<typename Value>(const char* key, Value LevelLight::*member) {
        const Value& value = light.*member;
        if (value == usual.*member) {
            return;
        }
        if constexpr (std::is_same_v<Value, float>) {
            object[key] = json_number(value);
        } else {
            object[key] = {json_number(value.x), json_number(value.y), json_number(value.z)};
        }
    };
    put("position", &LevelLight::position);
    put("colour", &LevelLight::colour);
    put("range", &LevelLight::range);
    put("direction", &LevelLight::direction);
    put("cone", &LevelLight::cone);
    put("flicker", &LevelLight::flicker);
    return object;
}

OrderedJson prop_shape_json(const PropShape& shape) {
    if (shape.kind == PropShape::Kind::none) {
        return false;
    }
    OrderedJson object;
    if (shape.kind == PropShape::Kind::box) {
        object["box"] = json_point(2.0F * shape.half_size);
    } else {
        object["radius"] = json_number(shape.half_size.x);
    }
    object["height"] = json_number(shape.height);
    return object;
}

OrderedJson prop_json(const Prop& prop) {
    const Prop* const shipped = find_shipped_prop(prop.model);
    const Prop usual = shipped != nullptr ? *shipped : Prop();
    OrderedJson object{{"model", prop.model}, {"position", json_point(prop.position)}};
    const auto put_if = [&object](bool differs, const char* key, OrderedJson value) {
        if (differs) {
            object[key] = std::move(value);
        }
    };
    put_if(prop.heading != usual.heading, "heading", json_number(prop.heading));
    put_if(prop.scale != usual.scale, "scale", json_number(prop.scale));
    put_if(prop.shape != usual.shape, "shape", prop_shape_json(prop.shape));
    const bool blocks = prop.blocks_crowd && prop.shape.kind != PropShape::Kind::none;
    put_if(blocks != (usual.blocks_crowd && stands_in_the_way(prop)), "blocks_crowd", blocks);
    put_if(prop.explodes != usual.explodes, "explodes", prop.explodes);
    put_if(prop.burns != usual.burns, "burns", prop.burns);
    put_if(prop.light != usual.light, "light",
           prop.light ? light_json(*prop.light, usual.light.value_or(LevelLight())) : OrderedJson(false));
    return object;
}

}  // namespace

void read_scenery(const JsonValue& root, Plan& plan) {
    double blocked_cells = 0.0;
    for (const JsonValue& object : root.list_or_none("props", most_level_props)) {
        Prop prop = read_prop(object);
        const double across = 2.0 * prop.scale * glm::length(prop.shape.half_size) / plan.cell_size;
        blocked_cells += prop.blocks_crowd ? across * across : 0.0;
        if (blocked_cells > most_blocked_cells) {
            object.refuse(fmt::format("the props up to here block more than the limit of {:.0f} cells in all",
                                      most_blocked_cells));
        }
        plan.props.push_back(std::move(prop));
    }
    for (const JsonValue& object : root.list_or_none("lights", most_level_lights)) {
        plan.lights.push_back(read_light(object, {.position = read_position(object["position"])}));
    }
    for (const JsonValue& object : root.list_or_none("ground", most_ground_patches)) {
        plan.ground.push_back(read_patch(object));
    }
}

void write_scenery(const Plan& plan, OrderedJson& root) {
    OrderedJson ground = OrderedJson::array();
    for (const GroundPatch& patch : plan.ground) {
        ground.push_back(
            {{"kind", ground_names[static_cast<std::size_t>(patch.kind)]}, {"box", json_box(patch.area)}});
    }
    root["ground"] = std::move(ground);
    OrderedJson lights = OrderedJson::array();
    for (const LevelLight& light : plan.lights) {
        OrderedJson& object = lights.emplace_back(OrderedJson{{"position", json_point(light.position)}});
        object.update(light_json(light, {.position = light.position}));
    }
    root["lights"] = std::move(lights);
    std::ranges::transform(plan.props, std::back_inserter(root["props"] = OrderedJson::array()), prop_json);
}

}  // namespace shamble
