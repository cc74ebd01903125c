#include "game/ui/offscreen.hpp"

#include <imgui.h>

#include "app/imgui_versions.hpp"
#include "core/error.hpp"
#include "gpu/framebuffer.hpp"
#include "render/read_picture.hpp"

namespace shamble::ui {

class Offscreen::Context {
public:
    Context() {
        ImGui::SetCurrentContext(own_);
        ImGui::GetIO().IniFilename = nullptr;
        if (!ImGui_ImplOpenGL3_Init("#version 450 core")) {
            throw DeviceError("the HUD can't be drawn without libGL; --no-hud leaves it out");
        }
    }
    ~Context() {
        ImGui_ImplOpenGL3_Shutdown();
        ImGui::DestroyContext(own_);
        ImGui::SetCurrentContext(earlier_);
    }
    Context(const Context&) = delete;
    Context& operator=(const Context&) = delete;

private:
    ImGuiContext* earlier_ = ImGui::GetCurrentContext();
    ImGuiContext* own_ = ImGui::CreateContext();
};

Offscreen::Offscreen() = default;

Offscreen::~Offscreen() = default;

Image Offscreen::draw(std::uint32_t picture, glm::ivec2 size, const std::function<void(Canvas&)>& paint) {
    if (!context_) {
        context_ = std::make_unique<Context>();
    }
    ImGui::GetIO().DisplaySize = {static_cast<float>(size.x), static_cast<float>(size.y)};
    ImGui_ImplOpenGL3_NewFrame();
    ImGui::NewFrame();
    ImGui::GetBackgroundDrawList()->AddImage(app::imgui_texture(picture), {0.0F, 0.0F},
                                             ImGui::GetIO().DisplaySize, {0.0F, 1.0F}, {1.0F, 0.0F});
    canvas_.begin();
    paint(canvas_);
    ImGui::Render();

    const gpu::Texture target("screenshot", {.size = size});
    target.clear();
    const gpu::Framebuffer framebuffer("screenshot", {&target});
    framebuffer.bind();
    glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT);
    glUseProgram(0);  // ImGui binds the last one again afterwards, and it may have been deleted.
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    return render::read_picture(target);
}

}  // namespace shamble::ui
