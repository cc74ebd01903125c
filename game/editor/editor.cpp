#include "game/editor/editor.hpp"

#include <fmt/core.h>
#include <imgui_internal.h>

#include <algorithm>

#include "core/text.hpp"
#include "core/trace.hpp"
#include "core/user_folders.hpp"
#include "game/editor/model/own_models.hpp"
#include "game/editor/panels/panels.hpp"
#include "game/editor/panels/widgets.hpp"
#include "game/editor/scene/overlay.hpp"
#include "game/editor/scene/viewport.hpp"

namespace shamble::editor {
namespace {

constexpr double idle_seconds = 0.4;      ///< between frames in which nothing happens
constexpr double quick_world = 0.02;      ///< seconds: walls that build faster follow a drag
constexpr double settling_seconds = 0.3;  ///< of stillness, after which a draft gives way to the full picture

/// Solid panels, in place of the game's glass ones, for as long as it lives.
class DeskStyle {
public:
    DeskStyle() {
        ImGuiStyle& style = ImGui::GetStyle();
        style.Colors[ImGuiCol_WindowBg] = {0.085F, 0.095F, 0.12F, 1.0F};
        style.Colors[ImGuiCol_PopupBg] = {0.11F, 0.12F, 0.15F, 1.0F};
        style.Colors[ImGuiCol_MenuBarBg] = {0.06F, 0.065F, 0.085F, 1.0F};
        style.Colors[ImGuiCol_TitleBg] = style.Colors[ImGuiCol_TitleBgActive] = {0.18F, 0.20F, 0.26F, 1.0F};
        style.Colors[ImGuiCol_Border] = style.Colors[ImGuiCol_Separator] = {0.22F, 0.24F, 0.30F, 1.0F};
        style.Colors[ImGuiCol_ModalWindowDimBg] = {0.0F, 0.0F, 0.0F, 0.5F};
        style.Colors[ImGuiCol_ResizeGrip] = style.Colors[ImGuiCol_Border];
        style.FramePadding.x *= 1.5F;
        ImGui::GetIO().ConfigDragClickToInputText = true;
        ImGui::GetIO().ConfigWindowsMoveFromTitleBarOnly = true;
    }
    ~DeskStyle() { ImGui::GetStyle() = games_; }
    DeskStyle(const DeskStyle&) = delete;
    DeskStyle& operator=(const DeskStyle&) = delete;

private:
    ImGuiStyle games_ = ImGui::GetStyle();
};

struct Layout {
    explicit Layout(glm::vec2 size) {
        const float menus = ImGui::GetFrameHeight();
        const float top = std::floor(menus + ImGui::GetFrameHeight() + em(0.75F));
        const float bottom = std::max(std::floor(size.y - em(1.75F)), top + 1.0F);
        const float left = std::floor(std::min(em(15.0F), 0.25F * size.x));
        const float right = std::max(std::floor(size.x - std::min(em(19.0F), 0.3F * size.x)), left + 1.0F);
        toolbar = {{0.0F, menus}, {size.x, top}};
        palette = {{0.0F, top}, {left, bottom}};
        picture = {{left, top}, {right, bottom}};
        inspector = {{right, top}, {size.x, bottom}};
        status = {{0.0F, bottom}, size};
    }

