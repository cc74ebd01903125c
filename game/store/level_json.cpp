#include "game/store/level_json.hpp"

#include <algorithm>

#include "content/ground_map.hpp"
#include "content/shape_map.hpp"
#include "core/error.hpp"
#include "core/fields_json.hpp"
#include "core/file.hpp"
#include "core/text.hpp"
#include "game/store/packed_json.hpp"
#include "level/level_defaults.hpp"
#include "level/plan/plan_fields.hpp"

namespace shamble::store {
namespace {

constexpr std::size_t most_packed_bytes = 48 * mebibyte;  ///< of all the members together
constexpr std::size_t most_list_bytes = 64 * mebibyte;    ///< unpacked, of one that has no cells

/// What sets a prop apart from the others of its kind.
struct PropPlacement {
    std::uint32_t kind = 0;
    glm::vec3 position{0.0F};
    float heading = 0.0F;
    float scale = 1.0F;
};
static_assert(sizeof(PropPlacement) == 24 && sizeof(Segment) == 16, "they are stored as they lie in memory");

/// All but its arrays. Its `props` stand for their kinds.
void describe_built(Form& form, Level& level) {
    auto& [name, cells, cell_size, walls, player_start, spawn_areas, rescue, props, lights, ground, folder,
           story, outlines, properties, traits, ground_shapes] = level;
    form.text({.key = "name", .longest = SIZE_MAX}, name);
    form.text({.key = "folder", .longest = SIZE_MAX}, folder);
    form.count({"columns", {}, Field::required}, cells.x, 1, most_level_cells_a_side);
    form.count({"rows", {}, Field::required}, cells.y, 1, most_level_cells_a_side);
    form.number({"cell_size", {}, Field::required}, cell_size, smallest_cell_size, largest_cell_size);
    form.coordinates({"player_start", {}, Field::required}, player_start, VectorKind::plain);
    if (form.has({"rescue"}, rescue)) {
        form.coordinates({"rescue"}, *rescue, VectorKind::plain);
    }
    form.list({"spawn_areas"}, list_of(spawn_areas, most_json_values, [](Form& of, Rectangle& area) {
                  of.box({"box", {}, Field::required}, area);
              }));
    form.list({"prop_kinds"}, list_of(props, most_json_values));
    form.list({"lights"}, list_of(lights, most_json_values));
    form.list({"ground"}, list_of(ground, most_ground_patches));
    form.list({"ground_shapes"}, list_of(ground_shapes, most_ground_shapes));
    form.object({"properties"}, view_of(properties));
    Story parts = *story;
    form.object({"story"}, view_of(parts));
    if (form.reading()) {
        story = SharedStory(std::move(parts));
    }
}

/// Replaces props with their kinds, which stand at the origin.
std::vector<PropPlacement> split_props(std::vector<Prop>& props) {
    constexpr std::size_t kinds_searched = 256;  // the latest, so that the time stays linear
    std::vector<PropPlacement> placements;
    std::vector<Prop> kinds;
    for (Prop& prop : props) {
        PropPlacement& placement = placements.emplace_back();
        placement.position = std::exchange(prop.position, glm::vec3(0.0F));
        placement.heading = std::exchange(prop.heading, 0.0F);
        placement.scale = std::exchange(prop.scale, 1.0F);
        const auto recent = std::span(kinds).last(std::min(kinds.size(), kinds_searched));
        placement.kind = kinds.size() - (recent.end() - std::ranges::find(recent, prop));
        if (placement.kind == kinds.size()) {
            kinds.push_back(std::move(prop));
        }
    }
    props = std::move(kinds);
    return placements;
}

bool is_within_reach(glm::vec2 point) {
    return std::abs(point.x) <= farthest_coordinate && std::abs(point.y) <= farthest_coordinate;
}

std::vector<Prop> read_props(const JsonValue& value, const std::vector<Prop>& kinds) {
    constexpr float largest_scale = 100.0F;
    std::vector<Prop> props;
    for (const auto& [kind, position, heading, scale] :
         unpacked_array<PropPlacement>(value, most_list_bytes / sizeof(PropPlacement))) {
        if (kind >= kinds.size() || !is_within_reach(position) || !is_within_reach({position.z, heading}) ||
            !(scale > 0.0F && scale <= largest_scale)) {
            value.refuse(fmt::format("number {} has a kind or a place that is out of range", props.size()));
        }
        Prop& prop = props.emplace_back(kinds[kind]);
        prop.position = position;
        prop.heading = heading;
        prop.scale = scale;
    }
    return props;
}

}  // namespace

OrderedJson json_of(const Level& level) {
    Level described = level;
    const std::vector<PropPlacement> placements = split_props(described.props);
    std::vector<std::uint32_t> traits(level.traits.size());
    std::ranges::transform(level.traits, traits.begin(), &CellTraits::packed);
    // With every field, since a later release may have other defaults.
    const std::string parts = write_fields(view_of(described, describe_built), Omit::none).dump();
    OrderedJson json{{"parts", packed_array(parts)},
                     {"walls", packed_array(level.walls)},
                     {"traits", packed_array(traits)},
                     {"props", packed_array(placements)},
                     {"outlines", packed_array(level.outlines)}};
    std::size_t digits = 0;
    for (const OrderedJson& member : json) {
        digits += member.get_ref<const std::string&>().size();
    }
    if (digits / 2 > most_packed_bytes ||
        std::max({parts.size(), std::span(placements).size_bytes(), std::span(level.outlines).size_bytes()}) >
            most_list_bytes) {
        throw InputError("{} is too large to store: the limits are {} MiB packed, and {} MiB for a list",
                         level.name, most_packed_bytes / mebibyte, most_list_bytes / mebibyte);
    }
    return json;
}

Level read_level(const JsonValue& value) {
    Level level;
    const std::vector<char> parts = unpacked_array<char>(value["parts"], most_list_bytes);
    read_fields(JsonValue::parse({parts.data(), parts.size()}, value["parts"].place()),
                view_of(level, describe_built));
    const std::size_t cells = level.grid().cell_count();
    level.walls = unpacked_array<std::uint8_t>(value["walls"], cells);
    const std::vector<std::uint32_t> traits = unpacked_array<std::uint32_t>(value["traits"], cells);
    level.traits.resize(traits.size());
    std::ranges::transform(traits, level.traits.begin(), CellTraits::unpacked);
    level.props = read_props(value["props"], level.props);
    level.outlines = unpacked_array<Segment>(value["outlines"], most_list_bytes / sizeof(Segment));

    if (level.walls.size() != cells || (!traits.empty() && traits.size() != cells)) {
        value.refuse(fmt::format("its walls and traits must each have {} cells", cells));
    }
    if (!std::ranges::all_of(level.outlines, [](const Segment& outline) {
            return is_within_reach(outline.from) && is_within_reach(outline.to);
        })) {
        value["outlines"].refuse("one is out of range");
    }
    check_ground_shapes(level.grid(), level.ground_shapes);
    for (const glm::vec2 place : {level.player_start, level.rescue.value_or(level.player_start)}) {
        if (!level.contains(level.cell_at(place))) {
            value.refuse("its start or its rescue is outside it");
        }
    }
    return level;
}

}  // namespace shamble::store
