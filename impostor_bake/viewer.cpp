#include "impostor_bake/viewer.hpp"

#include <fmt/ranges.h>
#include <imgui.h>

#include <algorithm>
#include <cmath>
#include <optional>

#include "app/imgui_versions.hpp"
#include "app/window.hpp"
#include "content/character_file.hpp"
#include "core/error.hpp"
#include "core/file.hpp"
#include "impostor_bake/atlas_picture.hpp"
#include "impostor_bake/character_json.hpp"
#include "impostor_bake/frame_plan.hpp"
#include "impostor_bake/settings.hpp"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

namespace shamble::bake {
namespace {

constexpr ImGuiWindowFlags fixed_pane = ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize |
                                        ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBringToFrontOnFocus;
constexpr float atlas_share = 0.36F;  ///< of the window's height

std::filesystem::file_time_type changed_at(const std::filesystem::path& file) {
    std::error_code missing_for_now;
    return std::filesystem::last_write_time(file, missing_for_now);
}

/// What the viewer shows.
struct Subject {
    Character character;
    std::optional<Figure> source;
    std::vector<std::string> clip_labels;
    std::string problem;  ///< why the file on disk, or its model, is not shown
};

/// Throws InputError, but not for a model that was merely found.
Subject load_subject(const ViewCommand& command) {
    Subject subject{.character = load_character(command.character)};
    const Character& character = subject.character;
    for (const Clip& clip : character.clips) {
        const std::vector<std::string_view> roles = roles_of(character, clip);
        subject.clip_labels.push_back(fmt::format("{}{}{}, {} frames", fmt::join(roles, ", "),
                                                  roles.empty() ? "" : ": ", clip.name, clip.frame_count));
    }
    try {
        subject.source = load_source(character, require_model(character, command.character, command.model));
    } catch (const InputError& error) {
        if (!command.model.empty() || command.shows_source) {
            throw;
        }
        subject.problem = fmt::format("No source is shown. {}", error.what());
    }
    return subject;
}

class CharacterViewer {
public:
    CharacterViewer(const ViewCommand& command, Subject subject)
        : command_(command), subject_(std::move(subject)), shot_(command.shot) {
        shot_.tier = shot_.tier == render::CrowdDraw::mesh ? render::CrowdDraw::quad : shot_.tier;
        choose_clip(clip_called(character_.clips, character_.clip_of_role, command.clip), character_, shot_);
        make_renderers();
    }

    void show(const app::Input& input) {
        reload_if_changed();
        playing_ = playing_ != input.pressed[GLFW_KEY_SPACE];
        advance(playing_ ? ImGui::GetIO().DeltaTime : 0.0F);

        const ImVec2 window = ImGui::GetIO().DisplaySize;
        const float panel = 19.0F * ImGui::GetFontSize();
        const float stage_height = (1.0F - atlas_share) * window.y;
        pane("controls", {0.0F, 0.0F}, {panel, window.y}, [this] { show_controls(); });
        pane("stages", {panel, 0.0F}, {window.x - panel, stage_height}, [&] { show_stages(input); });
        pane("atlas", {panel, stage_height}, {window.x - panel, window.y - stage_height},
             [this] { show_atlas(); });
    }

private:
    template <typename Contents>
    static void pane(const char* name, ImVec2 corner, ImVec2 size, const Contents& contents) {
        ImGui::SetNextWindowPos(corner);
        ImGui::SetNextWindowSize(size);
        ImGui::SetNextWindowBgAlpha(corner.x == 0.0F ? 0.9F : 0.0F);
        ImGui::Begin(name, nullptr, fixed_pane);
        contents();
        ImGui::End();
    }

    void make_renderers() {
        mesh_stage_.emplace(std::span(&character_, 1), render::Wardrobe{}, timer_);
        impostor_stage_.emplace(std::span(&character_, 1), render::Wardrobe{}, timer_);
    }

    void reload_if_changed() {
        if (changed_at(command_.character) == loaded_at_) {
            return;
        }
        loaded_at_ = changed_at(command_.character);
        try {
            subject_ = load_subject(command_);
            make_renderers();
            fmt::print(stderr, "reloaded {}\n", command_.character.string());
        } catch (const InputError& error) {
            subject_.problem = error.what();
        }
    }

    void advance(float seconds) {
        constexpr float pause_at_end = 0.6F;
        const Clip& clip = character_.clip(shot_.role);
        const float period = clip.seconds + (clip.loops ? 0.0F : pause_at_end);
        shot_.seconds = period > 0.0F ? std::fmod(std::max(shot_.seconds + seconds, 0.0F), period) : 0.0F;
    }

