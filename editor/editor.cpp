#include "editor/editor.hpp"

#include <fmt/core.h>
#include <imgui_internal.h>

#include <algorithm>

#include "core/text.hpp"
#include "core/trace.hpp"
#include "core/user_folders.hpp"
#include "editor/panels/layout.hpp"
#include "editor/panels/panels.hpp"
#include "editor/scene/overlay.hpp"
#include "editor/scene/painter.hpp"
#include "editor/scene/viewport.hpp"

namespace shamble::editor {
namespace {

constexpr double idle_seconds = 0.4;  ///< between frames in which nothing happens

void save_window_picture(const std::filesystem::path& path, glm::ivec2 size,
                         const std::vector<glm::u8vec4>& pixels) {
    Image image(size.x, size.y);
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            image.at(x, size.y - 1 - y) = {glm::u8vec3(pixels[static_cast<std::size_t>(y) * size.x + x]),
                                           255};
        }
    }
    save_png(path, image);
}

}  // namespace

class Editor::Desk {
public:
    Desk(app::Window& window, OpenLevel level, const Settings& settings)
        : window_(window), settings_(settings) {
        bench.take(std::move(level));
        playtest_.mode = settings.mode;
    }

    std::variant<Exit, Trial> run() {
        const DeskStyle style;
        window_.capture_mouse(false);
        window_.queue_input(true);
        std::optional<Trial> trial;
        for (double last = trace::now(); !filing.exit() && !trial && !out_of_frames();
             trial = playtest_.take()) {
            window_.poll(seconds_to_wait());
            if (window_.take_close_request()) {
                bench.dialogs.dismiss();
                filing.leave(Exit::quit);
            }
            const double now = trace::now();
            seconds_ = static_cast<float>(now - std::exchange(last, now));
            if (window_.visible()) {
                frame();
            }
            filing.update();
        }
        window_.queue_input(false);
        window_.set_title("Shamble");
        if (trial || !filing.exit()) {
            filing.keep_work();
        }
        if (trial) {
            return std::move(*trial);
        }
        take_screenshot();
        return filing.exit().value_or(Exit::quit);
    }

    Bench bench;
    Filing filing{bench, data_folder() / "recovery"};

private:
    bool out_of_frames() const { return settings_.frames && frames_ >= *settings_.frames; }

    double seconds_to_wait() const {
        if (window_.input_pending() || bench.eye.flying() || bench.horde.running() || settings_.frames ||
            frames_ < 3) {
            return 0.0;
        }
        const bool key_held = std::ranges::count(ImGui::GetIO().KeysDown, true) > 0;
        return bench.survey.searching() || painter_.drafting() || key_held ? 0.05 : idle_seconds;
    }

    void frame(std::vector<glm::u8vec4>* pixels = nullptr) {
        const trace::Scope scope("frame");
        window_.begin_frame();
        const Layout layout(vec(ImGui::GetIO().DisplaySize));
        bench.eye.viewport = layout.picture;
        if (frames_++ == 0) {
            aim_first_view();
        }
        gpu::device().software ? bench.eye.arrive() : bench.eye.advance(seconds_);
        bench.pointed_at.reset();
        const bool typing = ImGui::GetIO().WantTextInput;
        if (!viewport_.busy() && !bench.dialogs.showing() && (typing || !ImGui::IsAnyItemActive()) &&
            !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)) {
            commands_.obey_keys(typing);
        }
        if (ImGui::BeginMainMenuBar()) {
            show_menus(bench, commands_, playtest_);
            ImGui::EndMainMenuBar();
        }
        show_panel("toolbar", layout.toolbar, [this] { show_toolbar(bench, commands_); });
        show_panel("palette", layout.palette, [this] { palette_.show(bench, filing); });
        show_panel("inspector", layout.inspector, [this] { inspector_.show(bench); });
        show_story_window(bench, playtest_);
        show_panel("status", layout.status, [this] { show_status(bench); });
        show_panel(
            "picture", layout.picture, [this] { show_picture(); },
            ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse |
                ImGuiWindowFlags_NoBackground);
        bench.dialogs.show();  // Last: ImGui 1.86 aborts if a window appears after a new modal.
        window_.set_title(as_utf8(
            fmt::format("{}{} – Shamble's editor", bench.document.unsaved() ? "* " : "",
                        bench.file.path.empty() ? bench.plan().name : bench.file.path.filename().string())));
        window_.end_frame(pixels);
    }

    void aim_first_view() {
        bench.take_first_look();
        if (settings_.eye_and_target) {
            bench.eye.look(settings_.eye_and_target->first, settings_.eye_and_target->second);
        }
    }

    void show_picture() {
        if (const std::optional<glm::vec2> place = viewport_.show(bench)) {
            menu_place_ = *place;
            ImGui::OpenPopup("context");
        }
        if (ImGui::BeginPopup("context")) {
            show_context_menu(bench, commands_, playtest_, menu_place_);
            ImGui::EndPopup();
        }
        // All that one widget does while it is held or typed in is one step.
        if (const ImGuiID active = ImGui::GetActiveID();
            std::exchange(active_item_, active) != active || active == 0) {
            bench.document.commit();
        }
        // A slow device catches up with the user before it draws.
        if (!gpu::device().software || !window_.input_queued()) {
            painter_.paint(bench, seconds_, !settings_.frames && !filing.exit());
        }
        const Rectangle& area = bench.eye.viewport;
        ImGui::PushClipRect(im(area.low), im(area.high), false);
        if (const std::optional<std::uint32_t> texture = bench.preview.texture()) {
            draw_texture(*texture, area.low, area.high);
        }
        draw_overlay(bench);
        ImGui::PopClipRect();
    }

    void take_screenshot() {
        if (settings_.screenshot && window_.visible()) {
            std::vector<glm::u8vec4> pixels;
            frame();
            bench.survey.finish(bench.document, bench.file.folder, bench.preview.faults());
            frame(&pixels);
            save_window_picture(*settings_.screenshot, window_.framebuffer_size(), pixels);
        }
    }

    app::Window& window_;
    Settings settings_;
    Playtest playtest_{bench};
    Commands commands_{bench, filing, playtest_};
    Painter painter_{settings_.quality};
    Viewport viewport_;
    Palette palette_;
    Inspector inspector_;

    std::uint64_t frames_ = 0;
    float seconds_ = 0.0F;  ///< since the last frame
    ImGuiID active_item_ = 0;
    glm::vec2 menu_place_{0.0F};
};

Editor::Editor(app::Window& window, OpenLevel level, const Settings& settings)
    : desk_(std::make_unique<Desk>(window, std::move(level), settings)) {}

Editor::~Editor() = default;

std::variant<Exit, Trial> Editor::run() {
    try {
        return desk_->run();
    } catch (...) {
        desk_->filing.keep_work();
        throw;
    }
}

void Editor::ask_to_quit() {
    desk_->filing.leave(Exit::quit);
}

void Editor::tell_why_not_played(std::string cause) {
    desk_->bench.dialogs.tell("The level can't be played", std::move(cause));
}

}  // namespace shamble::editor
