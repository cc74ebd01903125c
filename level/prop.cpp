#include "level/prop.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <stdexcept>
#include <vector>

#include "core/geometry.hpp"

namespace shamble {
namespace {

PropShape box_shape(float length, float width, float height) {
    return {PropShape::Kind::box, {length / 2.0F, width / 2.0F}, height};
}

PropShape disc_shape(float radius, float height) {
    return {PropShape::Kind::disc, glm::vec2(radius), height};
}

std::vector<Prop> street_props() {
    const LevelLight lamplight{
        .position = {0.0F, 0.0F, 4.9F}, .colour = {78.0F, 45.0F, 17.0F}, .range = 15.0F, .cone = 108.0F};
    const LevelLight firelight{
        .position = {0.0F, 0.0F, 1.0F}, .colour = {16.0F, 6.5F, 1.8F}, .range = 13.0F, .flicker = 0.35F};
    return {
        {.model = "ammo"},
        {.model = "barrel", .shape = disc_shape(0.32F, 0.95F), .explodes = true},
        {.model = "barricade", .shape = box_shape(0.7F, 2.0F, 1.1F), .blocks_crowd = true, .strength = 40.0F},
        {.model = "belongings"},
        {.model = "bench", .shape = box_shape(0.6F, 1.7F, 0.85F)},
        {.model = "bin", .shape = disc_shape(0.3F, 0.95F)},
        {.model = "bomb"},
        {.model = "camp_fire", .shape = disc_shape(0.6F, 0.4F), .burns = true, .light = firelight},
        {.model = "car", .shape = box_shape(4.4F, 1.8F, 1.45F), .blocks_crowd = true},
        {.model = "car_overturned", .shape = box_shape(4.4F, 1.8F, 1.3F), .blocks_crowd = true},
        {.model = "car_wreck", .shape = box_shape(4.4F, 1.8F, 1.3F), .blocks_crowd = true},
        {.model = "crate", .shape = box_shape(0.9F, 0.9F, 0.9F)},
        {.model = "dead_lamp", .shape = disc_shape(0.14F, 5.5F)},
        {.model = "dumpster", .shape = box_shape(1.1F, 1.9F, 1.3F), .blocks_crowd = true},
        {.model = "fence", .shape = box_shape(0.1F, 2.5F, 1.5F), .blocks_crowd = true, .strength = 20.0F},
        {.model = "fuel"},
        {.model = "hedge", .shape = box_shape(0.8F, 2.5F, 1.25F), .blocks_crowd = true},
        {.model = "helicopter"},
        {.model = "hydrant", .shape = disc_shape(0.18F, 0.8F)},
        {.model = "medkit"},
        {.model = "police_car", .shape = box_shape(4.4F, 1.8F, 1.55F), .blocks_crowd = true},
        {.model = "roof_unit"},
        {.model = "rotor"},
        {.model = "rubbish"},
        {.model = "rubble"},
        {.model = "street_lamp", .shape = disc_shape(0.14F, 5.5F), .light = lamplight},
        {.model = "tree", .shape = disc_shape(0.3F, 7.0F)},
        {.model = "tree_bare", .shape = disc_shape(0.25F, 6.0F)},
        {.model = "van", .shape = box_shape(5.2F, 2.0F, 2.2F), .blocks_crowd = true},
        {.model = "van_wreck", .shape = box_shape(5.2F, 2.0F, 2.0F), .blocks_crowd = true},
        {.model = "water_tank"},
    };
}

/// What hangs from a ceiling or on a wall is modelled at its height, and so is placed on the floor.
std::vector<Prop> hospital_props() {
    const LevelLight tube{.position = {0.0F, 0.0F, 2.6F}, .colour = {3.3F, 3.9F, 3.7F}, .range = 7.5F};
    const LevelLight spot{
        .position = {0.0F, 0.0F, 2.1F}, .colour = {4.6F, 4.4F, 4.0F}, .range = 6.0F, .cone = 62.0F};
    const LevelLight sign{.position = {0.35F, 0.0F, 2.5F}, .colour = {0.08F, 0.7F, 0.25F}, .range = 4.0F};
    const LevelLight screen{.position = {0.5F, 0.0F, 1.3F}, .colour = {0.1F, 0.6F, 0.4F}, .range = 3.0F};
    const LevelLight display{
        .position = {0.8F, 0.0F, 1.2F}, .colour = {1.0F, 1.5F, 2.2F}, .range = 4.5F, .flicker = 0.15F};
    const LevelLight beacon{
        .position = {0.5F, 0.0F, 3.0F}, .colour = {0.8F, 2.6F, 12.0F}, .range = 13.0F, .flicker = 0.9F};
    const LevelLight porch{.position = {2.4F, 0.0F, 2.8F}, .colour = {6.0F, 8.0F, 10.0F}, .range = 11.0F};
    const LevelLight films{
        .position = {0.6F, 0.0F, 1.7F}, .colour = {0.6F, 0.9F, 1.3F}, .range = 4.0F, .flicker = 0.3F};
    const LevelLight night{.position = {0.3F, 0.0F, 2.0F},
                           .colour = {1.0F, 1.8F, 4.0F},
                           .range = 6.0F,
                           .direction = {0.8F, 0.0F, -0.6F},
                           .cone = 60.0F};
    const PropShape bed = box_shape(2.1F, 1.0F, 0.8F);
    const PropShape table = box_shape(2.0F, 0.7F, 0.85F);
    return {
        {.model = "ambulance", .shape = box_shape(5.4F, 2.0F, 2.5F), .blocks_crowd = true, .light = beacon},
        {.model = "bat"},
        {.model = "blood"},
        {.model = "body_bag"},
        {.model = "broken_lamp"},
        {.model = "cabinet", .shape = box_shape(0.5F, 0.5F, 0.85F)},
        {.model = "ceiling_lamp", .light = tube},
        {.model = "chair", .shape = disc_shape(0.26F, 0.85F)},
        {.model = "curtain", .shape = box_shape(2.2F, 0.3F, 3.0F)},
        {.model = "direction_sign"},
        {.model = "door_frame"},
        {.model = "door_leaf"},
        {.model = "drip_stand", .shape = disc_shape(0.2F, 1.9F)},
        {.model = "exit_sign", .light = sign},
        {.model = "extinguisher"},
        {.model = "gun"},
        {.model = "gurney", .shape = table, .blocks_crowd = true},
        {.model = "hospital_bed", .shape = bed, .blocks_crowd = true},
        {.model = "hospital_sign", .light = porch},
        {.model = "key"},
        {.model = "light_box", .light = films},
        {.model = "low_table", .shape = box_shape(0.6F, 1.1F, 0.42F)},
        {.model = "monitor", .shape = disc_shape(0.28F, 1.5F), .light = screen},
        {.model = "operating_table", .shape = table, .blocks_crowd = true},
        {.model = "patient_bed", .shape = bed, .blocks_crowd = true},
        {.model = "plant", .shape = disc_shape(0.25F, 1.5F)},
        {.model = "reception_desk", .shape = box_shape(0.9F, 3.0F, 1.1F), .blocks_crowd = true},
        {.model = "shelf", .shape = box_shape(0.45F, 1.6F, 2.0F), .blocks_crowd = true},
        {.model = "sink", .shape = box_shape(0.5F, 0.7F, 0.9F)},
        {.model = "surgical_lamp", .light = spot},
        {.model = "trolley", .shape = box_shape(0.5F, 0.75F, 0.9F)},
        {.model = "vending_machine",
         .shape = box_shape(0.8F, 1.0F, 1.9F),
         .blocks_crowd = true,
         .light = display},
        {.model = "waiting_seats", .shape = box_shape(0.6F, 2.2F, 0.85F), .blocks_crowd = true},
        {.model = "wall_board"},
        {.model = "wall_clock"},
        {.model = "wheelchair", .shape = box_shape(0.9F, 0.65F, 0.95F)},
        {.model = "window", .light = night},
    };
}

std::vector<Prop> siege_props() {
    const LevelLight flood{.position = {0.6F, 0.0F, 4.6F},
                           .colour = {280.0F, 300.0F, 320.0F},
                           .range = 45.0F,
                           .direction = {0.8F, 0.0F, -0.6F},
                           .cone = 50.0F};
    const LevelLight beacon{
        .position = {0.0F, 0.0F, 3.2F}, .colour = {14.0F, 1.0F, 0.6F}, .range = 10.0F, .flicker = 0.9F};
    const PropShape tanker = box_shape(9.0F, 2.5F, 3.1F);
    return {
        {.model = "fire_trap"},
        {.model = "floodlight", .shape = disc_shape(0.4F, 5.0F), .light = flood},
        {.model = "gate", .shape = box_shape(0.6F, 2.0F, 4.0F), .blocks_crowd = true, .strength = 240.0F},
        {.model = "jet"},
        {.model = "lure", .shape = disc_shape(0.3F, 3.0F), .light = beacon},
        {.model = "mounted_gun", .shape = disc_shape(0.4F, 1.5F)},
        {.model = "sandbags", .shape = box_shape(1.0F, 2.0F, 1.2F), .blocks_crowd = true, .strength = 80.0F},
        {.model = "tanker", .shape = tanker, .blocks_crowd = true},
        {.model = "tanker_wreck", .shape = tanker, .blocks_crowd = true},
        {.model = "tent", .shape = box_shape(5.0F, 4.0F, 2.8F), .blocks_crowd = true},
        {.model = "truck", .shape = box_shape(6.5F, 2.5F, 2.8F), .blocks_crowd = true},
        {.model = "turret"},
        {.model = "turret_base", .shape = disc_shape(0.7F, 1.0F)},
    };
}

std::vector<Prop> table_of_shipped_props() {
    std::vector<Prop> props = street_props();
    std::ranges::move(hospital_props(), std::back_inserter(props));
    std::ranges::move(siege_props(), std::back_inserter(props));
    std::ranges::sort(props, {}, &Prop::model);
    return props;
}

}  // namespace

glm::vec2 Prop::facing() const {
    return direction_of_degrees(heading);
}

glm::vec3 Prop::to_world(glm::vec3 point) const {
    return position + scale * glm::vec3(turned_by(glm::vec2(point), facing()), point.z);
}

std::span<const Prop> shipped_props() {
    static const std::vector<Prop> props = table_of_shipped_props();
    return props;
}

const Prop* find_shipped_prop(std::string_view name) {
    const std::span<const Prop> props = shipped_props();
    const auto found = std::ranges::find(props, name, &Prop::model);
    return found == props.end() ? nullptr : &*found;
}

Prop shipped_prop(std::string_view name, glm::vec3 position, float heading) {
    const Prop* const shipped = find_shipped_prop(name);
    if (shipped == nullptr) {
        throw std::logic_error("no shipped prop is called " + std::string(name));
    }
    Prop prop = *shipped;
    prop.position = position;
    prop.heading = heading;
    return prop;
}

}  // namespace shamble
