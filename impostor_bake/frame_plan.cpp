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
constexpr float cell_margin = 1.5F;  ///< texels kept empty round a cell

/// Lengths are in the figure's heights.
struct FrameTuning {
    int most_frames_a_clip = 32;
    int steps = 96;              ///< at which a clip is followed
    std::size_t vertices = 256;  ///< that are followed
    float still_travel = 1e-4F;
    float least_step = 0.002F;   ///< a finer step between frames can't be seen
    float least_error = 0.006F;  ///< what the views and the texels add, however many frames there are
    float warp_error = 0.05F;    ///< the share of a move between frames that the motion atlas gets wrong
    float gait_weight = 1.25F;   ///< a horde is mostly seen walking or running
    float once_weight = 0.7F;    ///< a clip that doesn't loop, such as a death, is soon over
};
constexpr FrameTuning frame_tuning;

/// The way that some of a figure's vertices take through a clip.
struct ClipPaths {
    ClipPaths(const FigureClip& clip, float height) : loops(clip.loops) {
        std::vector<glm::vec3> before;
        for (int step = 0; step <= frame_tuning.steps && clip.seconds > 0.0F; ++step) {
            std::vector<glm::vec3> after =
                clip.pose_at(clip.seconds * static_cast<float>(step) / frame_tuning.steps).positions;
            double moved = 0.0;
            for (std::size_t vertex = 0; vertex < before.size(); ++vertex) {
                moved += glm::distance(before[vertex], after[vertex]);
            }
            travel += static_cast<float>(moved / static_cast<double>(after.size())) / height;
            paths.resize(std::min(after.size(), frame_tuning.vertices));
            for (std::size_t path = 0; path < paths.size(); ++path) {
                paths[path].push_back(after[path * after.size() / paths.size()] / height);
            }
            before = std::move(after);
        }
    }

    /// How far a vertex is drawn from its place on average, if it moves straight from frame to frame.
    float error_with(int frames) const {
        const auto spans = static_cast<float>(loops ? frames : std::max(frames - 1, 1));
        const auto steps = static_cast<float>(frame_tuning.steps);
        double sum = 0.0;
        for (const std::vector<glm::vec3>& path : paths) {
            const auto at_frame = [&](float frame) {
                const int step = std::min(static_cast<int>(frame * steps / spans), frame_tuning.steps - 1);
                return glm::mix(path[step], path[step + 1], frame * steps / spans - static_cast<float>(step));
            };
            for (int step = 0; step < frame_tuning.steps; ++step) {
                const float frame = static_cast<float>(step) * spans / steps;
                const glm::vec3 last = at_frame(std::floor(frame));
                const glm::vec3 move = at_frame(std::floor(frame) + 1.0F) - last;
                sum += glm::length(glm::vec3(glm::distance(path[step], last + glm::fract(frame) * move),
                                             frame_tuning.warp_error * glm::length(move),
                                             frame_tuning.least_error));
            }
        }
        return static_cast<float>(sum) / (steps * static_cast<float>(std::max<std::size_t>(paths.size(), 1)));
    }

    bool loops;
    float travel = 0.0F;  ///< of the average vertex
    std::vector<std::vector<glm::vec3>> paths;
};

/// The error with the clip's present frames, and with each further one that could be seen.
std::vector<float> errors_of(const Clip& clip, const ClipPaths& paths) {
    const float weight = clip.stride > 0.0F ? frame_tuning.gait_weight
                         : clip.loops       ? 1.0F
                                            : frame_tuning.once_weight;
    std::vector<float> errors{weight * paths.error_with(clip.frame_count)};
    for (int frames = clip.frame_count;
         frames < frame_tuning.most_frames_a_clip &&
         paths.travel >= frame_tuning.least_step * static_cast<float>(frames);) {
        errors.push_back(weight * paths.error_with(++frames));
    }
    return errors;
}

/// Adds the frames that make the sum of the clips' errors least. One more frame can make a clip worse, if
/// they then miss its sharp turns, so this is solved whole, as a knapsack.
void share_frames(std::vector<Clip>& clips, const std::vector<std::vector<float>>& errors) {
    std::size_t spare = (default_gpu_bytes - mesh_reserve) / (frame_bytes({}) + mesh_frame_reserve);
    for (const Clip& clip : clips) {
        spare -= std::min<std::size_t>(spare, clip.frame_count);
    }
    // For each number of frames to spend: the least sum so far, and what each clip then takes.
    std::vector<float> least(spare + 1, 0.0F);
    std::vector<std::vector<std::size_t>> taken(clips.size(), std::vector<std::size_t>(spare + 1));
    for (std::size_t index = 0; index < clips.size(); ++index) {
        const std::vector<float> without = least;
        for (std::size_t spent = 0; spent <= spare; ++spent) {
            least[spent] += errors[index][0];
            for (std::size_t own = 1; own <= spent && own < errors[index].size(); ++own) {
                if (const float sum = without[spent - own] + errors[index][own]; sum < least[spent]) {
                    least[spent] = sum;
                    taken[index][spent] = own;
                }
            }
        }
    }
    for (std::size_t index = clips.size(); index-- > 0;) {
        clips[index].frame_count += static_cast<int>(taken[index][spare]);
        spare -= taken[index][spare];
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
    std::vector<std::vector<float>> errors(clips.size());
    std::vector<std::uint8_t> moves(clips.size());
    parallel_for(clips.size(), [&](std::size_t index) {
        const FigureClip& source = figure.clips[index];
        const ClipPaths paths(source, figure.height);
        moves[index] = paths.travel < frame_tuning.still_travel ? 0 : 1;
        clips[index] = {.name = source.name,
                        .seconds = source.seconds,
                        .stride = source.stride,
                        .loops = source.loops,
                        .frame_count = moves[index] == 0 ? 1 : frames_a_clip.value_or(2)};
        errors[index] = errors_of(clips[index], paths);
    });
    if (!frames_a_clip) {
        share_frames(clips, errors);
    }
    for (const ClipFrames& choice : chosen) {
        const std::size_t index = clip_called(clips, figure.clip_of_role, choice.clip);
        clips[index].frame_count = moves[index] == 0 ? 1 : choice.frames;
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
