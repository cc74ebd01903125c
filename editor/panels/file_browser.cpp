#include "editor/panels/file_browser.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "core/paths.hpp"
#include "core/text.hpp"
#include "editor/panels/widgets.hpp"

namespace shamble::editor {
namespace {

namespace fs = std::filesystem;

class FileBrowser {
public:
    explicit FileBrowser(FileRequest request) : request_(std::move(request)) { enter(request_.folder); }

    bool operator()() {
        if (ImGui::Button("Up")) {
            enter(request_.folder.parent_path());
        }
        ImGui::SameLine();
        if (ImGui::Button("New folder") && !request_.name.empty()) {
            make_folder();
        }
        show_tip("Makes a folder with the name that is typed below.");
        ImGui::SameLine();
        show_paragraph(as_utf8(request_.folder.string()), quiet_colour);
        bool confirmed = show_entries();
        if (std::exchange(wants_focus_, false)) {
            ImGui::SetKeyboardFocusHere();
        }
        ImGui::SetNextItemWidth(-FLT_MIN);
        ImGui::InputTextWithHint("##name", "A name or a path", &request_.name,
                                 ImGuiInputTextFlags_AutoSelectAll);
        if (!fault_.empty()) {
            show_paragraph(fault_, danger_colour);
        }
        const bool answered = show_answers({{request_.verb, [&] { confirmed = true; }}, {"Cancel"}});
        return confirmed ? confirm() : answered;
    }

private:
    struct Listed {
        bool is_file = false;
        std::string name;
    };

    void enter(const fs::path& folder) {
        std::error_code fault;
        request_.folder = resolved_path(folder);
        entries_.clear();
        for (fs::directory_iterator entry(request_.folder, fault); !fault && entry != end(entry);
             entry.increment(fault)) {
            const std::string name = entry->path().filename().string();
            std::error_code ignored;
            const bool is_file = !entry->is_directory(ignored);
            const std::string extension = lower_case(entry->path().extension().string());
            if (!name.starts_with('.') &&
                (!is_file || std::ranges::count(request_.extensions, extension) > 0)) {
                entries_.push_back({is_file, name});
            }
        }
        std::ranges::sort(entries_, {}, [](const Listed& entry) {
            return std::pair(entry.is_file, lower_case(entry.name));
        });
        fault_ = fault ? fault.message() : "";
        wants_focus_ = true;
    }

    void make_folder() {
        std::error_code fault;
        if (fs::create_directories(typed_path(), fault); fault) {
            fault_ = fault.message();
        } else {
            enter(typed_path());
            request_.name.clear();
        }
    }

    /// Returns whether a file was double-clicked.
    bool show_entries() {
        std::optional<Listed> clicked;
        ImGui::BeginChild("entries", {0.0F, std::min(em(16.0F), 0.45F * ImGui::GetIO().DisplaySize.y)}, true);
        ImGuiListClipper clipper;
        for (clipper.Begin(static_cast<int>(entries_.size())); clipper.Step();) {
            for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index) {
                const Listed& entry = entries_[index];
                ImGui::PushID(index);
                list_row(as_utf8(entry.name) + (entry.is_file ? "" : "/"), entry.name == request_.name,
                         entry.is_file ? plain_colour : warning_colour);
                clicked = ImGui::IsItemClicked() ? entry : clicked;
                ImGui::PopID();
            }
        }
        ImGui::EndChild();
        const bool twice = ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
        if (clicked && clicked->is_file) {
            return std::exchange(request_.name, clicked->name) == clicked->name && twice;
        }
        if (clicked && !twice) {
            enter(request_.folder / clicked->name);
        }
        return false;
    }

    fs::path typed_path() const {
        std::string name = request_.name;
        if (name.size() > 2 && name.front() == '"' &&
            name.back() == '"') {  // as from Explorer's "Copy as path"
            name = name.substr(1, name.size() - 2);
        }
        if (const char* const home = std::getenv("HOME"); name.starts_with("~/") && home != nullptr) {
            return fs::path(home) / name.substr(2);
        }
        return fs::path(name).has_root_directory() ? fs::path(name) : request_.folder / name;
    }

    bool confirm() {
        const fs::path path = typed_path();
        if (std::error_code ignored; fs::is_directory(path, ignored)) {
            enter(path);
            request_.name.clear();
            return false;
        }
        request_.chosen(in_resolved_folder(path));
        return true;
    }

    FileRequest request_;
    std::vector<Listed> entries_;
    std::string fault_;
    bool wants_focus_ = true;
};

}  // namespace

void browse(Dialogs& dialogs, FileRequest request) {
    const char* const title = request.title;
    dialogs.open(title, FileBrowser(std::move(request)), 36.0F);
}

}  // namespace shamble::editor
