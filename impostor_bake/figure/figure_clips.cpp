#include "impostor_bake/figure/figure_clips.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "core/error.hpp"
#include "impostor_bake/figure/clip_names.hpp"
#include "impostor_bake/figure/motion.hpp"
#include "impostor_bake/figure/topple.hpp"
#include "impostor_bake/import/pose.hpp"
#include "impostor_bake/import/vertices.hpp"

namespace shamble::bake {
namespace {

using model::Animation;
using PoseAt = std::function<FigurePose(float)>;

/// Lengths are shares of the figure's height. A clip gets few frames, so a long one would be a slide show.
struct ClipTuning {
    LoopLength idle{3.5F, 4.5F};
    LoopLength attack{2.5F, 3.5F};
    LoopLength gait{3.0F, 8.0F};  ///< a slow step can't be cut short
    float least_travel = 0.05F;   ///< less is not root motion
    float furthest_off = 0.2F;    ///< a clip that plays further from the origin is moved onto it
    float furthest_fall = 0.7F;   ///< a death may end this far from where it began
    float widest_seam = 0.04F;    ///< between the ends of a clip that loops
    int measuring_steps = 48;
};
constexpr ClipTuning clip_tuning;

FigurePose shifted(FigurePose pose, glm::vec3 shift) {
    for (glm::vec3& position : pose.positions) {
        position += shift;
    }
    return pose;
}

/// Spreads the difference between a stretch's two ends over its length, so that it loops without a jump.
PoseAt with_seam_closed(const PoseAt& open, float length) {
    const auto ends = std::make_shared<const std::array<FigurePose, 2>>(std::array{open(0.0F), open(length)});
    return [=](float seconds) {
        FigurePose pose = open(seconds);
        const auto& [first, last] = *ends;
        const float share = seconds / length;
        for (std::size_t index = 0; index < pose.positions.size(); ++index) {
            pose.positions[index] += share * (first.positions[index] - last.positions[index]);
            pose.normals[index] =
                model::unit_or_up(pose.normals[index] + share * (first.normals[index] - last.normals[index]));
        }
        return pose;
    };
}

class ClipMaker {
public:
    ClipMaker(std::shared_ptr<const model::Model> model, const glm::mat4& figure_from_model,
              const RoleClips& roles, bool keeps_origin, Figure& figure)
        : model_(std::move(model)),
          space_(figure_from_model),
          figure_(figure),
          rough_(*model_, rough_probe_points, space_),
          fine_(*model_, fine_probe_points, space_),
          home_(mean_of(fine_.at(standing_clip(*model_, roles), 0.0F))),
          keeps_origin_(keeps_origin) {}

    FigureClip still(const Animation& clip) const {
        const PoseAt first = played(clip, {}, glm::vec3(0.0F));
        return {.name = clip.name, .pose_at = settled(first, 0.0F, {fine_.at(clip, 0.0F)})};
    }

    /// With `is_range`, the artist has trimmed it.
    FigureClip loop(const Animation& clip, Role role, bool is_range) {
        const bool is_gait = role == Role::walk || role == Role::run;
        const LoopLength length = is_gait              ? clip_tuning.gait
                                  : role == Role::idle ? clip_tuning.idle
                                                       : clip_tuning.attack;
        const Stretch stretch = is_range ? Stretch{0.0F, clip.seconds} : best_loop(rough_, clip, length);
        const std::vector<Points> moments = fine_.along(clip, stretch, clip_tuning.measuring_steps);
        glm::vec3 travel = travel_of(moments);
        if (glm::length(travel) < clip_tuning.least_travel * figure_.height) {
            travel = glm::vec3(0.0F);
        }
        FigureClip result{.name = clip.name, .seconds = stretch.length};
        PoseAt pose_at = played(clip, stretch, travel);
        if (stretch.length < clip.seconds) {
            note(
                "\"{}\" is trimmed from {:.3g} s to a loop of {:.3g} s that starts at {:.3g} s (--clip "
                "ROLE=NAME@START-END)",
                clip.name, clip.seconds, stretch.length, stretch.start);
            pose_at = with_seam_closed(pose_at, stretch.length);
        }
        result.pose_at = settled(pose_at, stretch.length, moments);
        if (travel != glm::vec3(0.0F)) {
            result.stride = is_gait ? glm::length(travel) : 0.0F;
            note("\"{}\" travels {:.3g} m; that root motion is removed{}", clip.name, glm::length(travel),
                 is_gait ? " and is its stride" : "");
        } else if (is_gait) {
            const bool named_gait =
                suitability(clip.name, Role::walk) + suitability(clip.name, Role::run) > 0;
            result.stride = stride_from_feet(moments, figure_.height, named_gait);
            if (result.stride > 0.0F) {
                note("\"{}\" plays on the spot; its planted feet give a stride of {:.3g} m", clip.name,
                     result.stride);
            }
        }
        return result;
    }

