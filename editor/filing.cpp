#include "editor/filing.hpp"

#include <fmt/chrono.h>

#include "core/error.hpp"
#include "core/text.hpp"
#include "core/trace.hpp"
#include "editor/model/own_models.hpp"
#include "editor/panels/file_browser.hpp"
#include "editor/panels/level_dialogs.hpp"
#include "editor/panels/widgets.hpp"

namespace shamble::editor {
namespace {

constexpr double recovery_seconds = 2.0;  ///< at least, between two writes

std::string title_of(const Plan& plan, const LevelFile& file) {
    return in_quotes(file.path.empty() ? plan.name : file.path.filename().string());
}

std::string time_of_file(const std::filesystem::path& path) {
    std::error_code ignored;
    const auto time = std::chrono::file_clock::to_sys(std::filesystem::last_write_time(path, ignored));
    return fmt::format("{:%Y-%m-%d at %H:%M}", fmt::localtime(std::chrono::system_clock::to_time_t(time)));
}

}  // namespace

Filing::Filing(Bench& bench, const std::filesystem::path& recovery_folder)
    : bench_(bench), recovery_(recovery_folder) {
    for (RecoveryFile& file : RecoveryFile::abandoned(recovery_folder)) {
        offer(std::make_shared<RecoveryFile>(std::move(file)));
    }
}

void Filing::offer(const std::shared_ptr<RecoveryFile>& abandoned) {
    OpenLevel level;
    try {
        level = abandoned->read();
    } catch (const InputError& error) {
        return bench_.dialogs.ask("Unsaved work can't be recovered", error.what(),
                                  {{"Keep the file"}, {"Delete it", [abandoned] { abandoned->discard(); }}});
    }
    const std::string text =
        fmt::format("The editor ended on {} with unsaved work on {}.", time_of_file(abandoned->path()),
                    level.file.path.empty() ? in_quotes(level.plan.name) : level.file.path.string());
    const auto recover = [this, abandoned, level] {
        replace_level(level);
        bench_.document.mark_unsaved();
        recovery_ = std::move(*abandoned);
        kept_revision_ = bench_.document.revision();
    };
    bench_.dialogs.ask("Recover unsaved work?", text,
                       {{"Recover", [this, recover] { when_saved(recover); }},
                        {"Not now"},
                        {"Discard", [abandoned] { abandoned->discard(); }}});
}

void Filing::when_saved(const std::function<void()>& then) {
    bench_.document.commit();
    if (!bench_.document.unsaved()) {
        return then();
    }
    bench_.dialogs.ask(
        "Save your changes?",
        fmt::format("{} has changes that are not saved.", title_of(bench_.plan(), bench_.file)),
        {{"Save", [this, then] { save(then); }}, {"Don't save", then}, {"Cancel"}});
}

void Filing::replace_level(OpenLevel level) {
    recovery_.discard();
    kept_revision_ = 0;
    bench_.take(std::move(level));
}

void Filing::create() {
    when_saved([this] {
        ask_for_new_level(bench_.dialogs, browsing_folder(),
                          [this](OpenLevel level) { replace_level(std::move(level)); });
    });
}

void Filing::open() {
    when_saved([this] {
        browse(bench_.dialogs, {"Open a level",
                                "Open",
                                {".json", ".map", ".png"},
                                browsing_folder(),
                                "",
                                [this](const std::filesystem::path& path) { open_file(path); }});
    });
}

void Filing::open_file(const std::filesystem::path& path) {
    bench_.dialogs.attempt("The level can't be opened",
                           [&] { replace_level(open_level_file(path.string())); });
}

void Filing::leave(Exit exit) {
    when_saved([this, exit] {
        recovery_.discard();
        exit_ = exit;
    });
}

void Filing::save(const std::function<void()>& then) {
    const std::filesystem::path path = bench_.file.path;
    if (path.empty()) {
        save_as(then);
    } else if (bench_.file.changed_on_disk()) {
        bench_.dialogs.ask(
            "The file has changed",
            fmt::format("Something else has written {} since it was opened. If you save over it, its "
                        "version is kept as a backup.",
                        path.string()),
            {{"Save over it", [this, path, then] { write(path, then); }},
             {"Save as…", [this, then] { save_as(then); }},
             {"Cancel"}});
    } else {
        write(path, then);
    }
}

void Filing::save_as(const std::function<void()>& then) {
    std::string name =
        bench_.file.path.empty() ? bench_.plan().name + ".json" : bench_.file.path.filename().string();
    std::ranges::replace(name, '/', '_');
    const auto chosen = [this, then](const std::filesystem::path& typed) {
        const std::filesystem::path path = typed == bench_.file.path ? typed : as_level_path(typed);
        if (std::error_code absent; path == bench_.file.path) {
            save(then);
        } else if (std::filesystem::exists(path, absent)) {
            bench_.dialogs.ask(
                "Replace the file?",
                fmt::format("There is already a {}. It would be kept as a backup.", path.string()),
                {{"Replace", [this, path, then] { write(path, then); }}, {"Cancel"}});
        } else {
            write(path, then);
        }
    };
    browse(bench_.dialogs, {"Save the level as", "Save", {".json"}, browsing_folder(), name, chosen});
}

void Filing::write(const std::filesystem::path& path, const std::function<void()>& then) {
    std::optional<std::filesystem::path> backup;
    if (!bench_.dialogs.attempt("The level was not saved",
                                [&] { backup = save_level(bench_.document, bench_.file, path); })) {
        return;
    }
    bench_.say(as_utf8(fmt::format(
        "Saved {}.{}", path.filename().string(),
        backup ? fmt::format(" What was there is kept as {}.", backup->filename().string()) : "")));
    bench_.survey.forget();
    if (then) {
        then();
    }
}

void Filing::bring_in_model(Tool tool) {
    if (bench_.file.path.empty()) {
        return bench_.dialogs.ask(
            "Save the level first", "Your models are kept in the level's folder, so it needs one.",
            {{"Save as…", [this, tool] { save_as([this, tool] { bring_in_model(tool); }); }}, {"Cancel"}});
    }
    browse(bench_.dialogs,
           {tool == Tool::person ? "Bring in a character" : "Bring in a prop",
            "Bring in",
            {".imp", ".glb", ".gltf", ".fbx", ".dae", ".obj", ".md2"},
            bench_.file.folder,
            "",
            [this, tool](const std::filesystem::path& source) { await_model(tool, source); }});
}

void Filing::await_model(Tool tool, const std::filesystem::path& source) {
    const std::shared_future<std::string> model =
        std::async(std::launch::async, bring_in, source, bench_.file.folder);
    bench_.dialogs.open("Bringing it in", [this, tool, model, source] {
        show_paragraph(as_utf8(fmt::format("Preparing {}. A large model can take a minute to bake.",
                                           source.filename().string())));
        if (model.wait_for(std::chrono::milliseconds(50)) != std::future_status::ready) {
            return false;
        }
        bench_.dialogs.attempt("The model can't be brought in", [&] {
            bench_.brushes.choose_model(tool, model.get());
            bench_.preview.forget_models();
            bench_.tool = tool;
            bench_.say(fmt::format("It is in the level's folder as {}. Click to place it.", model.get()));
        });
        return true;
    });
}

void Filing::update() {
    if (!exit_ && !recovery_.busy() &&
        (trace::now() > kept_time_ + recovery_seconds || !bench_.document.unsaved())) {
        keep_work();
    }
    if (!bench_.dialogs.showing() && !bench_.document.changing()) {
        watch_disk();
    }
}

void Filing::keep_work() {
    if (const std::optional<std::string> fault = recovery_.finish();
        fault && !std::exchange(told_of_recovery_fault_, true)) {
        bench_.dialogs.tell("Unsaved work would not survive a crash", *fault);
    }
    if (!bench_.document.unsaved()) {
        if (std::exchange(kept_revision_, 0) != 0) {
            recovery_.discard();
        }
    } else if (std::exchange(kept_revision_, bench_.document.revision()) != bench_.document.revision()) {
        recovery_.keep(bench_.plan(), bench_.file);
        kept_time_ = trace::now();
    }
}

void Filing::watch_disk() {
    std::error_code absent;
    const std::filesystem::path path = bench_.file.path;
    const auto time = std::filesystem::last_write_time(path, absent);
    if (std::exchange(disk_time_, time) == time || !bench_.file.changed_on_disk()) {
        return;
    }
    const Dialogs::Answer load{"Load it", [this, path] { open_file(path); }};
    const Dialogs::Answer keep{"Keep mine", [this] {
                                   bench_.file.accept_change();
                                   bench_.document.mark_unsaved();
                               }};
    const bool unsaved = bench_.document.unsaved();
    bench_.dialogs.ask("The file has changed",
                       fmt::format("Something else has written {}.{}", path.string(),
                                   unsaved ? " Loading it would drop your unsaved changes." : ""),
                       unsaved ? std::vector{keep, load} : std::vector{load, keep});
}

std::filesystem::path Filing::browsing_folder() const {
    return bench_.file.path.empty() ? "." : bench_.file.folder;
}

}  // namespace shamble::editor
