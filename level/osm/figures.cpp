#include "level/osm/figures.hpp"

#include <algorithm>

#include "core/geometry.hpp"
#include "level/plan/plan.hpp"

namespace shamble::osm {
namespace {

/// Metres by which a line may be straightened. A wall of one piece then has one row of windows.
constexpr double usual_tolerance = 0.15;

/// One of a frame's four sides.
struct FrameSide {
    int axis;
    double place;
    double inwards;

    bool holds(glm::dvec2 point) const { return inwards * (point[axis] - place) >= 0.0; }
    glm::dvec2 crossing(glm::dvec2 from, glm::dvec2 to) const {
        return to_centimetres(from + (to - from) * ((place - from[axis]) / (to[axis] - from[axis])));
    }
};

std::array<FrameSide, 4> sides_of_frame(const Frame& frame) {
    return {{{0, frame.low().x, 1.0},
             {1, frame.low().y, 1.0},
             {0, frame.high().x, -1.0},
             {1, frame.high().y, -1.0}}};
}

// Sutherland and Hodgman, "Reentrant Polygon Clipping" (1974).
Line clipped_ring(const Line& ring, const FrameSide& side) {
    Line kept;
    for (std::size_t index = 0; index < ring.size(); ++index) {
        const glm::dvec2 next = ring[(index + 1) % ring.size()];
        if (side.holds(ring[index])) {
            kept.push_back(ring[index]);
        }
        if (side.holds(ring[index]) != side.holds(next)) {
            kept.push_back(side.crossing(ring[index], next));
        }
    }
    return kept;
}

void add_clipped_pieces(const Line& line, const FrameSide& side, std::vector<Line>& pieces) {
    for (std::size_t index = 0; index < line.size(); ++index) {
        const bool was_inside = index > 0 && side.holds(line[index - 1]);
        if (side.holds(line[index]) && !was_inside) {
            pieces.emplace_back();
        }
        if (index > 0 && side.holds(line[index]) != was_inside) {
            pieces.back().push_back(side.crossing(line[index - 1], line[index]));
        }
        if (side.holds(line[index])) {
            pieces.back().push_back(line[index]);
        }
    }
}

/// From the first ring's first corner, to each other ring and back.
Line as_one_polygon(const std::vector<Line>& rings, double tolerance) {
    Line polygon;
    for (const Line& whole : rings) {
        Line ring = simplified(whole, tolerance);
        ring.pop_back();
        // The corner at which it started may be none.
        if (ring.size() > 3 && Segment{ring.back(), ring[1]}.distance_to(ring[0]) < tolerance) {
            ring.erase(ring.begin());
        }
        if (ring.size() >= 3 && polygon.empty()) {
            polygon = std::move(ring);
        } else if (ring.size() >= 3) {
            polygon.push_back(polygon.front());
            polygon.insert(polygon.end(), ring.begin(), ring.end());
            polygon.push_back(ring.front());
        }
    }
    return polygon;
}

}  // namespace

std::vector<Line> Frame::clip_line(const Line& line) const {
    std::vector<Line> pieces{line};
    for (const FrameSide& side : sides_of_frame(*this)) {
        for (const Line& piece : std::exchange(pieces, {})) {
            add_clipped_pieces(piece, side, pieces);
        }
    }
    std::vector<Line> parts;
    for (const Line& whole : pieces) {
        const Line piece = simplified(whole, usual_tolerance);
        for (std::size_t first = 0; first + 1 < piece.size(); first += most_points_a_shape - 1) {
            const auto part =
                std::span(piece).subspan(first, std::min(most_points_a_shape, piece.size() - first));
            parts.emplace_back(part.begin(), part.end());
        }
    }
    return parts;
}

Line Frame::clip_rings(std::span<const Line> rings) const {
    std::vector<Line> clipped;
    for (Line ring : rings) {
        for (const FrameSide& side : sides_of_frame(*this)) {
            ring = clipped_ring(ring, side);
        }
        if (ring.size() >= 3) {
            ring.push_back(ring.front());
            clipped.push_back(std::move(ring));
        }
    }
    double tolerance = usual_tolerance;
    Line polygon = as_one_polygon(clipped, tolerance);
    while (polygon.size() > most_points_a_shape) {
        polygon = as_one_polygon(clipped, tolerance *= 2.0);
    }
    return polygon;
}

Line line_in_level(std::span<const Place> places, const Site& site) {
    Line line;
    line.reserve(places.size());
    for (const Place place : places) {
        line.push_back(to_centimetres(site.projection(place) + 0.5 * site.size));
    }
    return line;
}

std::vector<Figure> figures_in(const Extract& extract, const Site& site) {
    const Frame frame{site.size};
    std::vector<Figure> figures;
    for (const Feature& feature : extract.features) {
        Figure figure{&feature};
        Rectangle bounds;
        for (const std::vector<Place>& places : feature.lines) {
            for (const glm::dvec2 point : figure.lines.emplace_back(line_in_level(places, site))) {
                bounds.include(point);
            }
        }
        if (!bounds.empty() &&
            Rectangle{frame.low(), frame.high()}.contains(bounds.nearest_to(0.5 * site.size))) {
            figures.push_back(std::move(figure));
        }
    }
    std::ranges::stable_sort(figures, {}, [&site](const Figure& figure) {
        return glm::distance(figure.lines[0][0], 0.5 * site.size);
    });
    return figures;
}

// Douglas and Peucker, "Algorithms for the Reduction of the Number of Points Required to Represent a
// Digitized Line or its Caricature" (1973).
Line simplified(const Line& line, double tolerance) {
    constexpr std::size_t longest_span = 1024;  // points; the time grows with its square at worst
    Line kept(line.begin(), line.begin() + (line.empty() ? 0 : 1));
    std::vector<std::size_t> ends;
    for (std::size_t from = 0; from + 1 < line.size();) {
        if (ends.empty()) {
            ends.push_back(std::min(from + longest_span, line.size() - 1));
        }
        const Segment chord{glm::vec2(0.0F), line[ends.back()] - line[from]};
        std::pair<double, std::size_t> farthest(tolerance, 0);
        for (std::size_t index = from + 1; index < ends.back(); ++index) {
            farthest = std::max(farthest, {chord.distance_to(line[index] - line[from]), index});
        }
        if (farthest.second != 0) {
            ends.push_back(farthest.second);
        } else {
            from = ends.back();
            ends.pop_back();
            kept.push_back(line[from]);
        }
    }
    return kept;
}

double area_of(const Line& ring) {
    double twice = 0.0;
    for (std::size_t index = 2; index < ring.size(); ++index) {
        twice += glm::dot(left_of(ring[index - 1] - ring[0]), ring[index] - ring[0]);
    }
    return 0.5 * std::abs(twice);
}

glm::dvec2 mean_of(const Line& line) {
    glm::dvec2 sum(0.0);
    for (const glm::dvec2 point : line) {
        sum += point;
    }
    return sum / static_cast<double>(line.size());
}

glm::dvec2 to_centimetres(glm::dvec2 point) {
    return glm::round(100.0 * point) / 100.0 + 0.0;  // Adding 0 turns -0 into 0.
}

std::uint64_t seed_at(glm::dvec2 point) {
    const glm::uvec2 place(glm::ivec2(10.0 * point));
    return std::uint64_t{place.x} << 32U | place.y;
}

void Buckets::add(glm::dvec2 point, std::size_t number) {
    std::vector<std::size_t>& bucket = buckets_[key_of(point, {0, 0})];
    if (bucket.empty() || bucket.back() != number) {
        bucket.push_back(number);
    }
}

void Buckets::add_along(glm::dvec2 from, glm::dvec2 to, std::size_t number) {
    const int steps = 1 + static_cast<int>(glm::distance(from, to) / reach_);
    for (int step = 0; step <= steps; ++step) {
        add(from + (to - from) * (static_cast<double>(step) / steps), number);
    }
}

std::vector<std::size_t> Buckets::around(glm::dvec2 point) const {
    std::vector<std::size_t> numbers;
    for (int neighbour = 0; neighbour < 9; ++neighbour) {
        if (const auto bucket = buckets_.find(key_of(point, glm::ivec2(neighbour % 3, neighbour / 3) - 1));
            bucket != buckets_.end()) {
            numbers.insert(numbers.end(), bucket->second.begin(), bucket->second.end());
        }
    }
    std::ranges::sort(numbers);
    numbers.erase(std::unique(numbers.begin(), numbers.end()), numbers.end());
    return numbers;
}

std::uint64_t Buckets::key_of(glm::dvec2 point, glm::ivec2 shift) const {
    // A line is noted at steps of the reach, so a point of it may be half of that farther off.
    const glm::uvec2 bucket(glm::ivec2(glm::floor(point / (1.5 * reach_))) + shift);
    return std::uint64_t{bucket.x} << 32U | bucket.y;
}

}  // namespace shamble::osm
