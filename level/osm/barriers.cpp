#include <fmt/format.h>

#include <algorithm>

#include "core/geometry.hpp"
#include "level/level_defaults.hpp"
#include "level/osm/tagging.hpp"
#include "level/osm/town_parts.hpp"

namespace shamble::osm {
namespace {

/// Metres.
struct BarrierRules {
    double section = 2.5;  ///< the length of the fence's model, and of the hedge's
    double shortest = 0.5;
    double half_gate = 2.2;  ///< with what the ends of a wall take of it
    double search = 8.0;
    double least_crossing_sine = 0.25;
    std::size_t most_sections = 50'000;
};
constexpr BarrierRules barrier_rules;

/// Where barriers must let people through.
class Gaps {
public:
    explicit Gaps(const Town& town) {
        for (const Figure& figure : town.figures) {
            if (figure.is_point() &&
                figure.tags().is_any(
                    "barrier", {"gate", "entrance", "lift_gate", "swing_gate", "sliding_gate", "kissing_gate",
                                "wicket_gate", "stile", "turnstile"})) {
                add({figure.lines[0][0], figure.lines[0][0]}, 0.0);
            }
        }
        for (const Street& street : town.streets) {
            const Line& line = street.shape.points;
            for (std::size_t index = 1; index < line.size(); ++index) {
                add({line[index - 1], line[index]}, street.shape.width);
            }
        }
    }

    struct Gap {
        double from = 0.0;  ///< metres along the barrier's side
        double to = 0.0;
        bool is_gate = false;
    };

    /// In order.
    std::vector<Gap> along(const Segment& side) const {
        constexpr float touching = 0.4F;  // metres; lines have been straightened a little
        const float length = glm::distance(side.from, side.to);
        std::vector<std::size_t> numbers;
        for (int step = 0; step * barrier_rules.search < length + barrier_rules.search; ++step) {
            std::ranges::copy(
                buckets_.around(side.from + side.way() * static_cast<float>(step * barrier_rules.search)),
                std::back_inserter(numbers));
        }
        std::vector<Gap> gaps;
        for (const std::size_t number : numbers) {
            const auto& [line, width] = ways_[number];
            const bool is_gate = line.from == line.to;
            const float sine = is_gate ? 1.0F : cross_of(side.way(), line.way());
            // A gate's gap goes on round a corner of the barrier.
            if (side.gap_to(line) > (is_gate ? 1.0F : touching) ||
                std::abs(sine) < barrier_rules.least_crossing_sine) {
                continue;
            }
            const double middle = is_gate ? glm::dot(line.from - side.from, side.way())
                                          : cross_of(line.from - side.from, line.way()) / sine;
            const double half = std::max(0.5 * width + 0.5, barrier_rules.half_gate) / std::abs(sine);
            gaps.push_back({middle - half, middle + half, is_gate});
        }
        std::ranges::sort(gaps, {}, [](const Gap& gap) { return std::tuple(gap.from, gap.to, gap.is_gate); });
        return gaps;
    }

private:
    void add(const Segment& line, double width) {
        buckets_.add_along(line.from, line.to, ways_.size());
        ways_.emplace_back(line, width);
    }

    Buckets buckets_{barrier_rules.search};
    std::vector<std::pair<Segment, double>> ways_;  ///< with their widths
};

/// Nothing for what is no wall.
std::optional<double> height_of_wall(const Tags& tags) {
    const std::optional<double> usual = tags["barrier"] == "city_wall" || tags["historic"] == "citywalls"
                                            ? 6.0
                                        : tags["barrier"] == "wall"           ? 2.0
                                        : tags["barrier"] == "retaining_wall" ? std::optional(1.0)
                                                                              : std::nullopt;
    return usual ? std::optional(
                       std::clamp<double>(metres_in(tags["height"]).value_or(*usual), 0.5, tallest_wall))
                 : std::nullopt;
}

class BarrierBuilder {
public:
    explicit BarrierBuilder(Town& town) : gaps_(town), props_(town.plan.props) {}

    void add_side(glm::dvec2 from, glm::dvec2 to, const Tags& tags) {
        const double length = glm::distance(from, to);
        const glm::dvec2 way = (to - from) / length;
        double done = 0.0;
        for (const Gaps::Gap& gap : gaps_.along({from, to})) {
            const bool follows_barrier = gap.from - done >= barrier_rules.shortest;
            if (follows_barrier) {
                add_stretch(from + done * way, way, std::min(gap.from, length) - done, tags);
            }
            if (follows_barrier && gap.is_gate) {
                add_open_gate(from + gap.from * way, way);
            }
            done = std::max(done, gap.to);
        }
        if (length - done >= (done > 0.0 ? barrier_rules.shortest : 0.0)) {
            add_stretch(from + done * way, way, length - done, tags);
        }
    }

    std::vector<WallShape> walls;

private:
    void add_stretch(glm::dvec2 from, glm::dvec2 way, double length, const Tags& tags) {
        if (const std::optional<double> height = height_of_wall(tags)) {
            walls.push_back({.kind = WallShape::Kind::line,
                             .points = {to_centimetres(from), to_centimetres(from + length * way)},
                             .height = *height});
            return;
        }
        // The sections overlap, so that the first and the last end with the stretch.
        const int count = static_cast<int>(std::ceil(length / barrier_rules.section));
        for (int index = 0; index < count && props_.size() < barrier_rules.most_sections; ++index) {
            const double middle = count == 1 ? 0.5 * length
                                             : 0.5 * barrier_rules.section +
                                                   (length - barrier_rules.section) * index / (count - 1);
            props_.push_back(
                prop_at(tags["barrier"] == "hedge" ? "hedge" : "fence", from + middle * way, left_of(way)));
        }
    }

    void add_open_gate(glm::dvec2 hinge, glm::dvec2 way) {
        if (props_.size() < barrier_rules.most_sections) {
            Prop& leaf = props_.emplace_back(
                prop_at("fence", hinge + 0.5 * barrier_rules.section * left_of(way), way));
            leaf.shape = {};
            leaf.blocks_crowd = false;
        }
    }

    Gaps gaps_;
    std::vector<Prop>& props_;
};

}  // namespace

void add_barriers(Town& town) {
    BarrierBuilder builder(town);
    for (const Figure& figure : town.figures) {
        const Tags& tags = figure.tags();
        if (!(height_of_wall(tags) || tags.is_any("barrier", {"fence", "hedge"})) || tags.has("building") ||
            tags.has("tunnel") || is_underground(tags) || is_raised(tags) ||
            lowest_of(tags, "layer") != 0.0) {
            continue;
        }
        for (const Line& line : figure.lines) {
            for (const Line& piece : town.frame.clip_line(line)) {
                for (std::size_t index = 1; index < piece.size(); ++index) {
                    if (glm::vec2(piece[index - 1]) != glm::vec2(piece[index])) {
                        builder.add_side(piece[index - 1], piece[index], tags);
                    }
                }
            }
        }
    }
    if (town.plan.props.size() == barrier_rules.most_sections) {
        town.remarks.insert(fmt::format("fences and hedges beyond the limit of {} lengths are left out",
                                        barrier_rules.most_sections));
    }
    // First, so that none cuts into a house.
    town.plan.walls.insert(town.plan.walls.begin(), builder.walls.begin(), builder.walls.end());
}

}  // namespace shamble::osm
