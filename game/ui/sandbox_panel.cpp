#include "game/ui/sandbox_panel.hpp"

#include <fmt/format.h>
#include <imgui.h>

#include <algorithm>

#include "core/file.hpp"
#include "game/store/profile.hpp"
#include "game/ui/canvas.hpp"
#include "gpu/device.hpp"

namespace shamble::ui {
namespace {

constexpr ImGuiSliderFlags wide_range = ImGuiSliderFlags_Logarithmic | ImGuiSliderFlags_AlwaysClamp;

template <typename Enum, std::size_t Count>
bool choose(const char* label, Enum& value, const std::array<const char*, Count>& names) {
    int index = static_cast<int>(value);
    const bool changed = ImGui::Combo(label, &index, names.data(), Count);
    value = static_cast<Enum>(index);
    return changed;
}

void show_tiers(render::Quality& quality, bool calibrated) {
    render::CrowdSettings& crowd = quality.crowd;
    choose("crowd draw", crowd.draw, std::array{"auto", "mesh", "quad", "splat"});
    ImGui::BeginDisabled(calibrated);
    ImGui::SliderFloat("meshes above", &crowd.mesh_pixels, 8.0F, 1000.0F, "%.0f px", wide_range);
    ImGui::SliderFloat("quads above", &crowd.quad_pixels, 2.0F, 200.0F, "%.0f px", wide_range);
    ImGui::SliderInt("triangles", &crowd.triangle_budget, 10'000, 10'000'000, "%d", wide_range);
    ImGui::SliderFloat("resolution", &quality.resolution, 0.25F, 1.0F, "%.2f", ImGuiSliderFlags_AlwaysClamp);
    ImGui::Checkbox("occlusion culling", &crowd.occlusion_culling);
    ImGui::EndDisabled();
}

void show_picture_settings(render::Frame& look) {
    choose("channel", look.channel, render::channel_names);
    ImGui::Checkbox("tone mapping", &look.post.tone_mapping);
    ImGui::SameLine();
    ImGui::Checkbox("bloom", &look.post.bloom);
    ImGui::SameLine();
    ImGui::Checkbox("FXAA", &look.post.fxaa);
    ImGui::Checkbox("night vision", &look.post.night_vision);
    ImGui::SameLine();
    ImGui::Checkbox("x-ray", &look.x_ray);
    ImGui::SliderFloat("exposure", &look.atmosphere.exposure, 0.25F, 8.0F, "%.2f", wide_range);
    ImGui::SliderFloat("fog", &look.atmosphere.fog_density, 0.0F, 0.05F, "%.3f",
                       ImGuiSliderFlags_AlwaysClamp);

    render::Overlays& overlays = look.overlays;
    ImGui::SliderFloat("grid", &overlays.grid_cell, 0.0F, 8.0F, "%.1f m", ImGuiSliderFlags_AlwaysClamp);
    ImGui::Checkbox("boxes", &overlays.boxes);
    ImGui::SameLine();
    ImGui::Checkbox("spheres", &overlays.spheres);
    ImGui::SameLine();
    if (bool frozen = overlays.frozen_camera.has_value(); ImGui::Checkbox("freeze frustum", &frozen)) {
        overlays.frozen_camera = frozen ? std::optional(look.camera) : std::nullopt;
    }
    if (bool flow = overlays.flow.has_value(); ImGui::Checkbox("flow field", &flow)) {
        overlays.flow = flow ? std::optional(FlowTexture{}) : std::nullopt;  // Each frame fills it in.
    }
}

}  // namespace

std::optional<std::uint32_t> SandboxPanel::show(const Readings& readings, render::Frame& look,
                                                view::CameraMode& camera, render::QualityLevel& quality,
                                                bool& is_open) {
    const float em = ImGui::GetFontSize();
    ImGui::SetNextWindowPos({0.5F * em, 0.5F * em}, ImGuiCond_FirstUseEver);
    ImGui::SetNextWindowSizeConstraints({20.0F * em, 0.0F}, {20.0F * em, ImGui::GetIO().DisplaySize.y - em});
    const std::string title = fmt::format("{} zombies, {:.0f} frames a second###sandbox",
                                          grouped(readings.alive), ImGui::GetIO().Framerate);
    graphs_.record(ImGui::GetIO().DeltaTime, readings.timer.times());
    bool restart = false;
    if (ImGui::Begin(title.c_str(), &is_open, ImGuiWindowFlags_AlwaysAutoResize)) {
        ImGui::PushItemWidth(10.0F * em);
        ImGui::TextDisabled("%u meshes, %u quads, %u splats", readings.drawn.mesh, readings.drawn.quad,
                            readings.drawn.splat);
        ImGui::TextDisabled("%zu MiB on %s", gpu::allocated_bytes() / mebibyte,
                            gpu::device().renderer.c_str());
        restart = ImGui::InputInt("##zombies", &wanted_, 1000, 100'000, ImGuiInputTextFlags_EnterReturnsTrue);
        ImGui::SameLine();
        restart = ImGui::Button("New horde") || restart;
        if (!problem.empty()) {
            ImGui::TextWrapped("%s", problem.c_str());
        }
        choose("camera", camera, view::camera_mode_names);
        if (float hour = look.atmosphere.hour;
            ImGui::SliderFloat("hour", &hour, 0.0F, 23.99F, "%.2f",
                               ImGuiSliderFlags_AlwaysClamp | ImGuiSliderFlags_NoInput)) {
            look.atmosphere = render::Atmosphere::at_hour(hour);
        }
        ImGui::TextDisabled("F2 puts this away, to look round.\nThe wheel zooms the aerial camera.");
        if (ImGui::CollapsingHeader("Quality and tiers")) {
            choose("quality", quality, store::quality_names);
            show_tiers(look.quality, quality == render::QualityLevel::automatic);
        }
        if (ImGui::CollapsingHeader("Picture and overlays")) {
            show_picture_settings(look);
        }
        const bool has_room = ImGui::GetIO().DisplaySize.y > 30.0F * em;
        if (ImGui::CollapsingHeader("Times, in ms", has_room ? ImGuiTreeNodeFlags_DefaultOpen : 0)) {
            graphs_.show();
        }
        ImGui::PopItemWidth();
    }
    ImGui::End();
    wanted_ = std::max(wanted_, 0);
    return restart ? std::optional<std::uint32_t>(wanted_) : std::nullopt;
}

}  // namespace shamble::ui
