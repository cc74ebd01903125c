#include "editor/file_actions.hpp"

#include <fmt/chrono.h>

#include <algorithm>
#include <ctime>

#include "core/error.hpp"
#include "core/text.hpp"
#include "core/trace.hpp"
#include "editor/model/own_models.hpp"
#include "editor/panels/file_browser.hpp"
#include "editor/panels/level_dialogs.hpp"
#include "editor/panels/level_opening.hpp"
#include "editor/panels/widgets.hpp"

namespace shamble::editor {
namespace {

constexpr double recovery_seconds = 2.0;  ///< at least, between two writes

std::string title_of(const Plan& plan, const LevelFile& file) {
    return in_quotes(file.path.empty() ? plan.properties.name : file.path.filename().string());
}

/// Without what Windows forbids in a name, since levels are passed on.
std::string file_name_for(std::string title) {
    constexpr std::string_view forbidden = R"(/\:*?"<>|)";
    std::ranges::replace_if(
        title, [&](char letter) { return forbidden.find(letter) != std::string_view::npos; }, '_');
    return title + ".json";
}

std::string time_of_file(const std::filesystem::path& path) {
    std::error_code ignored;
    const auto time = std::chrono::file_clock::to_sys(std::filesystem::last_write_time(path, ignored));
    const std::time_t seconds = std::chrono::system_clock::to_time_t(time);
    const std::tm* const local = std::localtime(&seconds);
    return local != nullptr ? fmt::format("{:%Y-%m-%d at %H:%M}", *local) : "an unknown day";
}

}  // namespace

FileActions::FileActions(EditorState& state, const std::filesystem::path& recovery_folder)
    : state_(state), recovery_(recovery_folder) {
    for (RecoveryFile& file : RecoveryFile::abandoned(recovery_folder)) {
        offer(std::make_shared<RecoveryFile>(std::move(file)));
    }
}

void FileActions::offer(const std::shared_ptr<RecoveryFile>& abandoned) {
    OpenLevel level;
    try {
        level = abandoned->read();
    } catch (const InputError& error) {
        return state_.dialogs.ask("Unsaved work can't be recovered", error.what(),
                                  {{"Keep the file"}, {"Delete it", [abandoned] { abandoned->discard(); }}});
    }
    const std::string text = fmt::format(
        "The editor ended on {} with unsaved work on {}.", time_of_file(abandoned->path()),
        level.file.path.empty() ? in_quotes(level.plan.properties.name) : level.file.path.string());
    const auto recover = [this, abandoned, level] {
        replace_level(level);
        state_.document.mark_unsaved();
        recovery_ = std::move(*abandoned);
        kept_revision_ = state_.document.revision();
    };
    state_.dialogs.ask("Recover unsaved work?", text,
                       {{"Recover", [this, recover] { when_saved(recover); }},
                        {"Not now"},
                        {"Discard", [abandoned] { abandoned->discard(); }}});
}

void FileActions::when_saved(const std::function<void()>& then) {
    state_.document.commit();
    if (!state_.document.unsaved()) {
        return then();
    }
    state_.dialogs.ask(
        "Save your changes?",
        fmt::format("{} has changes that are not saved.", title_of(state_.plan(), state_.file)),
        {{"Save", [this, then] { save(then); }}, {"Don't save", then}, {"Cancel"}});
}

void FileActions::replace_level(OpenLevel level) {
    recovery_.discard();
    kept_revision_ = 0;
    state_.take(std::move(level));
}

void FileActions::create() {
    when_saved([this] {
        ask_for_new_level(state_.dialogs, browsing_folder(),
                          [this](OpenLevel level) { replace_level(std::move(level)); });
    });
}

void FileActions::open() {
    when_saved([this] {
        browse_for_level(state_.dialogs, browsing_folder(),
                         [this](const std::filesystem::path& path) { open_file(path); });
    });
}

void FileActions::open(const std::filesystem::path& path) {
    when_saved([this, path] { open_file(path); });
}

void FileActions::open_file(const std::filesystem::path& path) {
    read_level_file(state_.dialogs, path, {}, [this](OpenLevel level) { replace_level(std::move(level)); });
}

void FileActions::leave(ExitTo exit) {
    when_saved([this, exit] {
        recovery_.discard();
        exit_ = exit;
    });
}

