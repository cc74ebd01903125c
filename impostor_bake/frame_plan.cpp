#include "impostor_bake/frame_plan.hpp"

#include <algorithm>
#include <cmath>

#include "core/error.hpp"
#include "core/file.hpp"
#include "core/parallel.hpp"
#include "impostor_bake/import/names.hpp"

namespace shamble::bake {
namespace {

constexpr std::size_t mesh_reserve = 4 * mebibyte + mebibyte / 2;  ///< its maps, vertices and indices
constexpr std::size_t mesh_frame_reserve = 6000 * sizeof(PosedVertex);
constexpr int most_frames_a_clip = 32;
constexpr float still_travel = 1e-4F;  ///< in heights
constexpr float least_step = 0.002F;   ///< in heights: a finer step between frames can't be seen
constexpr float gait_weight = 2.0F;    ///< a horde is mostly seen walking or running
constexpr float cell_margin = 1.5F;    ///< texels kept empty round a cell

/// How far the average vertex travels in a clip, in the figure's heights.
float travel_in(const FigureClip& clip, float height) {
    constexpr int steps = 48;
    double travel = 0.0;
    FigurePose before = clip.pose_at(0.0F);
    for (int step = 1; step <= steps && clip.seconds > 0.0F; ++step) {
        FigurePose after = clip.pose_at(clip.seconds * static_cast<float>(step) / steps);
        for (std::size_t vertex = 0; vertex < after.positions.size(); ++vertex) {
            travel += glm::distance(before.positions[vertex], after.positions[vertex]);
        }
        before = std::move(after);
    }
    return static_cast<float>(travel / static_cast<double>(before.positions.size())) / height;
}

/// A clip's error goes with its travel a frame, so each next frame goes where it lessens the sum most.
void share_frames(std::vector<Clip>& clips, const std::vector<float>& travels) {
    const auto gain = [&](std::size_t index) {
        const auto frames = static_cast<float>(clips[index].frame_count);
        const bool enough = frames >= most_frames_a_clip || travels[index] / frames < least_step;
        const float weight = clips[index].stride > 0.0F ? gait_weight : 1.0F;
        return enough ? 0.0F : weight * travels[index] / (frames * (frames + 1.0F));
    };
    const std::size_t budget = (default_gpu_bytes - mesh_reserve) / (frame_bytes({}) + mesh_frame_reserve);
    std::size_t used = 0;
    for (const Clip& clip : clips) {
        used += clip.frame_count;
    }
    for (; used < budget; ++used) {
        std::size_t neediest = 0;
        for (std::size_t index = 1; index < clips.size(); ++index) {
            neediest = gain(index) > gain(neediest) ? index : neediest;
        }
        if (gain(neediest) == 0.0F) {
            return;
        }
        ++clips[neediest].frame_count;
    }
}

void fit_clip_bounds(Clip& clip, const FigureClip& source, const Figure& figure, int cell) {
    const auto each_point = [&](const auto& visit) {
        for (int frame = 0; frame < clip.frame_count; ++frame) {
            const FigurePose pose = source.pose_at(clip.seconds_at(frame));
            std::ranges::for_each(figure.indices,
                                  [&](std::uint32_t vertex) { visit(pose.positions[vertex]); });
        }
    };
    Box box;
    each_point([&](glm::vec3 point) { box.include(point); });
    float radius = 0.0F;
    each_point([&](glm::vec3 point) { radius = std::max(radius, glm::distance(point, box.centre())); });

    const float growth = 1.0F / (1.0F - 2.0F * cell_margin / static_cast<float>(cell));
    clip.radius = growth * std::max(radius, 1e-3F);
    // A flat model still needs some depth to be measured in.
    const glm::vec3 half_size = glm::max(0.5F * growth * box.size(), 0.05F * clip.radius);
    clip.bounds = {box.centre() - half_size, box.centre() + half_size};
}

}  // namespace

AtlasLayout still_layout(bool full_sphere) {
    return {.theta_count = 32, .phi_count = full_sphere ? 17 : 9, .cell = 128, .full_sphere = full_sphere};
}

std::size_t frame_bytes(const AtlasLayout& layout) {
    const BlockTexture atlas{.size = layout.size()};
    std::size_t bytes = sizeof(glm::u8vec4) * atlas.layer_bytes(motion_level);
    for (int level = 0; level < atlas_levels; ++level) {
        bytes += (level < shading_level ? 3 : 4) * atlas.layer_bytes(level);
    }
    return bytes;
}

std::size_t clip_called(std::span<const Clip> clips, const std::array<int, role_count>& clip_of_role,
                        std::string_view name) {
    if (const std::optional<Role> role = role_named(lower_case(name))) {
        return clip_of_role[static_cast<std::size_t>(*role)];
    }
    std::vector<std::string> names;
    for (const Clip& clip : clips) {
        if (lower_case(clip.name) == lower_case(name)) {
            return names.size();
        }
        names.push_back(model::printable(clip.name));
    }
    throw InputError("{} is neither a role (idle, walk, run, attack or die) nor a baked clip ({})",
                     in_quotes(name), model::listed(names));
}

std::vector<Clip> plan_frames(const Figure& figure, std::optional<int> frames_a_clip,
                              std::span<const ClipFrames> chosen) {
    std::vector<Clip> clips(figure.clips.size());
    std::vector<float> travels(clips.size());
    parallel_for(clips.size(), [&](std::size_t index) {
        const FigureClip& source = figure.clips[index];
        travels[index] = travel_in(source, figure.height);
        clips[index] = {.name = source.name,
                        .seconds = source.seconds,
                        .stride = source.stride,
                        .loops = source.loops,
                        .frame_count = travels[index] < still_travel ? 1 : frames_a_clip.value_or(2)};
    });
    if (!frames_a_clip) {
        share_frames(clips, travels);
    }
    for (const ClipFrames& choice : chosen) {
        const std::size_t index = clip_called(clips, figure.clip_of_role, choice.clip);
        clips[index].frame_count = travels[index] < still_travel ? 1 : choice.frames;
    }
    for (std::size_t index = 1; index < clips.size(); ++index) {
        clips[index].first_frame = clips[index - 1].first_frame + clips[index - 1].frame_count;
    }
    return clips;
}

Figure fitted_to_frames(Figure figure, std::span<const Clip> clips) {
    constexpr float outwards =
        0.7F;  // of the gap between a curve and its chord; 2/3 to 3/4 is best for a parabola
    constexpr float furthest = 0.015F;  // in heights
    for (std::size_t index = 0; index < clips.size(); ++index) {
        if (clips[index].frame_count == 1) {
            continue;
        }
        figure.clips[index].pose_at = [exact = figure.clips[index].pose_at, clip = clips[index],
                                       most = furthest * figure.height](float seconds) {
            const float half_frame = 0.5F * clip.seconds_at(1);
            const float step =
                clip.loops ? half_frame : std::min({half_frame, seconds, clip.seconds - seconds});
            const FigurePose before = exact(seconds - step + (seconds < step ? clip.seconds : 0.0F));
            const FigurePose after = exact(seconds + step);
            FigurePose pose = exact(seconds);
            for (std::size_t vertex = 0; vertex < pose.positions.size(); ++vertex) {
                const glm::vec3 push =
                    outwards *
                    (pose.positions[vertex] - 0.5F * (before.positions[vertex] + after.positions[vertex]));
                pose.positions[vertex] += push * (most / std::max(glm::length(push), most));
            }
            return pose;
        };
    }
    return figure;
}

void fit_bounds(std::span<Clip> clips, const Figure& figure, int cell) {
    parallel_for(clips.size(), [&](std::size_t index) {
        fit_clip_bounds(clips[index], figure.clips[index], figure, cell);
    });
}

}  // namespace shamble::bake
