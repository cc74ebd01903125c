#include "game/editor/commands.hpp"

#include <fmt/core.h>
#include <glad/gl.h>
// The loader comes first, so that GLFW includes no other OpenGL header.
#include <GLFW/glfw3.h>

#include <algorithm>

#include "content/dressing.hpp"
#include "core/text.hpp"
#include "game/editor/model/clipboard.hpp"
#include "game/editor/model/own_models.hpp"
#include "game/editor/panels/level_dialogs.hpp"
#include "game/editor/panels/widgets.hpp"

namespace shamble::editor {
namespace {

constexpr bool with_control = true;
constexpr bool with_shift = true;

Command switch_command(const char* name, Shortcut shortcut, bool& value) {
    return {name, shortcut, [&value] { value = !value; }, {}, [&value] { return value; }};
}

/// Without the start and the rescue point, of which a level has only one.
Plan copy_of_selection(const Bench& bench) {
    Plan clip = clip_of(bench.plan(), bench.document.selection);
    clip.player_start = clip.rescue = std::nullopt;
    return clip;
}

void select_everything(Bench& bench) {
    bench.document.selection = parts_within(
        bench.plan(), [](glm::vec3 /*point*/) { return true; }, bench.hidden);
    bench.tool = Tool::select;
}

void dress_plan(Bench& bench) {
    Level level = bench.level();
    const auto old_count = static_cast<std::ptrdiff_t>(level.props.size());
    dress_level(level, 1);
    const Selection added =
        bench.add("Dress", {.props = {level.props.begin() + old_count, level.props.end()}});
    bench.say(fmt::format("Added {} props.", added.size()));
}

}  // namespace

std::string Shortcut::name() const {
    static const std::map<int, const char*> names{
        {GLFW_KEY_DELETE, "Del"},      {GLFW_KEY_HOME, "Home"},
        {GLFW_KEY_ESCAPE, "Esc"},      {GLFW_KEY_F5, "F5"},
        {GLFW_KEY_PAGE_UP, "Page Up"}, {GLFW_KEY_PAGE_DOWN, "Page Down"},
        {GLFW_KEY_F6, "F6"},           {0, ""}};
    return fmt::format("{}{}{}", control ? "Ctrl+" : "", shift ? "Shift+" : "",
                       names.contains(key) ? names.at(key) : std::string(1, static_cast<char>(key)));
}

bool Shortcut::pressed() const {
    const ImGuiIO& io = ImGui::GetIO();
    return key != 0 && io.KeyCtrl == control && io.KeyShift == shift && ImGui::IsKeyPressed(key, false);
}

std::string Command::label() const {
    const std::optional<std::string> more = detail ? detail() : std::nullopt;
    return more ? fmt::format("{}: {}", name, lower_case(*more)) : name;
}

Commands::Commands(Bench& bench, Filing& filing, Playtest& playtest) : bench_(bench) {
    const Menu play{"Play",
                    {{"Play", {GLFW_KEY_F5}, [&playtest] { playtest.start(std::nullopt); }},
                     {"Play from the pointer",
                      {GLFW_KEY_F6},
                      [&] { playtest.start(bench.pointer.value_or(bench.eye.target())); }},
                     {}}};
    menus_ = {file_menu(filing), edit_menu(), level_menu(), view_menu(), tool_menu(), play};
}

const Command& Commands::operator[](std::string_view name) const {
    for (const Menu& menu : menus_) {
        if (const auto found = std::ranges::find(menu.commands, name, &Command::name);
            found != menu.commands.end()) {
            return *found;
        }
    }
    throw std::logic_error("no command is called " + std::string(name));
}

void Commands::obey_keys(bool typing) {
    for (const Menu& menu : menus_) {
        const bool listens = !typing || &menu == &menus_.front() || &menu == &menus_.back();
        for (const Command& command : menu.commands) {
            if (listens && command.shortcut.pressed() && command.available()) {
                bench_.document.commit();
                return command.run();
            }
        }
    }
    if (!typing) {
        if (Shortcut{'Z', with_control, with_shift}.pressed()) {
            bench_.document.redo();
        }
        nudge();
    }
}

Menu Commands::file_menu(Filing& filing) {
    return {"File",
            {{"New…", {'N', with_control}, [&filing] { filing.create(); }},
             {"Open…", {'O', with_control}, [&filing] { filing.open(); }},
             {},
             {"Save", {'S', with_control}, [&filing] { filing.save(); }},
             {"Save as…", {'S', with_control, with_shift}, [&filing] { filing.save_as(); }},
             {},
             {"Bring in a prop…", {}, [&filing] { filing.bring_in_model(Tool::prop); }},
             {"Bring in a character…", {}, [&filing] { filing.bring_in_model(Tool::person); }},
             {"Load the models again", {}, [this] { bench_.preview.forget_models(); }},
             {},
             {"Back to the game's menu", {}, [&filing] { filing.leave(Exit::menu); }},
             {"Quit", {'Q', with_control}, [&filing] { filing.leave(Exit::quit); }}}};
}

Menu Commands::edit_menu() {
    Document& document = bench_.document;
    const auto selected = [&document] { return !document.selection.empty(); };
    const auto one_selected = [&document] { return document.selection.size() == 1; };
    const auto raise = [&document](float metres) {
        return [&document, metres] {
            move_parts(document.change("Raise"), document.selection, {0.0F, 0.0F, metres});
        };
    };
    const auto escape = [this] {
        if (std::exchange(bench_.tool, Tool::select) == Tool::select) {
            bench_.document.selection.clear();
        }
    };
    return {"Edit",
            {{"Undo",
              {'Z', with_control},
              [&document] { document.undo(); },
              [&document] { return document.action_to_undo().has_value(); },
              {},
              [&document] { return document.action_to_undo(); }},
             {"Redo",
              {'Y', with_control},
              [&document] { document.redo(); },
              [&document] { return document.action_to_redo().has_value(); },
              {},
              [&document] { return document.action_to_redo(); }},
             {},
             {"Cut", {'X', with_control}, [this] { copy(), erase("Cut"); }, selected},
             {"Copy", {'C', with_control}, [this] { copy(); }, selected},
             {"Paste", {'V', with_control}, [this] { paste_clip(); }, [this] { return clip_.has_value(); }},
             {"Duplicate", {'D', with_control}, [this] { duplicate(); }, selected},
             {"Delete", {GLFW_KEY_DELETE}, [this] { erase("Delete"); }, selected},
             {},
             {"Turn left", {'R'}, [this] { turn(45.0F); }},
             {"Turn right", {'R', false, with_shift}, [this] { turn(-45.0F); }},
             {"Raise", {GLFW_KEY_PAGE_UP}, raise(0.1F), selected},
             {"Lower", {GLFW_KEY_PAGE_DOWN}, raise(-0.1F), selected},
             {"Put over the others", {}, [this] { reorder(true); }, one_selected},
             {"Put under the others", {}, [this] { reorder(false); }, one_selected},
             {},
             {"Select all", {'A', with_control}, [this] { select_everything(bench_); }},
             {"Select the like", {'A', with_control, with_shift}, [this] { select_like(); }, selected},
             {"Select nothing", {GLFW_KEY_ESCAPE}, escape}}};
}

Menu Commands::level_menu() {
    return {"Level",
            {switch_command("Story", {'E'}, bench_.story_open),
             {"Problems", {'Q'}, [this] { bench_.problems_wanted = true; }},
             {},
             {"Size…", {}, [this] { ask_for_size(bench_); }},
             {"Dress the streets", {}, [this] { dress_plan(bench_); }}}};
}

Menu Commands::view_menu() {
    Eye& eye = bench_.eye;
    const auto frame_selection = [this] {
        bench_.eye.fly_to(bounds_of(bench_.plan(), bench_.document.selection, bench_.preview.bounds()));
    };
    return {"View",
            {{"From above", {'2'}, [&eye] { eye.from_above = true; }, {}, [&eye] { return eye.from_above; }},
             {"In orbit", {'3'}, [&eye] { eye.from_above = false; }, {}, [&eye] { return !eye.from_above; }},
             {"Frame the selection",
              {'F'},
              frame_selection,
              [this] { return !bench_.document.selection.empty(); }},
             {"Frame the level", {GLFW_KEY_HOME}, [this] { bench_.frame_level(); }},
             {},
             switch_command("Work light", {'K'}, bench_.work_light),
             switch_command("Grid", {'G', with_control}, bench_.show_grid),
             switch_command("Snap", {'G', with_control, with_shift}, bench_.snapping),
             {}}};
}

Menu Commands::tool_menu() {
    Menu menu{"Tools"};
    for (std::size_t index = 0; index < tool_count; ++index) {
        const auto tool = static_cast<Tool>(index);
        menu.commands.push_back({traits_of(tool).name,
                                 {traits_of(tool).key},
                                 [this, tool] { bench_.tool = tool; },
                                 {},
                                 [this, tool] { return bench_.tool == tool; }});
    }
    return menu;
}

void Commands::copy() {
    Plan clip = copy_of_selection(bench_);
    if (const std::size_t count = all_parts(clip).size(); count > 0) {
        clip_ = std::move(clip);
        clip_folder_ = bench_.file.folder;
        bench_.say(
            fmt::format("Copied {} part{}. Ctrl+V pastes at the pointer.", count, count == 1 ? "" : "s"));
    }
}

void Commands::paste_clip() {
    Plan clip = clip_.value_or(Plan());
    const Selection parts = all_parts(clip);
    const glm::vec2 place =
        glm::clamp(bench_.pointer.value_or(bench_.eye.target()), glm::vec2(0.0F), bench_.plan().size());
    move_parts(clip, parts, {bench_.snap().place(place - bounds_of(clip, parts).centre()), 0.0F});
    if (!bench_.file.path.empty()) {
        bench_.dialogs.attempt("The models can't be copied",
                               [&] { take_models_along(clip, clip_folder_, bench_.file.folder); });
    }
    bench_.add("Paste", std::move(clip));
    bench_.tool = Tool::select;
}

void Commands::duplicate() {
    Plan clip = copy_of_selection(bench_);
    const float step = std::max(bench_.snap_metres, 1.0F);
    move_parts(clip, all_parts(clip), {step, -step, 0.0F});
    bench_.add("Duplicate", std::move(clip));
    bench_.tool = Tool::select;
}

void Commands::erase(std::string_view action) {
    erase_parts(bench_.document.change(action), bench_.document.selection);
    bench_.document.selection.clear();
}

void Commands::turn(float degrees) {
    if (const std::optional<Kind> kind = traits_of(bench_.tool).makes;
        kind == Kind::prop || kind == Kind::person || kind == Kind::door) {
        turn_parts(bench_.brushes.of(bench_.tool), {{kind.value_or(Kind::prop)}}, degrees, {});
    } else if (!bench_.document.selection.empty()) {
        turn_parts(bench_.document.change("Turn"), bench_.document.selection, degrees, bench_.snap());
    }
}

/// Props of the same models, and all of any other kind.
void Commands::select_like() {
    const Plan& plan = bench_.plan();
    const auto sort_of = [&plan](Part part) {
        return std::pair(part.kind, part.kind == Kind::prop ? plan.props[part.index].model : "");
    };
    std::set<std::pair<Kind, std::string>> sorts;
    std::ranges::transform(bench_.document.selection, std::inserter(sorts, sorts.end()), sort_of);
    bench_.document.selection = all_parts(plan);
    std::erase_if(bench_.document.selection, [&](Part part) { return !sorts.contains(sort_of(part)); });
}

void Commands::reorder(bool later) {
    Plan& plan = bench_.document.change("Reorder");
    Part part = *bench_.document.selection.begin();
    for (Part next = part; later ? exists(plan, {next.kind, ++next.index}) : next.index-- > 0; part = next) {
        swap_parts(plan, part, next);
    }
    bench_.document.selection = {part};
}

/// The arrow keys move the selection, or the camera if there is none, along the axis nearest to their way.
void Commands::nudge() {
    const auto pressed = [](int key) { return ImGui::IsKeyPressed(key) ? 1.0F : 0.0F; };
    const glm::vec2 keys(pressed(GLFW_KEY_RIGHT) - pressed(GLFW_KEY_LEFT),
                         pressed(GLFW_KEY_UP) - pressed(GLFW_KEY_DOWN));
    if (keys == glm::vec2(0.0F)) {
        return;
    }
    const glm::vec2 right =
        direction_of_degrees(Snap{.degrees = 90.0F}.heading({}, bench_.eye.camera().right()));
    const glm::vec2 way = keys.x * right + keys.y * glm::vec2(-right.y, right.x);
    if (bench_.document.selection.empty()) {
        bench_.eye.shift(40.0F * bench_.eye.pixel() * way);
    } else {
        move_parts(bench_.document.change("Move"), bench_.document.selection,
                   {std::max(bench_.snap().metres, 0.05F) * way, 0.0F});
    }
}

}  // namespace shamble::editor
