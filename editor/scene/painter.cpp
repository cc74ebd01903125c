#include "editor/scene/painter.hpp"

#include "core/trace.hpp"
#include "editor/model/own_models.hpp"
#include "editor/panels/widgets.hpp"
#include "gpu/device.hpp"

namespace shamble::editor {
namespace {

constexpr double quick_world = 0.02;      ///< seconds: walls that build faster follow a drag
constexpr double settling_seconds = 0.3;  ///< of stillness, after which a draft gives way to the full picture

}  // namespace

void Painter::paint(Bench& bench, float seconds, bool may_draft) {
    follow_models(bench);
    follow_plan(bench);
    follow_horde(bench, seconds);
    bench.survey.update(bench.document, bench.file.folder, bench.preview.faults());

    const bool is_slow = gpu::device().software;
    if (!is_slow) {
        bench.preview.set_ghost(bench.ghost);
    }
    if (std::exchange(last_eye_, bench.eye) != bench.eye || bench.horde.running()) {
        moved_time_ = trace::now();
    }
    drafting_ = is_slow && may_draft && trace::now() < moved_time_ + settling_seconds;
    using enum render::QualityLevel;
    bench.preview.draw({.eye = bench.eye,
                        .size = bench.eye.viewport.size() * vec(ImGui::GetIO().DisplayFramebufferScale),
                        .quality = quality_.value_or(is_slow ? low : high),
                        .draft = drafting_,
                        .work_light = bench.work_light,
                        .routes = bench.horde.show_routes},
                       bench.horde);
}

void Painter::follow_models(Bench& bench) {
    std::set<std::string> own = own_models_of(bench.plan());
    own.merge(own_models_of(bench.brushes.of(Tool::prop)));
    own.merge(own_models_of(bench.brushes.of(Tool::person)));
    if (bench.preview.set_models(own, bench.file.folder)) {
        world_revision_ = 0;
        world_seconds_ = 0.0;
        bench.survey.forget();
    }
}

void Painter::follow_plan(Bench& bench) {
    const Document& document = bench.document;
    if (world_revision_ != document.revision() && (!document.changing() || world_seconds_ < quick_world)) {
        const trace::Scope scope("world");
        const double began = trace::now();
        bench.dialogs.attempt("The level can't be drawn", [&] {
            if (bench.preview.set_world(bench.level())) {
                world_seconds_ = trace::now() - began;
            }
        });
        world_revision_ = document.revision();
        default_start_ = bench.level().player_start;
        scenery_revision_ = 0;
    }
    if (std::exchange(scenery_revision_, document.revision()) != document.revision()) {
        const trace::Scope scope("scenery");
        bench.preview.set_scenery(bench.plan(), bench.plan().player_start.value_or(default_start_));
        moved_time_ = document.changing() ? trace::now() : moved_time_;
    }
}

void Painter::follow_horde(Bench& bench, float seconds) {
    const std::uint64_t revision = bench.document.revision();
    const auto follow = [&] {
        if (!bench.document.changing() && std::exchange(horde_revision_, revision) != revision) {
            bench.horde.follow_level(bench.level(), bench.preview.timer());
        }
        if (bench.horde.advance(seconds)) {
            bench.preview.touch();
        }
    };
    if (!bench.dialogs.attempt("The test horde has to go", follow)) {
        bench.horde.clear();
    }
}

}  // namespace shamble::editor
