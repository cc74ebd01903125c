#include <fmt/format.h>

#include <algorithm>

#include "content/polygon.hpp"
#include "content/shape_map.hpp"
#include "core/random.hpp"
#include "level/osm/tagging.hpp"
#include "level/osm/town_parts.hpp"

namespace shamble::osm {
namespace {

/// Metres, unless they are counts.
struct FurnitureRules {
    double tree_height = 7.0;  ///< of the model
    double in_row = 8.0;       ///< from tree to tree
    float in_wood = 9.0F;
    float in_park = 20.0F;  ///< where no trees are mapped
    std::size_t most_props = 30'000;
};
constexpr FurnitureRules furniture_rules;

class Furnisher {
public:
    explicit Furnisher(const Level& level) : level_(level), shapes_(level.grid(), level.ground_shapes) {}

    void add_mapped(const Figure& figure, const Frame& frame) {
        const Tags& tags = figure.tags();
        const glm::dvec2 place = figure.lines[0][0];
        if (tags["natural"] == "tree_row") {
            std::ranges::for_each(frame.clip_line(figure.lines[0]),
                                  [this](const Line& row) { add_row(row); });
        } else if (!figure.is_point() || is_underground(tags) || !is_open(place)) {
            return;
        } else if (tags["natural"] == "tree") {
            add_tree(place, metres_in(tags["height"]));
            mapped_trees_.add(place, 0);
        } else if (tags["highway"] == "street_lamp" && !is_on_road(place)) {
            props.push_back(prop_at("street_lamp", place, {1.0, 0.0}));
        } else if (tags["amenity"] == "bench") {
            const Segment& path = shapes_.strokes[shapes_.at(place).stroke].line;
            props.push_back(prop_at("bench", place, path.nearest_to(place) - glm::vec2(place)));
        }
    }

    /// On its grass, away from the trees that are mapped one by one.
    void plant(const Figure& figure, const Town& town) {
        const bool is_wood =
            figure.tags()["natural"] == "wood" || figure.tags().is_any("landuse", {"forest", "orchard"});
        if (!is_wood && figure.tags()["leisure"] != "park" && figure.tags()["landuse"] != "cemetery") {
            return;
        }
        const float spacing = is_wood ? furniture_rules.in_wood : furniture_rules.in_park;
        const CellGrid lattice{glm::ivec2(level_.size() / spacing), spacing};
        scan_polygon(lattice, land_of(figure, town), [&](int row, int begin, int end) {
            for (int column = begin; column < end && props.size() <= furniture_rules.most_props; ++column) {
                Random random(seed_at(lattice.centre_of({column, row})));
                const glm::vec2 place =
                    lattice.centre_of({column, row}) +
                    spacing * glm::vec2{random.between(-0.4F, 0.4F), random.between(-0.4F, 0.4F)};
                if (shapes_.at(place).kind() == GroundShape::Kind::grass &&
                    mapped_trees_.around(place).empty()) {
                    add_tree(place, std::nullopt);
                }
            }
        });
    }

    std::vector<Prop> props;

private:
    bool is_open(glm::dvec2 place) const { return !level_.why_not_open(place); }
    /// Lamps there hang from wires.
    bool is_on_road(glm::dvec2 place) const {
        const ShapeMap::Texel texel = shapes_.at(place);
        return level_.ground_shapes[shapes_.strokes[texel.stroke].shape].lanes > 0 ||
               texel.kind() == GroundShape::Kind::asphalt;
    }

    void add_tree(glm::dvec2 place, std::optional<double> height) {
        if (is_open(place)) {
            Random random(seed_at(place));
            Prop tree = prop_at("tree", place, {1.0, 0.0});
            tree.heading = static_cast<float>(random.below(360));
            const double scale = height ? std::clamp(*height / furniture_rules.tree_height, 0.5, 2.5)
                                        : random.between(0.9F, 1.5F);
            tree.scale = static_cast<float>(std::round(100.0 * scale) / 100.0);
            props.push_back(std::move(tree));
        }
    }

    void add_row(const Line& row) {
        for (std::size_t index = 1; index < row.size(); ++index) {
            const glm::dvec2 run = row[index] - row[index - 1];
            const int count = static_cast<int>(std::round(glm::length(run) / furniture_rules.in_row));
            for (int tree = 0; tree < count; ++tree) {
                add_tree(row[index - 1] + run * ((tree + 0.5) / count), std::nullopt);
            }
        }
    }

    const Level& level_;
    ShapeMap shapes_;
    Buckets mapped_trees_{0.5 * furniture_rules.in_park};
};

}  // namespace

void add_furniture(Town& town, const Level& level) {
    std::erase_if(town.plan.props, [&level](const Prop& fence) {
        return level.is_built(level.cell_at(fence.position)) || level.is_water(level.cell_at(fence.position));
    });
    Furnisher furnisher(level);
    for (const Figure& figure : town.figures) {
        furnisher.add_mapped(figure, town.frame);
    }
    for (const Figure& figure : town.figures) {
        furnisher.plant(figure, town);
    }
    std::vector<Prop>& props = furnisher.props;
    if (props.size() > furniture_rules.most_props) {
        town.remarks.insert(fmt::format("trees, lamps and benches beyond the limit of {} are left out",
                                        furniture_rules.most_props));
        props.resize(furniture_rules.most_props);
    }
    std::ranges::move(props, std::back_inserter(town.plan.props));
}

}  // namespace shamble::osm
