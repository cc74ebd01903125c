// Straightens staircases (after Douglas and Peucker, "Algorithms for the Reduction of the Number of Points
// Required to Represent a Digitized Line or its Caricature", 1973).
#include "render/world/knots.hpp"

#include <algorithm>
#include <span>

#include "core/geometry.hpp"

namespace shamble::render {
namespace {

constexpr float farthest_move = 0.92F;  ///< cells, of any corner of the grid
constexpr float pull_share = 0.7F;
constexpr float least_tolerance = 0.42F;  ///< cells from the middle of any step

/// Which of a chain's straight runs are risers: one cell long, between two runs that go the same way, and
/// not alone.
std::vector<bool> risers_of(const std::vector<glm::ivec2>& corners) {
    const int runs = static_cast<int>(corners.size()) - 1;
    const auto way = [&](int run) { return glm::sign(corners[run + 1] - corners[run]); };
    const auto is_jog = [&](int run) {
        return run > 0 && run + 1 < runs && cells_between(corners[run], corners[run + 1]) == 1 &&
               way(run - 1) == way(run + 1);
    };
    std::vector<bool> risers(runs);
    for (int run = 0; run < runs; ++run) {
        const auto is_alike = [&](int other) { return is_jog(other) && way(other) == way(run); };
        risers[run] =
            is_jog(run) && (is_jog(run - 1) || is_jog(run + 1) || is_alike(run - 2) || is_alike(run + 2));
    }
    return risers;
}

/// From the chord between two knots to a knot that lies between them.
glm::vec2 off_chord(const Knot& from, const Knot& to, const Knot& knot) {
    return knot.place -
           (from.place == to.place ? from.place : Segment{from.place, to.place}.nearest_to(knot.place));
}

/// How well one side would stand for the knots from the first of these to the last.
struct ChordFit {
    explicit ChordFit(std::span<const Knot> knots) {
        for (const Knot& knot : knots) {
            pull +=
                pull_share * off_chord(knots.front(), knots.back(), knot) / static_cast<float>(knots.size());
        }
        const glm::vec2 chord = glm::abs(knots.back().place - knots.front().place);
        const glm::vec2 way = chord / std::max(glm::length(chord), 1.0F);
        // A true line's risers lie in a band as wide as the sine of its angle to the nearer axis.
        const float band = std::max(least_tolerance, std::min(way.x, way.y) + 0.01F);
        const float half_riser = 0.5F * std::max(way.x, way.y);
        const glm::vec2 sure_pull =
            knots.front().is_corner || knots.back().is_corner ? glm::vec2(0.0F) : pull;
        float most = 0.0F;
        for (std::size_t index = 1; index + 1 < knots.size(); ++index) {
            const glm::vec2 offset = off_chord(knots.front(), knots.back(), knots[index]);
            holds = holds && glm::length(offset) <= band &&
                    glm::length(offset - sure_pull) + half_riser <= farthest_move;
            if (glm::length(offset) >= most) {
                most = glm::length(offset);
                farthest = index;
            }
        }
    }

    /// A chord's ends are the knots that stray most, so they are drawn back towards the others by this.
    glm::vec2 pull{0.0F};
    bool holds = true;
    std::size_t farthest = 0;
};

/// The knots that the outline can't do without.
std::vector<Knot> needed_knots(std::vector<Knot> knots) {
    std::vector<Knot> needed{knots.front()};
    for (std::size_t from = 0; from + 1 < knots.size();) {
        std::size_t to = from + 1;
        while (!knots[to].is_kept) {
            ++to;
        }
        const ChordFit fit({&knots[from], to - from + 1});
        if (!fit.holds) {
            knots[from + fit.farthest].is_kept = true;
            continue;
        }
        needed.push_back(knots[to]);
        for (Knot& end : std::span(needed).last(2)) {
            end.place += end.is_corner ? glm::vec2(0.0F) : fit.pull;
        }
        from = to;
    }
    return needed;
}

}  // namespace

std::vector<Knot> knots_of(const std::vector<glm::ivec2>& corners, bool may_slant) {
    const std::vector<bool> risers = may_slant ? risers_of(corners) : std::vector<bool>(corners.size() - 1);
    std::vector<Knot> knots;
    std::size_t walked = 0;
    for (std::size_t run = 0; run < risers.size(); ++run) {
        if (risers[run]) {
            knots.push_back({0.5F * glm::vec2(corners[run] + corners[run + 1]), walked});
        } else if (run == 0 || !risers[run - 1]) {
            knots.push_back({corners[run], walked, true});
        }
        walked += cells_between(corners[run], corners[run + 1]);
    }
    knots.push_back({corners.back(), walked, true});
    return needed_knots(std::move(knots));
}

}  // namespace shamble::render
