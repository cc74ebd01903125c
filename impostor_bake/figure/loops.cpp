// Finds loops in the table of distances between a clip's poses, as "Video Textures" (Schödl et al., 2000)
// does between pictures.
#include <algorithm>
#include <cmath>
#include <optional>

#include "impostor_bake/figure/motion.hpp"

namespace shamble::bake {
namespace {

struct LoopTuning {
    float samples_a_second = 30.0F;
    float searched_seconds = 16.0F;  ///< from the clip's start
    float shortest_cycle = 0.25F;    ///< seconds
    float repeat_likeness = 0.3F;    ///< poses a cycle apart differ by less than this share of those between
    float good_seam = 0.35F;         ///< a loop's ends differ by less than this share of its motion
    float least_motion = 1e-3F;      ///< metres; less is rounding
    float held = 0.02F;              ///< of a clip's whole change; a pose this near its end is at rest
};
constexpr LoopTuning loop_tuning;

/// From one sample to another.
struct SampleRange {
    int first = 0;
    int length = 0;
};

/// Root-mean-square distances, with the clip's steady travel taken out.
class PoseDistances {
public:
    explicit PoseDistances(const std::vector<Points>& moments)
        : steps_(static_cast<int>(moments.size()) - 1) {
        const glm::vec3 velocity = travel_of(moments) / static_cast<float>(steps_);
        for (int first = 0; first <= steps_; ++first) {
            std::vector<float>& row = rows_.emplace_back();
            for (int length = 0; first + length <= steps_; ++length) {
                row.push_back(pose_distance(moments[first], moments[first + length],
                                            velocity * static_cast<float>(length)));
            }
        }
    }

    int steps() const { return steps_; }
    float between_ends(SampleRange range) const { return rows_[range.first][range.length]; }

    float mean_at_lag(int length) const {
        float sum = 0.0F;
        for (int first = 0; first + length <= steps_; ++first) {
            sum += rows_[first][length];
        }
        return sum / static_cast<float>(steps_ - length + 1);
    }

    float furthest_within(SampleRange range) const {
        return *std::max_element(rows_[range.first].begin(), rows_[range.first].begin() + range.length + 1);
    }

    /// Also a little later, so that the ends agree in direction: a leg passes each pose twice.
    float seam(SampleRange range) const {
        const int later = std::min(range.first + 3, steps_ - range.length);
        const int earlier = std::max(range.first - 3, 0);
        return (rows_[earlier][range.length] + between_ends(range) + rows_[later][range.length]) / 3.0F;
    }

private:
    int steps_;
    std::vector<std::vector<float>> rows_;
};

std::optional<SampleRange> repeated_cycle(const PoseDistances& distances, int shortest) {
    float furthest = 0.0F;
    for (int length = 1; length <= distances.steps() * 11 / 20 + 1 && length < distances.steps(); ++length) {
        const float distance = distances.mean_at_lag(length);
        furthest = std::max(furthest, distance);
        if (length >= shortest && furthest > loop_tuning.least_motion &&
            distance < loop_tuning.repeat_likeness * furthest &&
            distance <= distances.mean_at_lag(length + 1)) {
            SampleRange best{0, length};
            for (int first = 1; first + length <= distances.steps(); ++first) {
                if (distances.seam({first, length}) < distances.seam(best) - 0.01F * furthest) {
                    best.first = first;
                }
            }
            return best;
        }
    }
    return std::nullopt;
}

/// The stretch with the smallest seam for the motion that it holds.
SampleRange liveliest_loop(const PoseDistances& distances, int longest) {
    // Without this, a stretch where nothing happens would win with its perfect seam.
    const float bias = 0.1F * distances.furthest_within({0, distances.steps()}) + loop_tuning.least_motion;
    SampleRange best{0, longest};
    float best_cost = std::numeric_limits<float>::max();
    for (int length = longest / 3; length <= longest; ++length) {
        for (int first = 0; first + length <= distances.steps(); ++first) {
            const float cost = (distances.seam({first, length}) + bias) /
                               (distances.furthest_within({first, length}) + bias);
            if (cost < best_cost) {
                best = {first, length};
                best_cost = cost;
            }
        }
    }
    return best;
}

int samples_in(float seconds) {
    return std::max(static_cast<int>(std::round(seconds * loop_tuning.samples_a_second)), 1);
}

}  // namespace

Stretch best_loop(const Probe& probe, const model::Animation& clip, LoopLength length) {
    const float searched = std::min(clip.seconds, loop_tuning.searched_seconds);
    const PoseDistances distances(probe.along(clip, {0.0F, searched}, samples_in(searched)));
    const float step = searched / static_cast<float>(distances.steps());
    const auto stretch_of = [&](SampleRange range) {
        return Stretch{step * static_cast<float>(range.first), step * static_cast<float>(range.length)};
    };
    Stretch stretch{0.0F, clip.seconds};
    if (const auto cycle = repeated_cycle(distances, samples_in(loop_tuning.shortest_cycle))) {
        stretch = stretch_of(*cycle);
        // A whole number of cycles gives the period more exactly than the samples do.
        const float period = clip.seconds / std::round(clip.seconds / stretch.length);
        if (std::abs(period - stretch.length) < 0.6F * step) {
            stretch = {std::min(stretch.start, clip.seconds - period), period};
        }
    }
    if (stretch.length > 1.2F * length.wanted) {
        const SampleRange range = liveliest_loop(distances, samples_in(length.wanted));
        if (stretch.length > length.most ||
            distances.seam(range) < loop_tuning.good_seam * distances.furthest_within(range)) {
            stretch = stretch_of(range);
        }
    }
    return stretch;
}

Stretch moving_stretch(const Probe& probe, const model::Animation& clip) {
    const int steps = samples_in(std::min(clip.seconds, loop_tuning.searched_seconds));
    const std::vector<Points> moments = probe.along(clip, {0.0F, clip.seconds}, steps);
    const auto distance = [&](int left, int right) {
        return pose_distance(moments[left], moments[right], glm::vec3(0.0F));
    };
    const float held = loop_tuning.held * distance(0, steps);
    int first = 0;
    int last = steps;
    while (first + 1 < last && distance(0, first + 1) < held) {
        ++first;
    }
    while (first + 1 < last && distance(last - 1, steps) < held) {
        --last;
    }
    const float step = clip.seconds / static_cast<float>(steps);
    const bool worth_it = last - first < steps * 3 / 4;
    return worth_it ? Stretch{step * static_cast<float>(first), step * static_cast<float>(last - first)}
                    : Stretch{0.0F, clip.seconds};
}

}  // namespace shamble::bake
