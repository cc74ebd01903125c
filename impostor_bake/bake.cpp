#include "impostor_bake/bake.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/file.hpp"
#include "core/parallel.hpp"
#include "core/trace.hpp"
#include "gpu/pass_timer.hpp"
#include "impostor_bake/block_compression.hpp"
#include "impostor_bake/figure/character_mesh.hpp"
#include "impostor_bake/mesh_atlases.hpp"
#include "render/view_grid.hpp"

namespace shamble::bake {
namespace {

/// Views are captured side by side on sheets of at most this many samples a side, which bounds memory.
constexpr int largest_sheet = 2560;

void require_room(const AtlasLayout& layout, int frames) {
    if (frames > most_frames) {
        throw InputError("the atlas would have {} frames; the limit is {}: lower --frames", frames,
                         most_frames);
    }
    if (const std::size_t bytes = frames * frame_bytes(layout); bytes > most_character_bytes) {
        throw InputError(
            "the atlas would take {} MiB; the limit is {} MiB: lower --cell, --theta, --phi or --frames",
            bytes / mebibyte, most_character_bytes / mebibyte);
    }
}

/// The orthographic camera of one view, aimed at one place on a sheet of `places`.
glm::mat4 sheet_from_object(const Clip& clip, const glsl::ViewAxes& axes, glm::ivec2 place,
                            glm::ivec2 places) {
    glm::mat4 sheet_from_cell(1.0F);
    sheet_from_cell[0][0] = 1.0F / static_cast<float>(places.x);
    sheet_from_cell[1][1] = 1.0F / static_cast<float>(places.y);
    sheet_from_cell[2][2] = 0.5F;
    sheet_from_cell[3] = {(2.0F * glm::vec2(place) + 1.0F) / glm::vec2(places) - 1.0F, 0.5F, 1.0F};
    glm::mat4 centred(1.0F);
    centred[3] = {-clip.bounds.centre(), 1.0F};
    return sheet_from_cell * glm::mat4(glsl::cell_from_object(axes, 0.5F * clip.bounds.size(), clip.radius)) *
           centred;
}

void capture_views(Capture& capture, const Clip& clip, const AtlasLayout& layout, gpu::PassTimer& timer,
                   FrameImages& images) {
    const int views = layout.theta_count * layout.phi_count;
    const int cell_samples = layout.cell * supersampling;
    const int columns = std::min(layout.theta_count, largest_sheet / cell_samples);
    const glm::ivec2 places(columns, std::min((views + columns - 1) / columns, largest_sheet / cell_samples));
    const auto on_grid = [](std::size_t index, int width) {
        return glm::ivec2(index % width, index / width);
    };

    for (int first = 0; first < views; first += places.x * places.y) {
        std::vector<glm::mat4> cameras(std::min(views - first, places.x * places.y));
        for (std::size_t index = 0; index < cameras.size(); ++index) {
            const glsl::ViewAngles angles = glsl::angles_of_cell(render::view_grid_of(layout),
                                                                 on_grid(first + index, layout.theta_count));
            cameras[index] =
                sheet_from_object(clip, glsl::view_axes(angles), on_grid(index, columns), places);
        }
        const Samples& samples = [&]() -> const Samples& {
            const gpu::Pass pass(timer, "capture");
            return capture.shoot(cameras, places * cell_samples);
        }();
        const trace::Scope scope("resolve");
        parallel_for(cameras.size(), [&](std::size_t index) {
            resolve_cell(samples, on_grid(index, columns) * cell_samples, layout.cell,
                         on_grid(first + index, layout.theta_count), images);
        });
    }
}

void compress_frame(const FrameImages& images, int frame, Character& character) {
    const trace::Scope scope("compress");
    const std::array<std::function<void()>, 3> jobs{
        [&] { compress_layer(images.colour, BlockFormat::bc3, frame, character.colour); },
        [&] { compress_layer(images.normal, BlockFormat::bc3, frame, character.normal); },
        [&] { compress_layer(images.shape, BlockFormat::bc5, frame, character.shape); }};
    parallel_for(jobs.size(), [&](std::size_t index) { jobs[index](); });
}

}  // namespace

void require_possible(const BakeOptions& options) {
    const AtlasLayout& layout = options.layout;
    if (layout.cell < atlas_cell_step || layout.cell > largest_atlas_cell ||
        layout.cell % atlas_cell_step != 0) {
        throw InputError("--cell {}: a cell is {} to {} pixels, in steps of {}", layout.cell, atlas_cell_step,
                         largest_atlas_cell, atlas_cell_step);
    }
    const int most_views = largest_atlas_side / layout.cell;
    for (const auto& [flag, count] :
         {std::pair("--theta", layout.theta_count), std::pair("--phi", layout.phi_count)}) {
        if (count < 1 || count > most_views) {
            throw InputError("{} {}: the limit is 1 to {} views of {} pixels, an atlas of {} a side", flag,
                             count, most_views, layout.cell, largest_atlas_side);
        }
    }
    const auto require_frames = [&](int frames) {
        if (frames < 1) {
            throw InputError("--frames {}: a clip needs at least one frame", frames);
        }
        require_room(layout, frames);
    };
    require_frames(options.frames_a_clip.value_or(1));
    for (const ClipFrames& chosen : options.frames_of_clips) {
        require_frames(chosen.frames);
    }
}

Character bake_character(const Figure& source, const BakeOptions& options, const FrameListener& listener) {
    require_possible(options);
    std::vector<Clip> clips = plan_frames(source, options.frames_a_clip, options.frames_of_clips);
    const int frames = clips.back().first_frame + clips.back().frame_count;
    require_room(options.layout, frames);
    // An artist who counts the frames may want them as sprites, so those are exact.
    const Figure figure = options.frames_a_clip ? source : fitted_to_frames(source, clips);
    fit_bounds(clips, figure, options.layout.cell);

    Character character{.name = figure.name,
                        .height = figure.height,
                        .layout = options.layout,
                        .clips = std::move(clips),
                        .clip_of_role = figure.clip_of_role,
                        .recipe = figure.recipe};
    character.shape = character.colour = character.normal =
        BlockTexture::blank(options.layout.size(), frames, atlas_levels);
    character.mesh = build_character_mesh(figure, character.clips);
    {
        const trace::Scope scope("mesh atlases");
        character.shading = bake_shading(character);
        character.motion = bake_motion(character);
    }

    gpu::PassTimer timer(false);
    Capture capture(figure, options.layout.cell);
    FrameImages images(options.layout);
    for (std::size_t index = 0; index < character.clips.size(); ++index) {
        const Clip& clip = character.clips[index];
        for (int frame = 0; frame < clip.frame_count; ++frame) {
            capture.set_pose(figure.clips[index].pose_at(clip.seconds_at(frame)));
            capture_views(capture, clip, options.layout, timer, images);
            compress_frame(images, clip.first_frame + frame, character);
            if (listener) {
                listener(clip.first_frame + frame, frames, images);
            }
        }
    }
    return character;
}

}  // namespace shamble::bake
