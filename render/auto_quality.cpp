#include "render/auto_quality.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <optional>
#include <utility>

namespace shamble::render {
namespace {

constexpr double review_seconds = 0.3;
/// The pixels' dial turns the resolution down a little, then the shading, and then the resolution again.
constexpr std::array resolutions{1.0F, 0.9F, 0.8F, 0.85F, 0.75F, 0.67F, 0.6F, 0.5F, 0.42F};
constexpr int first_plain_notch = 3;
/// Below this resolution the picture suffers more than the frame rate, unless that is a quarter over the
/// budget.
constexpr float coarse_resolution = 0.6F;
constexpr std::array<int, 3> lowest_notches{5, 3, resolutions.size() - 1};
/// What a dial's passes usually cost one notch higher. A dial goes up only if that still fits the budget.
constexpr std::array cost_of_a_notch{1.8, 4.0, 1.45};
constexpr double headroom = 0.85;

}  // namespace

AutoQuality AutoQuality::in_software() {
    AutoQuality automatic;
    automatic.budget_ms_ = 31.0;
    automatic.notches_ = {4, lowest_notches[shadows], first_plain_notch + 1};
    return automatic;
}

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
    constexpr std::array by_the_pixel{"walls",       "trace",    "splats",  "resolve", "shade",    "dress",
                                      "blood pools", "lighting", "sprites", "bloom",   "tone map", "fxaa"};
    Costs totals{};
    for (const gpu::PassTime& pass : passes) {
        const Dial dial = pass.name == "meshes"                             ? meshes
                          : pass.name == "shadows"                          ? shadows
                          : std::ranges::count(by_the_pixel, pass.name) > 0 ? pixels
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
    const auto climb = std::exchange(last_climb_, std::nullopt);
    if (total > budget_ms_ && climb) {
        ++notches_[climb->first];
        retry_below_ms_[climb->first] = 0.95 * climb->second * budget_ms_ / total;
        return;
    }
    if (total > budget_ms_) {
        std::optional<int> dearest;
        for (int dial = 0; dial < dial_count; ++dial) {
            const bool is_spared = dial == pixels && resolutions[notches_[pixels]] <= coarse_resolution &&
                                   total < 1.25 * budget_ms_;
            if (notches_[dial] < lowest_notches[dial] && !is_spared &&
                costs[dial] > (dearest ? costs[*dearest] : 0.05 * total)) {
                dearest = dial;
            }
        }
        if (dearest) {
            const int notches = total > 3.0 * budget_ms_ ? 2 : 1;
            notches_[*dearest] = std::min(notches_[*dearest] + notches, lowest_notches[*dearest]);
        }
        return;
    }
    for (const Dial dial : {pixels, meshes, shadows}) {  // in the order that a player misses them
        // Plain shading has no shadows, so it would say nothing of their cost.
        if (notches_[dial] > 0 && total < retry_below_ms_[dial].value_or(budget_ms_) &&
            (dial != shadows || notches_[pixels] < first_plain_notch) &&
            total + costs[dial] * (cost_of_a_notch[dial] - 1.0) < headroom * budget_ms_) {
            --notches_[dial];
            last_climb_ = {dial, total};
            retry_below_ms_[dial].reset();
            return;
        }
    }
}

Quality AutoQuality::quality() const {
    const bool is_plain = notches_[pixels] >= first_plain_notch;
    Quality quality = Quality::of(is_plain ? QualityLevel::low : QualityLevel::high);
    quality.resolution = resolutions[notches_[pixels]];
    quality.crowd.triangle_budget =
        static_cast<int>(Quality().crowd.triangle_budget * std::pow(0.58, notches_[meshes]));
    quality.shadow_pixels =
        notches_[shadows] == lowest_notches[shadows] ? 0 : quality.shadow_pixels >> notches_[shadows];
    quality.small_atlases = false;
    return quality;
}

}  // namespace shamble::render
