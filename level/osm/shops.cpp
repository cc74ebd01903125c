// A shop is mapped as a point somewhere within its house. Its front is the nearest stretch of that house's
// walls that is free and faces open ground.
#include <fmt/format.h>

#include <algorithm>

#include "content/polygon.hpp"
#include "core/geometry.hpp"
#include "level/osm/tagging.hpp"
#include "level/osm/town_parts.hpp"

namespace shamble::osm {
namespace {

/// Metres.
struct ShopRules {
    double farthest_wall = 25.0;
    std::array<double, 2> fronts{5.5, 3.0};  ///< the first that fits
    double apart = 1.2;
    double from_corner = 0.6;
    double cost_of_a_yard = 20.0;  ///< for a wall that the player can't walk to
    double cost_of_a_narrow_front = 6.0;
    double lowest_wall = 3.75;
    double front_depth = 0.5;
};
constexpr ShopRules shop_rules;

bool is_shop(const Tags& tags) {
    const bool serves =
        tags.has("shop") || tags.has("craft") ||
        tags.is_any("tourism", {"hotel", "hostel", "museum", "gallery"}) ||
        tags.is_any("amenity", {"restaurant", "cafe", "bar", "pub", "fast_food", "pharmacy", "bank", "cinema",
                                "theatre", "nightclub", "post_office", "ice_cream", "library", "dentist"});
    // In some countries the ground floor is level 1.
    return serves && !is_underground(tags) && lowest_of(tags, "level") <= 1.0;
}

struct HouseWall {
    glm::dvec2 from;
    glm::dvec2 way;
    double length;
    std::vector<glm::dvec2> fronts;  ///< from and to, in metres along it
};

class ShopFitter {
public:
    ShopFitter(const Town& town, const Level& level, const std::function<bool(glm::dvec2)>& is_home)
        : level_(level), is_home_(is_home) {
        for (const Building& building : town.buildings) {
            for (const auto& [from, to] : sides_of_polygon(building.outline)) {
                const double length = glm::distance(from, to);
                if (building.height >= shop_rules.lowest_wall &&
                    length >= shop_rules.fronts.back() + 2.0 * shop_rules.from_corner) {
                    buckets_.add_along(from, to, walls_.size());
                    walls_.push_back({from, (to - from) / length, length});
                }
            }
        }
    }

    /// Empty if there is no room.
    Line front_for(glm::dvec2 place) {
        HouseWall* best = nullptr;
        glm::dvec2 best_front(0.0);
        double least_cost = shop_rules.farthest_wall + shop_rules.cost_of_a_yard;
        for (const std::size_t number : buckets_.around(place)) {
            HouseWall& wall = walls_[number];
            for (const glm::dvec2 front : free_fronts(wall, glm::dot(place - wall.from, wall.way))) {
                const glm::dvec2 middle = wall.from + 0.5 * (front.x + front.y) * wall.way;
                const double distance = glm::distance(place, middle);
                const std::optional<glm::dvec2> before =
                    distance < shop_rules.farthest_wall ? ground_before(middle, wall, place) : std::nullopt;
                const double cost =
                    distance + (before && is_home_(*before) ? 0.0 : shop_rules.cost_of_a_yard) +
                    (front.y - front.x < shop_rules.fronts[0] - 0.1 ? shop_rules.cost_of_a_narrow_front
                                                                    : 0.0);
                if (before && cost < least_cost) {
                    least_cost = cost;
                    best = &wall;
                    best_front = front;
                }
            }
        }
        if (best == nullptr) {
            return {};
        }
        best->fronts.push_back(best_front);
        return {to_centimetres(best->from + best_front.x * best->way),
                to_centimetres(best->from + best_front.y * best->way)};
    }

private:
    /// As near to `wanted` as the corners allow, and beside each front that is taken.
    static std::vector<glm::dvec2> free_fronts(const HouseWall& wall, double wanted) {
        std::vector<glm::dvec2> fronts;
        for (const double width : shop_rules.fronts) {
            const double last = wall.length - shop_rules.from_corner - width;
            std::vector starts{std::max(std::min(wanted - 0.5 * width, last), shop_rules.from_corner)};
            for (const glm::dvec2 taken : wall.fronts) {
                starts.insert(starts.end(), {taken.y + shop_rules.apart, taken.x - shop_rules.apart - width});
            }
            for (const double start : starts) {
                const auto overlaps = [&](glm::dvec2 taken) {
                    return start < taken.y + 0.9 * shop_rules.apart &&
                           start + width > taken.x - 0.9 * shop_rules.apart;
                };
                if (start >= shop_rules.from_corner && start <= last &&
                    std::ranges::none_of(wall.fronts, overlaps)) {
                    fronts.emplace_back(start, start + width);
                }
            }
        }
        return fronts;
    }

    /// Nothing unless the wall faces open ground there, and the shop is behind it or on it.
    std::optional<glm::dvec2> ground_before(glm::dvec2 middle, const HouseWall& wall, glm::dvec2 shop) const {
        constexpr double step_out = 1.5;
        for (const glm::dvec2 out : {left_of(wall.way), -left_of(wall.way)}) {
            if (!level_.is_built(level_.cell_at(middle + step_out * out)) &&
                glm::dot(shop - middle, out) < 2.0 * step_out) {
                return middle + step_out * out;
            }
        }
        return std::nullopt;
    }

    const Level& level_;
    const std::function<bool(glm::dvec2)>& is_home_;
    Buckets buckets_{shop_rules.farthest_wall};
    std::vector<HouseWall> walls_;
};

}  // namespace

void add_shops(Town& town, const Level& level, const std::function<bool(glm::dvec2)>& is_home) {
    ShopFitter fitter(town, level, is_home);
    std::size_t added = 0;
    for (const Figure& figure : town.figures) {
        std::string name = is_shop(figure.tags()) ? name_of(figure.tags()) : "";
        if (name.empty()) {
            continue;
        }
        if (added == most_shop_signs) {
            town.remarks.insert(fmt::format("shops beyond the limit of {} have no sign", most_shop_signs));
            return;
        }
        // A large one has its middle far from any wall.
        const bool is_large = area_of(figure.lines[0]) > shop_rules.farthest_wall * shop_rules.farthest_wall;
        if (Line front = fitter.front_for(is_large ? figure.lines[0][0] : mean_of(figure.lines[0]));
            !front.empty()) {
            town.plan.ground_shapes.push_back({.kind = GroundShape::Kind::shop,
                                               .points = std::move(front),
                                               .width = shop_rules.front_depth,
                                               .name = std::move(name)});
            ++added;
        }
    }
}

}  // namespace shamble::osm
