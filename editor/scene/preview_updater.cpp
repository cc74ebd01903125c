#include "editor/scene/preview_updater.hpp"

#include "core/trace.hpp"
#include "editor/model/own_models.hpp"
#include "editor/panels/widgets.hpp"
#include "gpu/device.hpp"

namespace shamble::editor {
namespace {

constexpr double quick_world = 0.02;      ///< seconds: walls that build faster follow a drag
constexpr double settling_seconds = 0.3;  ///< of stillness, after which a draft gives way to the full picture

}  // namespace

void PreviewUpdater::update(EditorState& state, float seconds, bool may_draft) {
    follow_models(state);
    follow_plan(state);
    follow_horde(state, seconds);
    state.checker.update(state.document, state.file.folder, state.preview.faults());

    const bool is_slow = gpu::device().software;
    if (!is_slow) {
        state.preview.set_ghost(state.ghost);
    }
    if (std::exchange(last_camera_, state.camera) != state.camera || state.horde.running()) {
        moved_time_ = trace::now();
    }
    drafting_ = is_slow && may_draft && trace::now() < moved_time_ + settling_seconds;
    using enum render::QualityLevel;
    state.preview.draw({.camera = state.camera,
                        .size = state.camera.viewport.size() * vec(ImGui::GetIO().DisplayFramebufferScale),
                        .quality = quality_.value_or(is_slow ? low : high),
                        .draft = drafting_,
                        .work_light = state.work_light,
                        .routes = state.horde.show_routes},
                       state.horde);
}

void PreviewUpdater::follow_models(EditorState& state) {
    std::set<std::string> own = own_models_of(state.plan());
    own.merge(own_models_of(state.brushes.of(Tool::prop)));
    own.merge(own_models_of(state.brushes.of(Tool::person)));
    if (state.preview.set_models(own, state.file.folder)) {
        world_revision_ = 0;
        world_seconds_ = 0.0;
        state.checker.forget();
    }
}

void PreviewUpdater::follow_plan(EditorState& state) {
    const Document& document = state.document;
    if (std::exchange(breach_revision_, state.horde.breach_revision()) != state.horde.breach_revision()) {
        world_revision_ = 0;
    }
    if (world_revision_ != document.revision() && (!document.changing() || world_seconds_ < quick_world)) {
        const trace::Scope scope("world");
        const double began = trace::now();
        state.dialogs.attempt("The level can't be drawn", [&] {
            if (state.preview.set_world(state.level(), state.horde.breaches())) {
                world_seconds_ = trace::now() - began;
            }
        });
        world_revision_ = document.revision();
        default_start_ = state.level().player_start;
        scenery_revision_ = 0;
    }
    if (std::exchange(scenery_revision_, document.revision()) != document.revision()) {
        const trace::Scope scope("scenery");
        state.preview.set_scenery(state.plan(), state.plan().player_start.value_or(default_start_));
        moved_time_ = document.changing() ? trace::now() : moved_time_;
    }
}

void PreviewUpdater::follow_horde(EditorState& state, float seconds) {
    const std::uint64_t revision = state.document.revision();
    const auto follow = [&] {
        if (!state.document.changing() && std::exchange(horde_revision_, revision) != revision) {
            state.horde.follow_level(state.level(), state.preview.timer());
        }
        if (state.horde.advance(seconds)) {
            state.preview.touch();
        }
    };
    if (!state.dialogs.attempt("The test horde has to go", follow)) {
        state.horde.clear();
    }
}

}  // namespace shamble::editor
