#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "core/text.hpp"
#include "editor/editor.hpp"
#include "editor/model/own_models.hpp"
#include "render/lettering.hpp"

namespace shamble::editor {
namespace {

Image picture_of(const OpenLevel& open, const Level& level, const EditorOptions& options) {
    Preview preview;
    preview.set_models(own_models_of(open.plan), open.file.folder);
    preview.set_world(level);
    preview.set_scenery(open.plan, level.player_start);
    PreviewSettings settings{.size = options.size,
                             .quality = options.quality.value_or(render::QualityLevel::high)};
    settings.camera.viewport.high = options.size;
    settings.camera.fly_to({glm::vec2(0.0F), level.size()});
    settings.camera.arrive();
    if (options.eye_and_target) {
        settings.camera.look(options.eye_and_target->first, options.eye_and_target->second);
    }
    preview.draw(settings, {});
    Image picture = preview.picture();
    render::stamp_credit(picture, level.properties.credit);
    return picture;
}

}  // namespace

void report_on(const OpenLevel& open, const EditorOptions& options) {
    Level level = build_level(open.plan);
    level.folder = open.file.folder.string();
    const std::set<std::string> own = own_models_of(open.plan);
    std::vector<Problem> problems =
        all_problems(open.plan, level, own.empty() ? ModelFaults() : Models(own, open.file.folder).faults);
    problems.insert(problems.end(), open.warnings.begin(), open.warnings.end());
    if (options.screenshot) {
        save_png(*options.screenshot, picture_of(open, level, options));
    }
    nlohmann::ordered_json json{{"name", open.plan.properties.name},
                                {"playable", std::ranges::none_of(problems, &Problem::fatal)},
                                {"problems", nlohmann::ordered_json::array()}};
    for (const Problem& problem : problems) {
        json["problems"].push_back(
            {{"part", problem.path()}, {"cause", as_utf8(problem.cause)}, {"fatal", problem.fatal}});
        if (problem.place) {
            json["problems"].back()["place"] = {problem.place->x, problem.place->y};
        }
        if (!options.json) {
            fmt::print("{}: {}: {}\n", problem.fatal ? "problem" : "warning", problem.path(), problem.cause);
        }
    }
    if (options.json) {
        fmt::print("{}\n", json.dump());
    } else if (problems.empty()) {
        fmt::print("no problems\n");
    }
}

}  // namespace shamble::editor
