// Nearest texels by vector propagation (Danielsson, "Euclidean Distance Mapping", 1980), with coverage
// placing the edge within a texel (Gustavson and Strand, "Anti-aliased Euclidean Distance Transform", 2011).
#include "impostor_bake/figure/silhouette.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <glm/glm.hpp>
#include <numeric>

namespace shamble::bake {
namespace {

/// The distance field saturates this share of a cell from the edge. A wider one moves an edge further
/// between two views or frames, but wears away a thin limb that the two don't agree on.
constexpr float distance_range = 1.0F / 32.0F;

/// For each texel, the step to the nearest one with any coverage; `far` where there is none.
constexpr int far = 8192;

Square<glm::ivec2> steps_to_covered(const Square<float>& coverage) {
    const int side = coverage.side;
    Square<glm::ivec2> steps(side);
    std::ranges::transform(coverage.values, steps.values.begin(),
                           [](float covered) { return glm::ivec2(covered > 0.0F ? 0 : far); });
    const auto squared = [](glm::ivec2 step) { return step.x * step.x + step.y * step.y; };
    const auto consider = [&](int x, int y, glm::ivec2 towards) {
        const glm::ivec2 step = steps.at(x + towards.x, y + towards.y) + towards;
        if (squared(step) < squared(steps.at(x, y))) {
            steps.at(x, y) = step;
        }
    };
    for (const int down : {1, -1}) {
        for (int row = 0; row < side; ++row) {
            const int y = down > 0 ? row : side - 1 - row;
            for (int x = 0; x < side && row > 0; ++x) {
                consider(x, y, {0, -down});
            }
            for (int x = 1; x < side; ++x) {
                consider(x, y, {-1, 0});
            }
            for (int x = side - 2; x >= 0; --x) {
                consider(x, y, {1, 0});
            }
        }
    }
    return steps;
}

bool leads_nowhere(glm::ivec2 step) {
    return std::abs(step.x) > far / 2;
}

/// Texels from each texel's centre to the edge of what is covered: negative where it is mostly covered.
Square<float> distance_outside(const Square<float>& coverage) {
    const Square<glm::ivec2> steps = steps_to_covered(coverage);
    Square<float> distances(coverage.side, far);
    for (int y = 0; y < coverage.side; ++y) {
        for (int x = 0; x < coverage.side; ++x) {
            if (const glm::ivec2 step = steps.at(x, y); !leads_nowhere(step)) {
                distances.at(x, y) =
                    glm::length(glm::vec2(step)) + 0.5F - coverage.at(x + step.x, y + step.y);
            }
        }
    }
    return distances;
}

/// The coverage at which the outline that bilinear filtering draws holds the true area.
float same_area_threshold(const Square<float>& coverage) {
    const auto covered = [&](int x, int y) {
        return std::min(x, y) < 0 || std::max(x, y) >= coverage.side ? 0.0F : coverage.at(x, y);
    };
    // What the filter gives at four points within each texel.
    std::vector<float> filtered;
    for (int y = 0; y < 2 * coverage.side; ++y) {
        for (int x = 0; x < 2 * coverage.side; ++x) {
            const glm::ivec2 own(x / 2, y / 2);
            const glm::ivec2 other = own + 2 * glm::ivec2(x % 2, y % 2) - 1;
            filtered.push_back((9.0F * covered(own.x, own.y) + 3.0F * covered(other.x, own.y) +
                                3.0F * covered(own.x, other.y) + covered(other.x, other.y)) /
                               16.0F);
        }
    }
    const float area = 4.0F * std::accumulate(coverage.values.begin(), coverage.values.end(), 0.0F);
    const auto last_inside = filtered.begin() + std::max<std::ptrdiff_t>(std::lround(area) - 1, 0);
    std::nth_element(filtered.begin(), last_inside, filtered.end(), std::greater<>());

    constexpr float least_threshold = 0.1F;  // Nothing must stay nothing, after compression too.
    return std::clamp(*last_inside - 0.01F, least_threshold, 1.0F - least_threshold);
}

}  // namespace

Square<int> nearest_covered(const Square<float>& coverage) {
    const Square<glm::ivec2> steps = steps_to_covered(coverage);
    Square<int> nearest(coverage.side);
    for (int index = 0; index < coverage.side * coverage.side; ++index) {
        const glm::ivec2 step = steps.values[index];
        nearest.values[index] = leads_nowhere(step) ? index : index + step.y * coverage.side + step.x;
    }
    return nearest;
}

Square<float> silhouette_distance(const Square<float>& coverage) {
    Square<float> gaps = coverage;
    std::ranges::transform(gaps.values, gaps.values.begin(), [](float covered) { return 1.0F - covered; });
    const Square<float> outside = distance_outside(coverage);
    Square<float> field = distance_outside(gaps);
    const float range = std::max(1.0F, distance_range * static_cast<float>(coverage.side));
    for (std::size_t index = 0; index < field.values.size(); ++index) {
        const float inside = coverage.values[index] > 0.0F ? field.values[index] : -outside.values[index];
        field.values[index] = std::clamp(0.5F + 0.5F * inside / range, 0.0F, 1.0F);
    }
    return field;
}

Square<float> coverage_of_same_area(const Square<float>& coverage) {
    const float threshold = same_area_threshold(coverage);
    Square<float> bent = coverage;
    for (float& value : bent.values) {
        value =
            value < threshold ? 0.5F * value / threshold : 1.0F - 0.5F * (1.0F - value) / (1.0F - threshold);
    }
    return bent;
}

Square<float> silhouette_of_same_area(const Square<float>& coverage) {
    const float threshold = same_area_threshold(coverage);
    // Scaled so that the field still fits between 0 and 1.
    const float scale = 0.5F / std::max(threshold, 1.0F - threshold);
    Square<float> field = coverage;
    for (float& value : field.values) {
        value = 0.5F + scale * (value - threshold);
    }
    return field;
}

}  // namespace shamble::bake
