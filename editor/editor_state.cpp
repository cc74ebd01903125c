#include "editor/editor_state.hpp"

#include <fmt/format.h>
#include <imgui.h>

#include <span>

#include "core/trace.hpp"
#include "editor/model/clipboard.hpp"

namespace shamble::editor {
namespace {

std::string listed(const std::vector<Problem>& warnings) {
    constexpr std::size_t most_lines = 10;
    std::string text;
    for (const Problem& warning : std::span(warnings).first(std::min(warnings.size(), most_lines))) {
        text += fmt::format("{}: {}\n", warning.path(), warning.cause);
    }
    return warnings.size() > most_lines ? fmt::format("{}and {} more", text, warnings.size() - most_lines)
                                        : text;
}

}  // namespace

void EditorState::take(OpenLevel level) {
    document = Document(std::move(level.plan));
    file = std::move(level.file);
    horde.clear();
    horde.set_goal({});
    tool = Tool::select;
    brushes = {};
    pointed_at.reset();
    snap_metres = std::min(plan().cell_size, 1.0F);
    frame_first_view();
    if (!level.warnings.empty()) {
        dialogs.tell(plan().properties.dress && file.path.empty() ? "Not all of the file is in the level"
                                                                  : "The file may not say what was meant",
                     listed(level.warnings));
    }
}

Snap EditorState::snap() const {
    return snapping && !ImGui::GetIO().KeyAlt ? Snap{snap_metres, 15.0F} : Snap{};
}

Selection EditorState::add(std::string_view action, Plan clip) {
    Selection added;
    document.commit();
    dialogs.attempt("It can't be added", [&] { added = paste(document.change(action), std::move(clip)); });
    if (!added.empty() && added.begin()->kind < PartKind::goal) {
        document.selection = added;
    }
    document.commit();
    return added;
}

void EditorState::reveal(PartRef part) {
    if (part.kind >= PartKind::goal) {
        story_open = true;
        story_part = part;
    } else {
        document.commit();
        document.selection = {part};
        tool = Tool::select;
        camera.fly_to(bounds_of(plan(), document.selection, preview.bounds()));
    }
}

void EditorState::frame_level() {
    camera.fly_to({glm::vec2(0.0F), plan().size()});
}

void EditorState::frame_first_view() {
    constexpr float large_side = 128.0F;  // metres
    frame_level();
    if (!plan().rooms.empty() && std::max(plan().size().x, plan().size().y) > large_side) {
        Rectangle rooms;
        for (const Room& room : plan().rooms) {
            rooms.include(room.box.low);
            rooms.include(room.box.high);
        }
        camera.fly_to(rooms);
    }
    camera.arrive();
}

void EditorState::say(std::string text) {
    message = std::move(text);
    message_time = trace::now();
}

}  // namespace shamble::editor