    void show_controls() {
        ImGui::TextUnformatted(character_.name.c_str());
        ImGui::TextDisabled("%.2f m, %d frames, %.1f MiB", character_.height, character_.frame_count(),
                            static_cast<double>(character_.gpu_bytes()) / mebibyte);
        ImGui::TextWrapped("%s", subject_.problem.c_str());
        for (std::size_t index = 0; index < character_.clips.size(); ++index) {
            ImGui::PushID(static_cast<int>(index));
            if (ImGui::RadioButton("", &character_.clip(shot_.role) == &character_.clips[index]) &&
                choose_clip(index, character_, shot_)) {
                make_renderers();
            }
            ImGui::PopID();
            ImGui::SameLine();
            ImGui::TextUnformatted(subject_.clip_labels[index].c_str());
        }
        ImGui::Separator();
        ImGui::Checkbox("play (Space)", &playing_);
        ImGui::SliderFloat("time", &shot_.seconds, 0.0F, 0.999F * character_.clip(shot_.role).seconds,
                           "%.2f s");
        ImGui::SliderAngle("phi", &shot_.phi, 0.0F, glm::degrees(lowest_phi()));
        ImGui::SliderAngle("theta", &shot_.theta, 0.0F, 360.0F);
        ImGui::SliderInt("pixels", &pixels_, 16, 1024, "%d",
                         ImGuiSliderFlags_Logarithmic | ImGuiSliderFlags_AlwaysClamp);
        ImGui::TextDisabled("Drag to orbit; scroll for distance.");
        ImGui::Separator();
        int channel = static_cast<int>(shot_.channel);
        ImGui::Combo("show", &channel, render::channel_names.data(), render::channel_names.size());
        shot_.channel = static_cast<render::Channel>(channel);
        bool as_splat = shot_.tier == render::CrowdDraw::splat;
        ImGui::Checkbox("impostor as a splat", &as_splat);
        shot_.tier = as_splat ? render::CrowdDraw::splat : render::CrowdDraw::quad;
        ImGui::Separator();
        ImGui::Combo("atlas", &atlas_channel_, AtlasPicture::channel_names.data(),
                     AtlasPicture::channel_names.size());
        ImGui::SliderInt("mip level", &atlas_level_, 0, atlas_levels - 1, "%d", ImGuiSliderFlags_AlwaysClamp);
    }

    float lowest_phi() const { return character_.layout.full_sphere ? pi : 0.5F * pi; }

    void show_stages(const app::Input& input) {
        if (ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem)) {
            constexpr float radians_a_pixel = 0.008F;
            const glm::vec2 drag =
                input.down[GLFW_MOUSE_BUTTON_LEFT] ? radians_a_pixel * input.mouse_move : glm::vec2(0);
            shot_.theta = glm::mod(shot_.theta - drag.x, 2.0F * pi);
            shot_.phi = std::clamp(shot_.phi - drag.y, 0.0F, lowest_phi());
            pixels_ = std::clamp(
                static_cast<int>(static_cast<float>(pixels_) * std::pow(1.15F, input.scroll)), 16, 1024);
        }
        const ImVec2 room = ImGui::GetContentRegionAvail();
        const float width = room.x / (subject_.source ? 3.0F : 2.0F);
        const float side =
            std::min(width - ImGui::GetStyle().ItemSpacing.x, room.y - ImGui::GetTextLineHeightWithSpacing());
        if (subject_.source) {
            show_picture("source", source_texture(*subject_.source), side, false);
        }
        Shot as_mesh = shot_;
        as_mesh.tier = render::CrowdDraw::mesh;
        draw_shot(*mesh_stage_, character_, as_mesh, pixels_);
        show_picture("mesh", mesh_stage_->picture_texture(), side, true);
        draw_shot(*impostor_stage_, character_, shot_, pixels_);
        show_picture("impostor", impostor_stage_->picture_texture(), side, true);
    }

    GLuint source_texture(const Figure& source) {
        constexpr int most_playing = 256;  // pixels a side, since the CPU draws it
        const Image image =
            draw_source(source, character_, shot_, playing_ ? std::min(pixels_, most_playing) : pixels_);
        source_picture_ = gpu::Texture("source", {.size = glm::ivec2(image.width), .filter = GL_LINEAR});
        source_picture_.write(image.pixels);
        return source_picture_.name();
    }

    static void show_picture(const char* title, GLuint texture, float side, bool is_bottom_first) {
        const float top = is_bottom_first ? 1.0F : 0.0F;
        ImGui::BeginGroup();
        ImGui::TextDisabled("%s", title);
        ImGui::Image(app::imgui_texture(texture), {side, side}, {0.0F, top}, {1.0F, 1.0F - top});
        ImGui::EndGroup();
        ImGui::SameLine();
    }

    void show_atlas() {
        const Clip& clip = character_.clip(shot_.role);
        int frame = 0;
        while (frame + 1 < clip.frame_count && clip.seconds_at(frame + 1) <= shot_.seconds) {
            ++frame;
        }
        ImGui::TextDisabled("atlas, frame %d of %d", frame + 1, clip.frame_count);
        const gpu::Texture& picture =
            atlas_.show(character_, clip.first_frame + frame, atlas_channel_, atlas_level_);
        const glm::vec2 size = picture.size();
        const float zoom =
            std::min(ImGui::GetContentRegionAvail().x / size.x, ImGui::GetContentRegionAvail().y / size.y);
        ImGui::Image(app::imgui_texture(picture.name()), {zoom * size.x, zoom * size.y});
    }

    ViewCommand command_;
    std::filesystem::file_time_type loaded_at_ = changed_at(command_.character);
    Subject subject_;
    Character& character_ = subject_.character;
    Shot shot_;
    bool playing_ = true;
    int pixels_ = 384;
    int atlas_channel_ = 0;
    int atlas_level_ = 0;
    gpu::PassTimer timer_{false};
    std::optional<render::Renderer> mesh_stage_;
    std::optional<render::Renderer> impostor_stage_;
    gpu::Texture source_picture_;
    AtlasPicture atlas_;
};

}  // namespace

void run_viewer(const ViewCommand& command, const gpu::DeviceOptions& options) {
    Subject subject = load_subject(command);
    app::Window window(command.character.filename().string() + " - Shamble viewer", {1280, 760}, options);
    CharacterViewer viewer(command, std::move(subject));
    while (true) {
        const app::Input input = window.poll();
        if (window.take_close_request() || input.pressed[GLFW_KEY_ESCAPE]) {
            return;
        }
        if (window.visible()) {
            window.begin_frame();
            viewer.show(input);
            window.end_frame();
        }
    }
}

}  // namespace shamble::bake
