#include "editor/editor.hpp"

#include <fmt/format.h>
#include <imgui_internal.h>

#include <algorithm>

#include "app/imgui_versions.hpp"
#include "core/text.hpp"
#include "core/trace.hpp"
#include "core/user_folders.hpp"
#include "editor/panels/layout.hpp"
#include "editor/panels/panels.hpp"
#include "editor/scene/overlay.hpp"
#include "editor/scene/preview_updater.hpp"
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

void draw_credit(const std::string& credit, glm::vec2 corner) {
    if (!credit.empty()) {
        const glm::vec2 low = corner - vec(ImGui::CalcTextSize(credit.c_str())) - em(0.3F);
        ImGui::GetWindowDrawList()->AddRectFilled(im(low - em(0.3F)), im(corner),
                                                  faded(IM_COL32_BLACK, 0.6F));
        ImGui::GetWindowDrawList()->AddText(im(low), plain_colour, credit.c_str());
    }
}

}  // namespace

class Editor::Impl {
public:
    Impl(app::Window& window, OpenLevel level, const EditorOptions& options)
        : window_(window), options_(options) {
        state.take(std::move(level));
        playtest_.mode = options.mode;
    }

    std::variant<ExitTo, PlayRequest> run() {
        window_.capture_mouse(false);
        window_.queue_input(true);
        std::optional<PlayRequest> request;
        for (double last = trace::now(); !files.exit() && !request && !out_of_frames();
             request = playtest_.take()) {
            window_.poll(seconds_to_wait());
            if (window_.take_close_request()) {
                state.dialogs.dismiss();
                files.leave(ExitTo::desktop);
            }
            if (const std::optional<std::string> dropped = window_.take_dropped_file();
                dropped && !state.dialogs.showing()) {
                files.open(*dropped);
            }
            const double now = trace::now();
            seconds_ = static_cast<float>(now - std::exchange(last, now));
            if (window_.visible()) {
                frame();
            }
            files.update();
        }
        window_.queue_input(false);
        window_.set_title("Shamble");
        if (request || !files.exit()) {
            files.keep_work();
        }
        if (request) {
            return std::move(*request);
        }
        take_screenshot();
        return files.exit().value_or(ExitTo::desktop);
    }

    EditorState state;
    FileActions files{state, data_folder() / "recovery"};

private:
    bool out_of_frames() const { return options_.frames && frames_ >= *options_.frames; }

    double seconds_to_wait() const {
        if (window_.input_pending() || state.camera.flying() || state.horde.running() || options_.frames ||
            frames_ < 3) {
            return 0.0;
        }
        const bool key_held = app::is_any_key_down();
        return state.checker.searching() || updater_.drafting() || key_held ? 0.05 : idle_seconds;
    }

    void frame(std::vector<glm::u8vec4>* pixels = nullptr) {
        const trace::Scope scope("frame");
        window_.begin_frame();
        const EditorStyle style;
        const Layout layout(vec(ImGui::GetIO().DisplaySize));
        state.camera.viewport = layout.picture;
        if (frames_++ == 0) {
            aim_first_view();
        }
        gpu::device().software ? state.camera.arrive() : state.camera.advance(seconds_);
        state.pointed_at.reset();
        const bool typing = ImGui::GetIO().WantTextInput;
        if (!viewport_.busy() && !state.dialogs.showing() && (typing || !ImGui::IsAnyItemActive()) &&
            !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)) {
            commands_.obey_keys(typing);
        }
        if (ImGui::BeginMainMenuBar()) {
            show_menus(state, commands_, playtest_);
            ImGui::EndMainMenuBar();
        }
        show_panel("toolbar", layout.toolbar, [this] { show_toolbar(state, commands_); });
        show_panel("palette", layout.palette, [this] { palette_.show(state, files); });
        show_panel("inspector", layout.inspector, [this] { inspector_.show(state); });
        show_story_window(state, playtest_);
        show_panel("status", layout.status, [this] { show_status(state); });
        show_panel(
            "picture", layout.picture, [this] { show_picture(); },
            ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse |
                ImGuiWindowFlags_NoBackground);
        state.dialogs.show();  // Last: ImGui 1.86 aborts if a window appears after a new modal.
        window_.set_title(as_utf8(fmt::format(
            "{}{} – Shamble's editor", state.document.unsaved() ? "* " : "",
            state.file.path.empty() ? state.plan().properties.name : state.file.path.filename().string())));
        window_.end_frame(pixels);
    }

    void aim_first_view() {
        state.frame_first_view();
        if (options_.eye_and_target) {
            state.camera.look(options_.eye_and_target->first, options_.eye_and_target->second);
        }
    }

    void show_picture() {
        if (const std::optional<glm::vec2> place = viewport_.show(state)) {
            menu_place_ = *place;
            ImGui::OpenPopup("context");
        }
        if (ImGui::BeginPopup("context")) {
            show_context_menu(state, commands_, playtest_, menu_place_);
            ImGui::EndPopup();
        }
        // All that one widget does while it is held or typed in is one step.
        if (const ImGuiID active = ImGui::GetActiveID();
            std::exchange(active_item_, active) != active || active == 0) {
            state.document.commit();
        }
        // A slow device catches up with the user before it draws.
        if (!gpu::device().software || !window_.input_queued()) {
            updater_.update(state, seconds_, !options_.frames && !files.exit());
        }
        const Rectangle& area = state.camera.viewport;
        ImGui::PushClipRect(im(area.low), im(area.high), false);
        if (const std::optional<std::uint32_t> texture = state.preview.texture()) {
            draw_texture(*texture, area.low, area.high);
        }
        draw_overlay(state);
        draw_credit(state.plan().properties.credit, area.high);
        ImGui::PopClipRect();
    }

    void take_screenshot() {
        if (options_.screenshot && window_.visible()) {
            std::vector<glm::u8vec4> pixels;
            frame();
            state.checker.finish(state.document, state.file.folder, state.preview.faults());
            frame(&pixels);
            save_window_picture(*options_.screenshot, window_.framebuffer_size(), pixels);
        }
    }

    app::Window& window_;
    EditorOptions options_;
    Playtest playtest_{state};
    CommandTable commands_{state, files, playtest_};
    PreviewUpdater updater_{options_.quality};
    Viewport viewport_;
    Palette palette_;
    Inspector inspector_;

    std::uint64_t frames_ = 0;
    float seconds_ = 0.0F;  ///< since the last frame
    ImGuiID active_item_ = 0;
    glm::vec2 menu_place_{0.0F};
};

Editor::Editor(app::Window& window, OpenLevel level, const EditorOptions& options)
    : impl_(std::make_unique<Impl>(window, std::move(level), options)) {}

Editor::~Editor() = default;

std::variant<ExitTo, PlayRequest> Editor::run() {
    try {
        return impl_->run();
    } catch (...) {
        impl_->files.keep_work();
        throw;
    }
}

void Editor::ask_to_quit() {
    impl_->files.leave(ExitTo::desktop);
}

void Editor::tell_why_not_played(std::string cause) {
    impl_->state.dialogs.tell("The level can't be played", std::move(cause));
}

}  // namespace shamble::editor
