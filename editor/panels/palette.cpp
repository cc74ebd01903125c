#include <fmt/format.h>

#include "core/text.hpp"
#include "editor/panels/panels.hpp"
#include "editor/panels/property_form.hpp"
#include "editor/panels/symbols.hpp"
#include "level/story/people.hpp"

namespace shamble::editor {
namespace {

constexpr float tile_gap = 3.0F;

float tile_width(int columns) {
    const auto count = static_cast<float>(columns);
    return std::floor((ImGui::GetContentRegionAvail().x - tile_gap * (count - 1.0F)) / count);
}

/// Small, and centred along the bottom of the last item.
void caption_tile(const std::string& text) {
    const float size = em(0.78F);
    const glm::vec2 low = vec(ImGui::GetItemRectMin());
    const glm::vec2 high = vec(ImGui::GetItemRectMax());
    const float width = ImGui::GetFont()->CalcTextSizeA(size, FLT_MAX, 0.0F, text.c_str()).x;
    const glm::vec2 corner(std::max(0.5F * (low.x + high.x - width), low.x + 2.0F), high.y - 1.15F * size);
    const ImVec4 clip(low.x, low.y, high.x - 1.0F, high.y);
    ImGui::GetWindowDrawList()->AddText(nullptr, size, im(glm::round(corner)), plain_colour, text.c_str(),
                                        nullptr, 0.0F, &clip);
}

void show_tools(EditorState& state) {
    constexpr int columns = 4;
    const glm::vec2 size(tile_width(columns), em(2.6F));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {tile_gap, tile_gap});
    for (std::size_t index = 0; index < static_cast<std::size_t>(Tool::horde); ++index) {
        const auto tool = static_cast<Tool>(index);
        const ToolTraits& traits = traits_of(tool);
        if (index % columns != 0) {
            ImGui::SameLine();
        }
        ImGui::PushID(traits.name);
        state.tool = lit_button("", state.tool == tool, size) ? tool : state.tool;
        ImGui::PopID();
        draw_symbol(*ImGui::GetWindowDrawList(), tool,
                    vec(ImGui::GetItemRectMin()) + glm::vec2(0.5F * size.x, em(0.9F)), em(0.55F),
                    traits.makes && state.tool != tool ? colour_of(*traits.makes) : plain_colour);
        caption_tile(traits.name);
        show_tip(fmt::format("{} ({})\n{}", traits.name, traits.key, traits.help));
    }
    ImGui::PopStyleVar();
}

void show_horde_choices(EditorState& state) {
    TestHorde& horde = state.horde;
    begin_row("zombies", "How many a click drops.");
    ImGui::DragInt("##zombies", &horde.drop_size, 10.0F, 1, TestHorde::most_a_drop, "%d",
                   ImGuiSliderFlags_AlwaysClamp);
    ImGui::Checkbox("Show their routes", &horde.show_routes);
    ImGui::BeginDisabled(horde.crowd() == nullptr);
    horde.paused = horde.paused != lit_button("Pause", horde.paused);
    ImGui::SameLine();
    if (ImGui::Button("Clear")) {
        horde.clear();
        state.preview.touch();
    }
    ImGui::EndDisabled();
    show_paragraph(horde.crowd() == nullptr ? "They make for the player's start, or a goal of your choice. "
                                              "They climb and break as in a horde run, and "
                                              "none appears where it has no way to the goal."
                                            : fmt::format("{} on their way\n{} arrived\n{:.0f} s",
                                                          horde.alive(), horde.arrived(), horde.seconds()),
                   quiet_colour);
}

}  // namespace

void Palette::show(EditorState& state, FileActions& files) {
    show_tools(state);
    show_heading(traits_of(state.tool).name);
    if (state.tool == Tool::prop || state.tool == Tool::person) {
        show_models(state, files);
    } else if (state.tool == Tool::horde) {
        show_horde_choices(state);
    } else {
        show_brush(state);
        show_paragraph(traits_of(state.tool).help, quiet_colour);
    }
    if (state.tool == Tool::select) {
        show_heading("Camera");
        show_paragraph(state.camera.from_above
                           ? "The wheel zooms. Drag with the right or middle button to pan."
                           : "The wheel zooms. Drag with the right button to orbit, and the middle to pan.",
                       quiet_colour);
    }
}

void Palette::show_models(EditorState& state, FileActions& files) {
    const Tool tool = state.tool;
    const std::string chosen = state.brushes.model(tool);
    std::vector<std::string> models(state.preview.own_models().begin(), state.preview.own_models().end());
    if (tool == Tool::person) {
        models.insert(models.end(), shipped_people().begin(), shipped_people().end());
    } else {
        std::ranges::transform(shipped_props(), std::back_inserter(models), &Prop::model);
        ImGui::SetNextItemWidth(-em(6.3F));
        ImGui::InputTextWithHint("##filter", "Search", &filter_);
        ImGui::SameLine();
        std::erase_if(models, [&](const std::string& model) {
            return lower_case(model).find(lower_case(filter_)) == std::string::npos;
        });
    }
    if (ImGui::Button("Your own…", {-FLT_MIN, 0.0F})) {
        files.bring_in_model(tool);
    }

    constexpr int columns = 3;
    ImGui::BeginChild("models");
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {tile_gap, tile_gap});
    const float side = tile_width(columns);
    for (std::size_t index = 0; index < models.size(); ++index) {
        if (index % columns != 0) {
            ImGui::SameLine();
        }
        ImGui::PushID(static_cast<int>(index));
        if (lit_button("", models[index] == chosen, {side, side + em(0.7F)})) {
            state.brushes.choose_model(tool, models[index]);
        }
        ImGui::PopID();
        if (const std::optional<std::uint32_t> picture = state.preview.thumbnail(models[index])) {
            const glm::vec2 corner = vec(ImGui::GetItemRectMin());
            draw_texture(*picture, corner + 3.0F, corner + side - 3.0F);
        }
        std::string name = std::filesystem::path(models[index]).stem().string();
        std::ranges::replace(name, '_', ' ');
        caption_tile(name);
        show_tip(models[index]);
    }
    ImGui::PopStyleVar();
    ImGui::EndChild();
}

}  // namespace shamble::editor