    FigureClip death(const Animation& clip, bool is_range) {
        const Stretch stretch = is_range ? Stretch{0.0F, clip.seconds} : moving_stretch(rough_, clip);
        if (stretch.length < clip.seconds) {
            note(
                "\"{}\" is trimmed from {:.3g} s to the {:.3g} s in which it moves (--clip "
                "die=NAME@START-END)",
                clip.name, clip.seconds, stretch.length);
        }
        const std::vector<Points> ends = fine_.along(clip, stretch, 1);
        const glm::vec3 travel = (mean_of(ends[1]) - mean_of(ends[0])) * glm::vec3(1.0F, 1.0F, 0.0F);
        const float allowed = clip_tuning.furthest_fall * figure_.height;
        const glm::vec3 excess = travel * (1.0F - allowed / std::max(glm::length(travel), allowed));
        return {.name = clip.name,
                .seconds = stretch.length,
                .loops = false,
                .pose_at = settled(played(clip, stretch, excess), 0.0F, ends)};
    }

    /// Whole, and as a loop if it ends as it began.
    FigureClip extra(const Animation& clip) {
        const std::vector<Points> moments =
            fine_.along(clip, {0.0F, clip.seconds}, clip_tuning.measuring_steps);
        const float seam = pose_distance(moments.front(), moments.back(), travel_of(moments));
        return seam < clip_tuning.widest_seam * figure_.height ? loop(clip, Role::walk, true)
                                                               : death(clip, true);
    }

private:
    template <typename... Args>
    void note(fmt::format_string<Args...> format, Args&&... args) {
        figure_.findings.push_back(fmt::format(format, std::forward<Args>(args)...));
    }

    /// A stretch of a clip in the figure's space, less a steady travel.
    PoseAt played(const Animation& clip, Stretch stretch, glm::vec3 travel) const {
        const glm::vec3 velocity = stretch.length > 0.0F ? travel / stretch.length : glm::vec3(0.0F);
        const glm::mat3 turn = glm::mat3(space_) / glm::length(space_[0]);
        return [model = model_, space = space_, &clip, stretch, velocity, turn](float seconds) {
            model::PosedVertices posed = model::pose_vertices(
                model->meshes, model::pose_nodes(model->nodes, clip, stretch.start + seconds));
            for (std::size_t index = 0; index < posed.positions.size(); ++index) {
                posed.positions[index] =
                    glm::vec3(space * glm::vec4(posed.positions[index], 1.0F)) - velocity * seconds;
                posed.normals[index] = turn * posed.normals[index];
            }
            return FigurePose{std::move(posed.positions), std::move(posed.normals)};
        };
    }

    /// Moves a clip onto the origin if it starts far off, and onto the ground if it floats or is sunk
    /// throughout its first `length` seconds.
    PoseAt settled(const PoseAt& pose_at, float length, const std::vector<Points>& moments) const {
        if (keeps_origin_) {
            return pose_at;
        }
        glm::vec3 shift = (home_ - mean_of(moments.front())) * glm::vec3(1.0F, 1.0F, 0.0F);
        if (glm::length(shift) < clip_tuning.furthest_off * figure_.height) {
            shift = glm::vec3(0.0F);
        }
        const int steps = length > 0.0F ? 12 : 1;
        Bounds<1> lowest;
        for (int step = 0; step < steps; ++step) {
            const float seconds = length * static_cast<float>(step) / static_cast<float>(steps);
            lowest.include(glm::vec1(bounds_of(pose_at(seconds).positions).low.z));
        }
        shift.z = -std::clamp(0.0F, lowest.low.x, std::max(lowest.low.x, lowest.high.x));
        return [=](float seconds) { return shifted(pose_at(seconds), shift); };
    }