    Rectangle toolbar;
    Rectangle palette;
    Rectangle picture;
    Rectangle inspector;
    Rectangle status;
};

void show_panel(const char* name, const Rectangle& area, const std::function<void()>& body,
                ImGuiWindowFlags flags = 0) {
    const bool is_bar = area.size().y < em(3.0F);
    ImGui::SetNextWindowPos(im(area.low));
    ImGui::SetNextWindowSize(im(area.size()));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0.0F);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowMinSize, {1.0F, 1.0F});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {em(0.6F), em(is_bar ? 0.375F : 0.6F)});
    ImGui::Begin(name, nullptr,
                 flags | ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoBringToFrontOnFocus | (is_bar ? ImGuiWindowFlags_NoScrollbar : 0));
    ImGui::PopStyleVar(3);
    body();
    ImGui::End();
}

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
    Desk(gpu::Window& window, OpenLevel level, const Settings& settings)
        : window_(window), settings_(settings) {
        bench.take(std::move(level));
        playtest_.mode = settings.mode;
        bench.preview.timer().enable(false);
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
        return bench.survey.searching() || drafting_ || key_held ? 0.05 : idle_seconds;
    }

    void frame(std::vector<glm::u8vec4>* pixels = nullptr) {
        const trace::Scope scope("frame");
        window_.begin_frame();
        const Layout layout(vec(ImGui::GetIO().DisplaySize));
        bench.eye.viewport = layout.picture;
        if (frames_++ == 0) {
            aim_first_view();
        }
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
        bench.dialogs.show();
        show_panel(
            "picture", layout.picture, [this] { show_picture(); },
            ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse |
                ImGuiWindowFlags_NoBackground);
        window_.set_title(as_utf8(
            fmt::format("{}{} – Shamble's editor", bench.document.unsaved() ? "* " : "",
                        bench.file.path.empty() ? bench.plan().name : bench.file.path.filename().string())));
        window_.end_frame(pixels);
    }

    void aim_first_view() {
        bench.frame_level();
        bench.eye.arrive();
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
        gpu::device().software ? bench.eye.arrive() : bench.eye.advance(seconds_);
        // A slow device catches up with the user before it draws.
        if (!gpu::device().software || !window_.input_queued()) {
            update_scene();
            draw_scene();
        }
        const Rectangle& area = bench.eye.viewport;
        ImGui::PushClipRect(im(area.low), im(area.high), false);
        if (const std::optional<std::uint32_t> texture = bench.preview.texture()) {
            draw_texture(*texture, area.low, area.high);
        }
        draw_overlay(bench);
        ImGui::PopClipRect();
    }

    void update_scene() {
        const Document& document = bench.document;
        std::set<std::string> own = own_models_of(bench.plan());
        own.merge(own_models_of(bench.brushes.of(Tool::prop)));
        own.merge(own_models_of(bench.brushes.of(Tool::person)));
        if (bench.preview.set_models(own, bench.file.folder)) {
            world_revision_ = scenery_revision_ = 0;
            world_seconds_ = 0.0;
            bench.survey.forget();
        }
        if (world_revision_ != document.revision() &&
            (!document.changing() || world_seconds_ < quick_world)) {
            const trace::Scope scope("world");
            const double began = trace::now();
            bench.dialogs.attempt("The level can't be drawn",
                                  [this] { bench.preview.set_world(bench.level()); });
            world_seconds_ = trace::now() - began;
            world_revision_ = document.revision();
            default_start_ = bench.level().player_start;
            scenery_revision_ = 0;
        }
        if (std::exchange(scenery_revision_, document.revision()) != document.revision()) {
            const trace::Scope scope("scenery");
            bench.preview.set_scenery(bench.plan(), bench.plan().player_start.value_or(default_start_));
            moved_time_ = document.changing() ? trace::now() : moved_time_;
        }
        if (!document.changing() &&
            std::exchange(horde_revision_, document.revision()) != document.revision() &&
            !bench.dialogs.attempt("The test horde has to go", [this] {
                bench.horde.follow_level(bench.level(), bench.preview.timer());
            })) {
            bench.horde.clear();
        }
        bench.survey.update(document, bench.file.folder, bench.preview.faults());
    }

    void draw_scene() {
        const bool is_slow = gpu::device().software;
        if (bench.horde.advance(seconds_)) {
            bench.preview.touch();
        }
        if (!is_slow) {
            bench.preview.set_ghost(bench.ghost);
        }
        if (std::exchange(last_eye_, bench.eye) != bench.eye || bench.horde.running()) {
            moved_time_ = trace::now();
        }
        drafting_ =
            is_slow && !settings_.frames && !filing.exit() && trace::now() < moved_time_ + settling_seconds;
        using enum render::QualityLevel;
        bench.preview.draw({.eye = bench.eye,
                            .size = bench.eye.viewport.size() * vec(ImGui::GetIO().DisplayFramebufferScale),
                            .quality = settings_.quality.value_or(is_slow ? low : high),
                            .draft = drafting_,
                            .work_light = bench.work_light,
                            .routes = bench.horde.show_routes},
                           bench.horde);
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

    gpu::Window& window_;
    Settings settings_;
    Playtest playtest_{bench};
    Commands commands_{bench, filing, playtest_};
    Viewport viewport_;
    Palette palette_;
    Inspector inspector_;

    std::uint64_t frames_ = 0;
    float seconds_ = 0.0F;  ///< since the last frame
    ImGuiID active_item_ = 0;
    glm::vec2 menu_place_{0.0F};

    // The revisions that the picture's parts were made from.
    std::uint64_t world_revision_ = 0;
    std::uint64_t scenery_revision_ = 0;
    std::uint64_t horde_revision_ = 0;
    double world_seconds_ = 0.0;
    glm::vec2 default_start_{0.0F};
    Eye last_eye_;
    double moved_time_ = 0.0;
    bool drafting_ = false;
};

Editor::Editor(gpu::Window& window, OpenLevel level, const Settings& settings)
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
