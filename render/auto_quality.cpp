#include "render/auto_quality.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <optional>
#include <utility>

namespace shamble::render {
namespace {

constexpr double review_seconds = 0.3;
constexpr std::array lowest_notches{7, 6, 3, 5};
/// At most, what a dial's passes cost one notch higher. A dial goes up only if that still fits the budget.
constexpr std::array cost_of_a_notch{2.0, 2.0, 4.0, 1.5};
constexpr double headroom = 0.85;

}  // namespace

void AutoQuality::update(std::span<const gpu::PassTime> passes, double seconds) {
    ++frames_;
    seconds_ += seconds;
    if (seconds_ < review_seconds) {
        return;
    }
    const Costs costs = costs_since_last_review(passes);
    // Times come some frames late, and the first frames compile shaders.
    if (!std::exchange(settling_, false)) {
        const auto before = notches_;
        review(costs);
        settling_ = notches_ != before && frames_ > 2;
    }
    frames_ = 0;
    seconds_ = 0.0;
}

AutoQuality::Costs AutoQuality::costs_since_last_review(std::span<const gpu::PassTime> passes) {
    constexpr std::array by_the_pixel{"resolve", "shade", "dress", "lighting", "bloom", "tone map"};
    Costs totals{};
    for (const gpu::PassTime& pass : passes) {
        const Dial dial = pass.name == "meshes"                             ? meshes
                          : pass.name == "quads" || pass.name == "trace"    ? quads
                          : pass.name == "shadows"                          ? shadows
                          : std::ranges::count(by_the_pixel, pass.name) > 0 ? resolution
                                                                            : dial_count;
        totals[dial] += pass.total_ms;
    }
    Costs costs{};
    for (std::size_t dial = 0; dial < costs.size(); ++dial) {
        costs[dial] = std::max(totals[dial] - totals_at_review_[dial], 0.0) / frames_;
    }
    totals_at_review_ = totals;
    return costs;
}

void AutoQuality::review(const Costs& costs) {
    const double total = std::accumulate(costs.begin(), costs.end(), 0.0);
    if (total > budget_ms_) {
        std::optional<int> dearest;
        for (int dial = 0; dial < dial_count; ++dial) {
            if (notches_[dial] < lowest_notches[dial] &&
                costs[dial] > (dearest ? costs[*dearest] : 0.05 * total)) {
                dearest = dial;
            }
        }
        if (dearest) {
            const int notches = total > 3.0 * budget_ms_ ? 3 : 1;
            notches_[*dearest] = std::min(notches_[*dearest] + notches, lowest_notches[*dearest]);
        }
        return;
    }
    for (const Dial dial : {resolution, shadows, meshes, quads}) {  // in the order that a player misses them
        if (notches_[dial] > 0 &&
            total + costs[dial] * (cost_of_a_notch[dial] - 1.0) < headroom * budget_ms_) {
            --notches_[dial];
            return;
        }
    }
}

Quality AutoQuality::quality() const {
    Quality quality;
    const auto notch = [this](Dial dial) { return static_cast<float>(notches_[dial]); };
    quality.resolution = 1.0F - 0.1F * notch(resolution);
    quality.crowd.mesh_pixels *= std::pow(1.18F, notch(meshes));
    quality.crowd.triangle_budget =
        static_cast<int>(static_cast<float>(quality.crowd.triangle_budget) * std::pow(0.62F, notch(meshes)));
    quality.crowd.quad_pixels *= std::pow(1.25F, notch(quads));
    quality.shadow_pixels =
        notches_[shadows] == lowest_notches[shadows] ? 0 : quality.shadow_pixels >> notches_[shadows];
    return quality;
}

}  // namespace shamble::render