    std::shared_ptr<const model::Model> model_;
    glm::mat4 space_;
    Figure& figure_;
    Probe rough_;
    Probe fine_;
    glm::vec3 home_;
    bool keeps_origin_;
};

void note_roles(Figure& figure) {
    std::string roles;
    for (std::size_t role = 0; role < role_count; ++role) {
        roles += fmt::format("{}{}={}", role == 0 ? "" : ", ", role_names[role],
                             figure.clips[figure.clip_of_role[role]].name);
    }
    figure.findings.push_back(fmt::format("roles: {} (--clip ROLE=NAME)", roles));
}

void add_role_clips(const model::Model& model, const RoleClips& roles, ClipMaker& maker, Figure& figure) {
    const Animation& standing = standing_clip(model, roles);
    if (std::none_of(roles.clips.begin(), roles.clips.end(),
                     [&](int clip) { return clip != model::none && roles.moves[clip]; })) {
        figure.clips.push_back(maker.still(standing));
        figure.findings.emplace_back(
            "it does not move, so it is baked as one frame (--clip ROLE=FILE adds a clip)");
        return;
    }
    // A clip with several roles is made for the first of them here, so that a walk gets its stride.
    std::map<int, int> made;
    for (const Role role : {Role::walk, Role::run, Role::idle, Role::attack}) {
        const int clip = roles[role];
        if (made.emplace(clip, static_cast<int>(figure.clips.size())).second) {
            const bool idling =
                clip != model::none && role_suggested_by(model.clips[clip].name) == Role::idle;
            figure.clips.push_back(
                clip == model::none ? maker.still(standing)
                : roles.moves[clip]
                    ? maker.loop(model.clips[clip], idling ? Role::idle : role, roles.ranges.contains(clip))
                    : maker.still(model.clips[clip]));
        }
        figure.clip_of_role[static_cast<std::size_t>(role)] = made[clip];
    }
    const int death = roles[Role::die];
    figure.clip_of_role[static_cast<std::size_t>(Role::die)] = static_cast<int>(figure.clips.size());
    if (death == model::none && roles.is_prop) {
        figure.clip_of_role[static_cast<std::size_t>(Role::die)] = made[roles[Role::idle]];
    } else if (death == model::none) {
        figure.clips.push_back(topple(figure.clips[made[roles[Role::idle]]]));
        figure.findings.emplace_back("it has no death clip, so it topples (--clip die=NAME)");
    } else {
        figure.clips.push_back(roles.moves[death]
                                   ? maker.death(model.clips[death], roles.ranges.contains(death))
                                   : maker.still(model.clips[death]));
        figure.clips.back().loops = false;
    }
    note_roles(figure);
}

}  // namespace

void add_clips(const std::shared_ptr<const model::Model>& model, const glm::mat4& figure_from_model,
               const RoleClips& roles, bool keeps_origin, Figure& figure) {
    ClipMaker maker(model, figure_from_model, roles, keeps_origin, figure);
    add_role_clips(*model, roles, maker, figure);
    for (const ExtraClip& extra : roles.extras) {
        if (std::ranges::count(figure.clips, extra.name, &FigureClip::name) > 0) {
            throw InputError("--extra-clip {}: a role's clip has that name; give it another, as NAME=CLIP",
                             extra.name);
        }
        const Animation& clip = model->clips[extra.clip];
        figure.clips.push_back(roles.moves[extra.clip] ? maker.extra(clip) : maker.still(clip));
        figure.clips.back().name = extra.name;
    }
}

}  // namespace shamble::bake
