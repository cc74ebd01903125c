#include "game/ui/offscreen.hpp"

#include <imgui.h>

#include "app/imgui_versions.hpp"
#include "core/error.hpp"
#include "gpu/framebuffer.hpp"
#include "render/read_picture.hpp"

namespace shamble::ui {
namespace {

/// An ImGui context of its own, in place of any window's while it lives.
class OffscreenContext {
public:
    explicit OffscreenContext(glm::vec2 size) {
        ImGui::SetCurrentContext(own_);
        ImGui::GetIO().IniFilename = nullptr;
        ImGui::GetIO().DisplaySize = {size.x, size.y};
        if (!ImGui_ImplOpenGL3_Init("#version 450 core")) {
            throw DeviceError("the HUD can't be drawn without libGL; --no-hud leaves it out");
        }
    }
    ~OffscreenContext() {
        ImGui_ImplOpenGL3_Shutdown();
        ImGui::DestroyContext(own_);
        ImGui::SetCurrentContext(earlier_);
    }
    OffscreenContext(const OffscreenContext&) = delete;
    OffscreenContext& operator=(const OffscreenContext&) = delete;

private:
    ImGuiContext* earlier_ = ImGui::GetCurrentContext();
    ImGuiContext* own_ = ImGui::CreateContext();
};

}  // namespace

Image draw_offscreen(std::uint32_t picture, glm::ivec2 size, const std::function<void(Canvas&)>& draw) {
    const OffscreenContext context(size);
    ImGui_ImplOpenGL3_NewFrame();
    ImGui::NewFrame();
    ImGui::GetBackgroundDrawList()->AddImage(app::imgui_texture(picture), {0.0F, 0.0F},
                                             ImGui::GetIO().DisplaySize, {0.0F, 1.0F}, {1.0F, 0.0F});
    Canvas canvas;
    canvas.begin();
    draw(canvas);
    ImGui::Render();

    const gpu::Texture target("screenshot", {.size = size});
    target.clear();
    const gpu::Framebuffer framebuffer("screenshot", {&target});
    framebuffer.bind();
    glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT);
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    return render::read_picture(target);
}

}  // namespace shamble::ui
