#include "editor/panels/level_dialogs.hpp"

#include <algorithm>

#include "editor/panels/file_browser.hpp"
#include "editor/panels/level_opening.hpp"
#include "editor/panels/widgets.hpp"
#include "level/city.hpp"
#include "level/level_defaults.hpp"
#include "level/level_file.hpp"
#include "level/quarter.hpp"

namespace shamble::editor {
namespace {

constexpr const char* cannot_make = "The level can't be made";

void input_metres(glm::vec2& metres) {
    begin_row("size", "East and north, in metres.");
    ImGui::InputFloat2("##size", &metres.x, "%g", ImGuiInputTextFlags_AutoSelectAll);
    metres = glm::any(glm::isnan(metres)) ? glm::vec2(1.0F) : metres;
}

void input_cell_size(float& metres, const char* help) {
    begin_row("cell_size", help);
    ImGui::DragFloat("##cell", &metres, 0.01F, smallest_cell_size, largest_cell_size, "%.2f m",
                     ImGuiSliderFlags_AlwaysClamp);
}

class NewLevelDialog {
public:
    NewLevelDialog(Dialogs& dialogs, std::filesystem::path folder, std::function<void(OpenLevel)> made)
        : dialogs_(&dialogs), folder_(std::move(folder)), made_(std::move(made)) {}

    bool operator()() {
        constexpr std::array names{"Nothing", "A city", "A siege", "A map or plan", "A shipped level"};
        for (std::size_t index = 0; index < names.size(); ++index) {
            const auto source = static_cast<StartingPoint>(index);
            source_ = lit_button(names[index], source == source_, {em(7.5F), em(2.0F)}) ? source : source_;
            ImGui::SameLine(0.0F, 3.0F);
        }
        ImGui::NewLine();
        ImGui::BeginChild("choices", {0.0F, em(7.0F)});
        ImGui::Spacing();
        show_choices();
        ImGui::EndChild();
        return show_answers(
            {{source_ == StartingPoint::map ? "Choose a file…" : "Start", [this] { make(); }}, {"Cancel"}});
    }

private:
    enum class StartingPoint : std::uint8_t { nothing, city, siege, map, shipped };

    void show_choices() {
        if (source_ == StartingPoint::nothing) {
            begin_row("name");
            ImGui::InputText("##name", &name_);
            input_metres(size_);
            input_cell_size(cell_size_,
                            "Walls are made of square cells. Half a metre suits rooms, and a metre streets.");
        } else if (source_ == StartingPoint::city) {
            begin_row("seed", "The same seed gives the same city.");
            ImGui::InputScalar("##seed", ImGuiDataType_U64, &seed_);
            begin_row("side");
            ImGui::DragInt("##side", &city_side_, 4.0F, 256, 2 * city_side, "%d m",
                           ImGuiSliderFlags_AlwaysClamp);
        } else if (source_ == StartingPoint::siege) {
            begin_row("seed", "The same seed gives the same town.");
            ImGui::InputScalar("##seed", ImGuiDataType_U64, &seed_);
            begin_row("zombies", "The walls, and the ground before them, are made for so many.");
            ImGui::DragInt("##zombies", &zombies_, 100.0F, 100, 1'000'000, "%d",
                           ImGuiSliderFlags_AlwaysClamp);
        } else if (source_ == StartingPoint::map) {
            input_cell_size(map_cell_size_,
                            "The metres that a character of the map, or a pixel of the plan, stands for.");
            show_paragraph(
                "An OpenStreetMap extract, a Moving AI map, or a PNG in which dark is wall. The file itself "
                "is never changed.",
                quiet_colour);
        } else {
            for (const std::string& name : shipped_names_) {
                shipped_ = ImGui::RadioButton(name.c_str(), name == shipped_) ? name : shipped_;
            }
        }
    }

    void make() {
        if (source_ == StartingPoint::map) {
            const auto import = [*this](const std::filesystem::path& path) {
                read_level_file(*dialogs_, path, {map_cell_size_}, made_);
            };
            return browse(*dialogs_, {"Start from a map or a plan",
                                      "Start",
                                      {imported_extensions.begin(), imported_extensions.end()},
                                      folder_,
                                      "",
                                      import});
        }
        dialogs_->attempt(cannot_make, [this] {
            if (source_ == StartingPoint::shipped) {
                made_(open_level_file(shipped_));
            } else if (source_ == StartingPoint::siege) {
                made_({plan_of(generate_siege_town(seed_, zombies_))});
            } else {
                made_({source_ == StartingPoint::city ? plan_of(generate_city(seed_, city_side_))
                                                      : empty_plan(name_, size_, cell_size_)});
            }
        });
    }

    Dialogs* dialogs_;
    std::filesystem::path folder_;
    std::function<void(OpenLevel)> made_;
    StartingPoint source_ = StartingPoint::nothing;
    std::string name_ = "Untitled";
    glm::vec2 size_{usual_level_side};
    float cell_size_ = 0.5F;
    float map_cell_size_ = 1.0F;
    std::uint64_t seed_ = 1;
    int city_side_ = 448;
    int zombies_ = 30'000;
    std::vector<std::string> shipped_names_ = shipped_level_names();
    std::string shipped_ = shipped_names_.back();
};

}  // namespace

void ask_for_new_level(Dialogs& dialogs, const std::filesystem::path& folder,
                       std::function<void(OpenLevel)> made) {
    dialogs.open("A new level, starting from", NewLevelDialog(dialogs, folder, std::move(made)), 39.9F);
}

void ask_for_size(EditorState& state) {
    state.dialogs.open("The level's size", [&state, metres = state.plan().size()]() mutable {
        input_metres(metres);
        show_paragraph("The south-west corner stays where it is.", quiet_colour);
        const auto resize = [&] {
            state.dialogs.attempt("The size can't be changed",
                                  [&] { resize_plan(state.document.change("Resize"), metres); });
            state.frame_level();
        };
        return show_answers({{"Resize", resize}, {"Cancel"}});
    });
}

}  // namespace shamble::editor
