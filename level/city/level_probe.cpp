#include "level/city/level_probe.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include "core/geometry.hpp"

namespace shamble {
namespace {

constexpr float probe_step = 0.5F;  ///< metres
constexpr float widest_street = 40.0F;
constexpr float widest_pavement = 6.0F;
constexpr std::array<glm::vec2, 8> compass{
    {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {0.7F, 0.7F}, {-0.7F, 0.7F}, {-0.7F, -0.7F}, {0.7F, -0.7F}}};

/// To the nearest five degrees.
float degrees_towards(glm::vec2 direction) {
    float best = 0.0F;
    for (const float step : {90.0F, 90.0F, 45.0F, 20.0F, 10.0F, 5.0F, 5.0F}) {
        const float from = best;
        for (const float other : {from - step, from + step}) {
            if (glm::dot(direction, direction_of_degrees(other)) >
                glm::dot(direction, direction_of_degrees(best))) {
                best = other;
            }
        }
    }
    return best;
}

template <typename Test>
bool every_cell_in(const Level& level, const Rectangle& area, Test test) {
    const glm::ivec2 first = level.cell_at(area.low);
    const glm::ivec2 last = level.cell_at(area.high);
    for (glm::ivec2 cell = first; cell.y <= last.y; ++cell.y) {
        for (cell.x = first.x; cell.x <= last.x; ++cell.x) {
            if (!test(cell)) {
                return false;
            }
        }
    }
    return true;
}

}  // namespace

std::optional<GroundPatch::Kind> LevelProbe::ground_at(glm::vec2 point) const {
    const std::optional<std::size_t> patch = ground_.patch_at(point);
    if (patch || level_.ground_shapes.empty()) {
        return patch ? std::optional(level_.ground[*patch].kind) : std::nullopt;
    }
    using enum GroundPatch::Kind;
    constexpr std::array by_surface{grass, slabs, pavement, cobbles, road, grass, grass, tiles, tiles};
    return by_surface.at(shapes_.at(point).surface);
}

bool LevelProbe::is_roadway(glm::vec2 point) const {
    const std::optional<GroundPatch::Kind> kind = ground_at(point);
    return kind == GroundPatch::Kind::road || kind == GroundPatch::Kind::asphalt;
}

std::optional<float> LevelProbe::road_heading_at(glm::vec2 point) const {
    const std::optional<std::size_t> patch = ground_.patch_at(point);
    if (!is_roadway(point)) {
        return std::nullopt;
    }
    if (!patch) {
        const Segment& line = shapes_.strokes[shapes_.at(point).stroke].line;
        return degrees_towards(line.to - line.from);
    }
    const glm::vec2 size = level_.ground[*patch].area.size();
    return size.y > size.x ? 90.0F : 0.0F;
}

std::optional<Frontage> LevelProbe::frontage_at(glm::vec2 point) const {
    const auto is_built_towards = [&](glm::vec2 step) { return is_built(point + step); };
    if (is_built(point) || std::none_of(compass.begin(), compass.begin() + 4, is_built_towards)) {
        return std::nullopt;
    }
    constexpr int reach = 2;
    glm::vec2 away(0.0F);
    for (int y = -reach; y <= reach; ++y) {
        for (int x = -reach; x <= reach; ++x) {
            away -= is_built_towards({x, y}) ? glm::vec2(x, y) : glm::vec2(0.0F);
        }
    }
    if (away == glm::vec2(0.0F)) {
        return std::nullopt;
    }
    Frontage frontage{.heading = degrees_towards(away)};
    frontage.outward = direction_of_degrees(frontage.heading);
    frontage.foot = point - 0.5F * frontage.outward;
    const glm::vec2 along = left_of(frontage.outward);
    for (const float side : {-1.6F, 1.6F}) {
        if (is_built(frontage.out(1.0F) + side * along) || !is_built(frontage.out(-0.7F) + side * along)) {
            return std::nullopt;
        }
    }
    frontage.street_width = 0.5F + room_towards(point, frontage.outward, widest_street);
    if (!ground_at(point) && frontage.street_width > 2.0F * usual_pavement_width) {
        frontage.kerb = usual_pavement_width;
    }
    for (int steps = 0; !frontage.kerb && steps <= static_cast<int>(widest_pavement); ++steps) {
        const auto metres = static_cast<float>(steps);
        if (metres < frontage.street_width && is_roadway(frontage.out(metres + 0.5F))) {
            frontage.kerb = metres;
        }
    }
    return frontage;
}

float LevelProbe::room_towards(glm::vec2 point, glm::vec2 direction, float most) const {
    float room = 0.0F;
    while (room < most && !is_built(point + (room + probe_step / 2.0F) * direction)) {
        room += probe_step;
    }
    return room;
}

float LevelProbe::room_around(glm::vec2 point, float most) const {
    for (const glm::vec2 direction : compass) {
        most = room_towards(point, direction, most);
    }
    return most;
}

std::optional<float> LevelProbe::flat_roof_at(glm::vec2 point, float radius) const {
    const glm::ivec2 middle = level_.cell_at(point);
    if (!level_.contains(middle) || !level_.is_built(middle)) {
        return std::nullopt;
    }
    const std::uint8_t steps = level_.walls[level_.index_of(middle)];
    const bool flat = every_cell_in(level_, {point - radius, point + radius}, [&](glm::ivec2 cell) {
        return level_.contains(cell) && level_.walls[level_.index_of(cell)] == steps;
    });
    return flat ? std::optional(static_cast<float>(steps) * wall_height_step) : std::nullopt;
}

bool LevelProbe::is_all_open(const Rectangle& area) const {
    return every_cell_in(level_, area, [this](glm::ivec2 cell) {
        return !level_.is_wall(cell) && level_.traits_at(cell).floor == 0;
    });
}

bool LevelProbe::is_all_built(const Rectangle& area) const {
    return every_cell_in(level_, area, [this](glm::ivec2 cell) { return level_.is_built(cell); });
}

bool DiscSet::is_free(glm::vec2 centre, float radius) const {
    const auto overlaps = [&](glm::vec3 disc) {
        return glm::distance(centre, glm::vec2(disc)) < radius + disc.z;
    };
    for (int y = -1; y <= 1; ++y) {
        for (int x = -1; x <= 1; ++x) {
            const auto bucket = buckets_.find(bucket_of(centre, {x, y}));
            if (bucket != buckets_.end() && std::ranges::any_of(bucket->second, overlaps)) {
                return false;
            }
        }
    }
    return true;
}

void DiscSet::add(glm::vec2 centre, float radius) {
    buckets_[bucket_of(centre, {0, 0})].emplace_back(centre, radius);
}

std::uint64_t DiscSet::bucket_of(glm::vec2 point, glm::ivec2 shift) const {
    const glm::uvec2 bucket(glm::ivec2(glm::floor(point / bucket_side_)) + shift);
    return std::uint64_t{bucket.x} << 32U | bucket.y;
}

}  // namespace shamble