void FileActions::save(const std::function<void()>& then) {
    const std::filesystem::path path = state_.file.path;
    if (path.empty()) {
        save_as(then);
    } else if (state_.file.changed_on_disk()) {
        state_.dialogs.ask(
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

void FileActions::save_as(const std::function<void()>& then) {
    const std::string name = state_.file.path.empty() ? file_name_for(state_.plan().properties.name)
                                                      : state_.file.path.filename().string();
    const auto chosen = [this, then](const std::filesystem::path& typed) {
        const std::filesystem::path path = typed == state_.file.path ? typed : as_level_path(typed);
        if (std::error_code absent; path == state_.file.path) {
            save(then);
        } else if (std::filesystem::exists(path, absent)) {
            state_.dialogs.ask(
                "Replace the file?",
                fmt::format("There is already a {}. It would be kept as a backup.", path.string()),
                {{"Replace", [this, path, then] { write(path, then); }}, {"Cancel"}});
        } else {
            write(path, then);
        }
    };
    browse(state_.dialogs, {"Save the level as", "Save", {".json"}, browsing_folder(), name, chosen});
}

void FileActions::write(const std::filesystem::path& path, const std::function<void()>& then) {
    std::optional<std::filesystem::path> backup;
    if (!state_.dialogs.attempt("The level was not saved",
                                [&] { backup = save_level(state_.document, state_.file, path); })) {
        return;
    }
    state_.say(as_utf8(fmt::format(
        "Saved {}.{}", path.filename().string(),
        backup ? fmt::format(" What was there is kept as {}.", backup->filename().string()) : "")));
    state_.checker.forget();
    if (then) {
        then();
    }
}

void FileActions::bring_in_model(Tool tool) {
    if (state_.file.path.empty()) {
        return state_.dialogs.ask(
            "Save the level first", "Your models are kept in the level's folder, so it needs one.",
            {{"Save as…", [this, tool] { save_as([this, tool] { bring_in_model(tool); }); }}, {"Cancel"}});
    }
    browse(state_.dialogs,
           {tool == Tool::person ? "Bring in a character" : "Bring in a prop",
            "Bring in",
            {".imp", ".glb", ".gltf", ".fbx", ".dae", ".obj", ".md2"},
            state_.file.folder,
            "",
            [this, tool](const std::filesystem::path& source) { await_model(tool, source); }});
}

void FileActions::await_model(Tool tool, const std::filesystem::path& source) {
    const std::shared_future<std::string> model =
        std::async(std::launch::async, bring_in, source, state_.file.folder);
    state_.dialogs.open("Bringing it in", [this, tool, model, source] {
        show_paragraph(as_utf8(fmt::format("Preparing {}. A large model can take a minute to bake.",
                                           source.filename().string())));
        if (model.wait_for(std::chrono::milliseconds(50)) != std::future_status::ready) {
            return false;
        }
        state_.dialogs.attempt("The model can't be brought in", [&] {
            state_.brushes.choose_model(tool, model.get());
            state_.preview.forget_models();
            state_.tool = tool;
            state_.say(fmt::format("It is in the level's folder as {}. Click to place it.", model.get()));
        });
        return true;
    });
}

void FileActions::update() {
    if (!exit_ && !recovery_.busy() &&
        (trace::now() > kept_time_ + recovery_seconds || !state_.document.unsaved())) {
        keep_work();
    }
    if (!state_.dialogs.showing() && !state_.document.changing()) {
        watch_disk();
    }
}

void FileActions::keep_work() {
    if (const std::optional<std::string> fault = recovery_.finish();
        fault && !std::exchange(told_of_recovery_fault_, true)) {
        state_.dialogs.tell("Unsaved work would not survive a crash", *fault);
    }
    if (!state_.document.unsaved()) {
        if (std::exchange(kept_revision_, 0) != 0) {
            recovery_.discard();
        }
    } else if (std::exchange(kept_revision_, state_.document.revision()) != state_.document.revision()) {
        recovery_.keep(state_.plan(), state_.file);
        kept_time_ = trace::now();
    }
}

void FileActions::watch_disk() {
    std::error_code absent;
    const std::filesystem::path path = state_.file.path;
    const auto time = std::filesystem::last_write_time(path, absent);
    if (std::exchange(disk_time_, time) == time || !state_.file.changed_on_disk()) {
        return;
    }
    const Dialogs::Answer load{"Load it", [this, path] { open_file(path); }};
    const Dialogs::Answer keep{"Keep mine", [this] {
                                   state_.file.accept_change();
                                   state_.document.mark_unsaved();
                               }};
    const bool unsaved = state_.document.unsaved();
    state_.dialogs.ask("The file has changed",
                       fmt::format("Something else has written {}.{}", path.string(),
                                   unsaved ? " Loading it would drop your unsaved changes." : ""),
                       unsaved ? std::vector{keep, load} : std::vector{load, keep});
}

std::filesystem::path FileActions::browsing_folder() const {
    return state_.file.path.empty() ? "." : state_.file.folder;
}

}  // namespace shamble::editor
