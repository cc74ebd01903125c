#include "impostor_bake/viewer.hpp"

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

class CharacterViewer {
public:
    CharacterViewer(std::filesystem::path file, Character character, const Shot& shot)
        : file_(std::move(file)), character_(std::move(character)), shot_(shot) {
        shot_.tier = shot.tier == render::CrowdDraw::mesh ? render::CrowdDraw::quad : shot.tier;
        dress_stages();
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

    void dress_stages() {
        mesh_stage_.emplace(std::span(&character_, 1), render::Wardrobe{}, timer_);
        impostor_stage_.emplace(std::span(&character_, 1), render::Wardrobe{}, timer_);
    }

    void reload_if_changed() {
        if (changed_at(file_) == loaded_at_) {
            return;
        }
        loaded_at_ = changed_at(file_);
        try {
            character_ = load_character(file_);
            dress_stages();
            problem_.clear();
            fmt::print(stderr, "reloaded {}\n", file_.string());
        } catch (const InputError& error) {
            problem_ = error.what();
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
        ImGui::TextWrapped("%s", problem_.c_str());
        for (std::size_t index = 0; index < role_count; ++index) {
            const auto role = static_cast<Role>(index);
            if (ImGui::RadioButton(std::string(name_of(role)).c_str(), shot_.role == role)) {
                shot_.role = role;
            }
            ImGui::SameLine(6.0F * ImGui::GetFontSize());
            ImGui::TextDisabled("%s, %d frames", character_.clip(role).name.c_str(),
                                character_.clip(role).frame_count);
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
        const float side = std::min(0.5F * room.x, room.y - ImGui::GetTextLineHeightWithSpacing());
        Shot as_mesh = shot_;
        as_mesh.tier = render::CrowdDraw::mesh;
        show_stage("mesh", *mesh_stage_, as_mesh, side);
        ImGui::SameLine(0.5F * room.x);
        show_stage("impostor", *impostor_stage_, shot_, side);
    }

    void show_stage(const char* title, render::Renderer& stage, const Shot& shot, float side) const {
        draw_shot(stage, character_, shot, pixels_);
        ImGui::BeginGroup();
        ImGui::TextDisabled("%s", title);
        ImGui::Image(app::imgui_texture(stage.picture_texture()), {side, side}, {0.0F, 1.0F}, {1.0F, 0.0F});
        ImGui::EndGroup();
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

    std::filesystem::path file_;
    std::filesystem::file_time_type loaded_at_ = changed_at(file_);
    std::string problem_;  ///< why the file on disk is not the one shown
    Character character_;
    Shot shot_;
    bool playing_ = true;
    int pixels_ = 384;
    int atlas_channel_ = 0;
    int atlas_level_ = 0;
    gpu::PassTimer timer_{false};
    std::optional<render::Renderer> mesh_stage_;
    std::optional<render::Renderer> impostor_stage_;
    AtlasPicture atlas_;
};

}  // namespace

void run_viewer(const std::filesystem::path& file, const Shot& shot, const gpu::DeviceOptions& options) {
    Character character = load_character(file);
    app::Window window(file.filename().string() + " - Shamble viewer", {1280, 760}, options);
    CharacterViewer viewer(file, std::move(character), shot);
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
