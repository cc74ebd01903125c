#include "editor/panels/level_opening.hpp"

#include <atomic>
#include <future>

#include "core/error.hpp"
#include "core/text.hpp"
#include "editor/panels/file_browser.hpp"
#include "editor/panels/widgets.hpp"

namespace shamble::editor {
namespace {

class BackgroundReading {
public:
    explicit BackgroundReading(const std::function<void(const osm::Progress&)>& read)
        : result_(std::async(std::launch::async, read, [this](double done) {
              done_ = static_cast<float>(done);
              if (is_unwanted_) {
                  throw InputError("the reading was cancelled");
              }
          })) {}
    ~BackgroundReading() { is_unwanted_ = true; }

    float done() const { return done_; }
    bool ends_within(std::chrono::milliseconds time) const {
        return result_.wait_for(time) == std::future_status::ready;
    }
    /// Throws what the reading did.
    void finish() { result_.get(); }

private:
    std::atomic<float> done_ = 0.0F;
    std::atomic<bool> is_unwanted_ = false;
    std::future<void> result_;  ///< last, since it waits for the thread
};

}  // namespace

void browse_for_level(Dialogs& dialogs, const std::filesystem::path& folder,
                      std::function<void(const std::filesystem::path&)> chosen) {
    std::vector<std::string_view> extensions(imported_extensions.begin(), imported_extensions.end());
    extensions.emplace_back(".json");
    browse(dialogs, {"Open a level or a town", "Open", std::move(extensions), folder, "", std::move(chosen)});
}

void read_with_progress(Dialogs& dialogs, const std::filesystem::path& path,
                        const std::function<void(const osm::Progress&)>& read,
                        const std::function<void()>& done) {
    const auto reading = std::make_shared<BackgroundReading>(read);
    const auto finished_within = [&dialogs, reading, done](std::chrono::milliseconds time) {
        const bool has_ended = reading->ends_within(time);
        if (has_ended) {
            dialogs.attempt("The level can't be opened", [&] {
                reading->finish();
                done();
            });
        }
        return has_ended;
    };
    if (finished_within(std::chrono::milliseconds(500))) {
        return;
    }
    dialogs.open("Reading", [reading, finished_within, name = as_utf8(path.filename().string())] {
        show_paragraph(name);
        ImGui::ProgressBar(reading->done());
        return ImGui::Button("Cancel") || finished_within(std::chrono::milliseconds(100));
    });
}

void read_level_file(Dialogs& dialogs, const std::filesystem::path& path, const ImportOptions& options,
                     const std::function<void(OpenLevel)>& done) {
    const auto level = std::make_shared<OpenLevel>();
    read_with_progress(
        dialogs, path,
        [level, path, options](const osm::Progress& progress) {
            *level = open_level_file(path.string(), {options.cell_size, options.crop, progress});
        },
        [level, done] { done(std::move(*level)); });
}

}  // namespace shamble::editor
