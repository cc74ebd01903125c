#include "editor/scene/overlay.hpp"

#include <fmt/format.h>

#include "editor/model/clipboard.hpp"
#include "editor/model/field_walker.hpp"
#include "editor/scene/overlay_canvas.hpp"

namespace shamble::editor {
namespace {

constexpr std::size_t most_outlines = 2000;  ///< of a selection, in one picture
constexpr float longest_step = 3.2F;         ///< metres from corner to corner
constexpr ImU32 walkable_colour = IM_COL32(150, 215, 255, 255);

/// What sets a wall apart, such as "4 m, climbable".
std::string traits_text(const WallShape& wall) {
    std::string text = wall.ramp ? fmt::format("{:g} to {:g} m", wall.ramp->from, wall.height)
                                 : fmt::format("{:g} m", wall.height);
    text += !wall.climbable ? "" : *wall.climbable ? ", climbable" : ", sheer";
    return wall.strength ? fmt::format("{}, holds {:g} s", text, *wall.strength) : text;
}

class Overlay : OverlayCanvas {
public:
    explicit Overlay(const EditorState& state)
        : OverlayCanvas(state.camera), state_(state), plan_(state.plan()) {}

    void draw() {
        if (camera_.from_above && state_.work_light) {
            shade_walls();
        }
        if (state_.show_grid) {
            draw_grid();
        }
        outline({corners_of({glm::vec2(0.0F), plan_.size()}), true}, faded(IM_COL32_WHITE, 0.5F), 1.0F);
        mark_walls();
        mark_line({PartKind::outer_line});
        mark_line({PartKind::inner_line});
        for (const PartKind kind :
             {PartKind::spawn_area, PartKind::trigger, PartKind::opening, PartKind::door, PartKind::light,
              PartKind::sound, PartKind::pickup, PartKind::person, PartKind::rescue, PartKind::start}) {
            for (PartRef part{kind}; !state_.hidden[static_cast<std::size_t>(kind)] && exists(plan_, part);
                 ++part.index) {
                mark(plan_, part);
            }
        }
        mark_goals();
        mark_problems();
        if (state_.pointed_at && exists(plan_, *state_.pointed_at)) {
            outline(footprint(plan_, *state_.pointed_at), faded(IM_COL32_WHITE, 0.85F), 1.5F);
        }
        mark_selection();
        for (const PartRef part : all_parts(state_.ghost)) {
            mark_ghost(part);
        }
        if (state_.horde.crowd() != nullptr) {
            mark_damage();
            badge({state_.horde.goal(), state_.preview.floors()(state_.horde.goal())}, Tool::horde,
                  danger_colour, "goal");
        }
    }

private:
    PartFootprint footprint(const Plan& plan, PartRef part) const {
        return standing_footprint_of(plan, part, state_.preview.bounds(), state_.preview.floors());
    }

    void shade_walls() {
        const std::optional<glm::vec2> low = camera_.pixel_of({0.0F, plan_.size().y, 0.0F});
        const std::optional<glm::vec2> high = camera_.pixel_of({plan_.size().x, 0.0F, 0.0F});
        if (!low || !high || state_.preview.wall_shading() == 0) {
            return;
        }
        draw_texture(state_.preview.wall_shading(), *low, *high);
        // Outside the level is wall too.
        const Rectangle& all = camera_.viewport;
        const glm::vec2 first = all.nearest_to(*low);
        const glm::vec2 last = all.nearest_to(*high);
        for (const Rectangle& side :
             {Rectangle{all.low, {all.high.x, first.y}}, Rectangle{{all.low.x, last.y}, all.high},
              Rectangle{{all.low.x, first.y}, {first.x, last.y}},
              Rectangle{{last.x, first.y}, {all.high.x, last.y}}}) {
            list_.AddRectFilled(im(side.low), im(side.high), shade);
        }
    }

    /// In orbit its lines would cross the walls, so there it shows only round the pointer.
    void draw_grid() {
        float step = state_.snap_metres;
        while (step < dp(10.0F) * camera_.pixel()) {
            step *= 2.0F;
        }
        const bool in_use = state_.tool != Tool::select || state_.document.changing();
        if (!camera_.from_above && !(state_.pointer && in_use)) {
            return;
        }
        const glm::vec2 middle = camera_.from_above ? camera_.target() : state_.pointer.value_or(glm::vec2());
        const glm::vec2 reach =
            camera_.from_above ? 0.5F * camera_.pixel() * camera_.viewport.size() : glm::vec2(4.5F * step);
        const glm::vec2 low = glm::max(middle - reach, 0.0F);
        const glm::vec2 high = glm::min(middle + reach, plan_.size());
        for (int axis = 0; axis < 2 && low[1 - axis] < high[1 - axis]; ++axis) {
            const int last = static_cast<int>(std::floor(high[axis] / step));
            for (int index = static_cast<int>(std::ceil(low[axis] / step)); index <= last; ++index) {
                glm::vec3 from(low, 0.0F);
                glm::vec3 to(high, 0.0F);
                from[axis] = to[axis] = static_cast<float>(index) * step;
                line(from, to, faded(IM_COL32_WHITE, !camera_.from_above || index % 4 == 0 ? 0.15F : 0.06F),
                     1.0F);
            }
        }
    }

    void mark(const Plan& plan, PartRef part) {
        const PartFootprint shape = footprint(plan, part);
        const ImU32 colour = colour_of(part.kind);
        const std::string id = &plan == &plan_ ? id_of(plan, part) : "";
        if (shape.points.size() == 1) {
            badge({shape.points[0], shape.top}, tool_for(part.kind), colour, id);
            return;
        }
        outline(shape, faded(colour, part.kind == PartKind::opening ? 0.5F : 0.9F), 1.0F);
        const Rectangle box = shape.bounds();
        // An area as large as the view would only tint it.
        if (part.kind != PartKind::opening &&
            box.size().y < 0.6F * camera_.pixel() * camera_.viewport.size().y) {
            fill(shape, faded(colour, 0.13F));
        }
        const auto pixel =
            visible_pixel({box.centre().x, part.kind == PartKind::door ? box.low.y : box.high.y, 0.0F});
        if (pixel && !id.empty() && is_near()) {
            caption(*pixel + glm::vec2(0.0F, 4.0F), id, colour);
        }
    }

    void mark_line(PartRef line) {
        if (state_.hidden[static_cast<std::size_t>(line.kind)] || !exists(plan_, line)) {
            return;
        }
        const PartFootprint shape = footprint(plan_, line);
        outline(shape, colour_of(line.kind), 2.5F);
        const auto pixel = visible_pixel({shape.bounds().centre().x, shape.bounds().high.y, 0.0F});
        if (pixel && shape.bounds().size().x > em(4.0F) * camera_.pixel()) {
            caption(*pixel - glm::vec2(0.0F, em(1.3F)), traits_of(line.kind).one, colour_of(line.kind));
        }
    }

    /// Those that can be walked on, climbed or broken.
    void mark_walls() {
        std::size_t drawn = 0;
        for (PartRef part{PartKind::wall}; !state_.hidden[static_cast<std::size_t>(part.kind)] &&
                                           exists(plan_, part) && drawn < most_outlines;
             ++part.index) {
            if (!plan_.walls[part.index].is_plain()) {
                mark_wall(plan_, part);
                ++drawn;
            }
        }
    }

    void mark_wall(const Plan& plan, PartRef part) {
        const WallShape& wall = plan.walls[part.index];
        PartFootprint shape = footprint(plan, part);
        const ImU32 colour = wall.strength                    ? danger_colour
                             : wall.climbable.value_or(false) ? warning_colour
                                                              : walkable_colour;
        const glm::vec2 middle =
            shape.closed ? shape.bounds().centre() : 0.5F * (shape.points[0] + shape.points[1]);
        if (wall.ramp) {
            const glm::vec2 up = direction_of_degrees(wall.ramp->heading);
            const glm::vec2 half = 0.4F * glm::dot(glm::abs(up), shape.bounds().size()) * up;
            const glm::vec3 tip(middle + half, glm::mix(wall.ramp->from, shape.top, 0.9F));
            line({middle - half, glm::mix(wall.ramp->from, shape.top, 0.1F)}, tip, colour, 1.5F);
            for (const float side : {-0.4F, 0.4F}) {
                line(tip, tip + glm::vec3(side * left_of(up) - 0.6F * up, 0.0F), colour, 1.5F);
            }
            shape.top = 0.5F * (shape.top + wall.ramp->from);
        } else {
            shape.bottom = shape.top;
            outline(shape, faded(colour, 0.9F), 1.5F);
        }
        // The steps of a flight would be lost under their captions.
        const bool has_room = wall.ramp || wall.strength || glm::length(shape.bounds().size()) > longest_step;
        if (const auto pixel = visible_pixel({middle, shape.top}); pixel && is_near() && has_room) {
            caption(*pixel + glm::vec2(0.0F, 4.0F), traits_text(wall), colour);
        }
    }

    /// What the test horde has done to each barrier.
    void mark_damage() {
        for (const auto& [corner, barrier] : state_.horde.barriers()) {
            fill({.points = corners_of(barrier.area)}, faded(danger_colour, 0.2F + 0.6F * barrier.damage));
            if (const auto pixel = visible_pixel({barrier.area.centre(), 0.0F}); pixel && is_near()) {
                caption(*pixel,
                        barrier.damage < 1.0F ? fmt::format("{:.0f}%", 100.0F * barrier.damage) : "broken",
                        danger_colour);
            }
        }
    }

    /// Their numbers, beside what they are about.
    void mark_goals() {
        std::map<PartRef, int> numbers_beside;
        for (std::size_t goal = 0; goal < plan_.story.goals.size() && !is_distant(); ++goal) {
            const std::optional<PartRef> target = target_of_goal(plan_, goal);
            const auto pixel =
                target ? visible_pixel({footprint(plan_, *target).bounds().centre(), 0.0F}) : std::nullopt;
            if (target && pixel) {
                const glm::vec2 middle =
                    *pixel - em(1.0F) * glm::vec2(1.1F * static_cast<float>(++numbers_beside[*target]), 0.8F);
                const std::string number = std::to_string(goal + 1);
                const glm::vec2 extent =
                    vec(ImGui::GetFont()->CalcTextSizeA(em(0.85F), FLT_MAX, 0.0F, number.c_str()));
                list_.AddCircleFilled(im(middle), em(0.55F), good_colour);
                list_.AddText(nullptr, em(0.85F), im(glm::round(middle - 0.5F * extent)), IM_COL32_BLACK,
                              number.c_str());
            }
        }
    }

    void mark_problems() {
        for (const Problem& problem : state_.checker.problems()) {
            if (const auto pixel = problem.place ? visible_pixel({*problem.place, 0.0F}) : std::nullopt) {
                draw_warning(list_, *pixel + dp(14.0F) * glm::vec2(1.0F, -1.0F), 0.55F * ImGui::GetFontSize(),
                             problem.fatal);
            }
        }
    }

    void mark_selection() {
        std::size_t drawn = 0;
        for (const PartRef part : state_.document.selection) {
            const PartFootprint shape = footprint(plan_, part);
            if (part.kind != PartKind::prop || visible_pixel({shape.points[0], 0.0F})) {
                outline(shape, accent_colour, 2.0F);
                if (++drawn == most_outlines) {
                    break;
                }
            }
        }
        if (const Selection& selection = state_.document.selection; selection.size() == 1) {
            mark_details(plan_, *selection.begin());
        }
        for (const DragHandle& handle : selection_handles(state_)) {
            if (const std::optional<glm::vec2> pixel = visible_pixel({handle.place, 0.0F})) {
                const glm::vec2 half(0.27F * ImGui::GetFontSize());
                const float rounding = handle.turns ? half.x + 1.0F : 1.0F;
                list_.AddRectFilled(im(*pixel - half - 1.0F), im(*pixel + half + 1.0F), shade, rounding);
                list_.AddRectFilled(im(*pixel - half), im(*pixel + half), IM_COL32_WHITE, rounding);
            }
        }
    }

    /// A light's reach, the way that something faces, or a box's size.
    void mark_details(const Plan& plan, PartRef part) {
        const PartFootprint shape = footprint(plan, part);
        const Rectangle box = shape.bounds();
        const std::vector<DragHandle> handles = handles_of(plan, part, state_.preview.bounds());
        if (part.kind == PartKind::light) {
            const LevelLight& light = plan.lights[part.index];
            ring({box.centre(), 0.0F}, light.range, faded(colour_of(PartKind::light), 0.5F), 1.0F);
            line(light.position, {box.centre(), 0.0F}, faded(accent_colour, 0.6F), 1.0F);
        } else if (handles.size() == 1) {
            line({box.centre(), 0.0F}, {handles[0].place, 0.0F}, accent_colour, 1.5F);
        } else if (!handles.empty()) {
            mark_size(shape);
        }
    }

    /// Of a box, or of a line's last stretch.
    void mark_size(const PartFootprint& shape) {
        const Rectangle box = shape.bounds();
        const glm::vec2 size = glm::round(100.0F * box.size()) / 100.0F;
        const glm::vec2 from = shape.points[shape.points.size() - 2];
        const glm::vec2 to = shape.points.back();
        const glm::vec2 place = shape.closed ? glm::vec2(box.centre().x, box.low.y) : 0.5F * (from + to);
        if (const std::optional<glm::vec2> pixel = visible_pixel({place, 0.0F})) {
            caption(*pixel + glm::vec2(0.0F, dp(10.0F)),
                    shape.closed ? fmt::format("{:g} × {:g} m", size.x, size.y)
                                 : fmt::format("{:.1f} m", glm::distance(from, to)),
                    IM_COL32_WHITE);
        }
    }

    void mark_ghost(PartRef part) {
        const PartFootprint shape = footprint(state_.ghost, part);
        if (shape.points.size() == 1) {
            mark(state_.ghost, part);
        } else if (shape.closed) {
            fill(shape, faded(accent_colour, 0.18F));
        }
        outline(shape, accent_colour, 2.0F);
        if (part.kind == PartKind::wall && state_.ghost.walls[part.index].ramp) {
            mark_wall(state_.ghost, part);
        }
        mark_details(state_.ghost, part);
    }

    const EditorState& state_;
    const Plan& plan_;
};

}  // namespace

void draw_overlay(const EditorState& state) {
    Overlay(state).draw();
}

std::vector<DragHandle> selection_handles(const EditorState& state) {
    const Selection& selection = state.document.selection;
    if (state.tool != Tool::select || selection.size() != 1) {
        return {};
    }
    // On something only a few pixels across, they would leave nothing to drag it by.
    const glm::vec2 size = bounds_of(state.plan(), selection, state.preview.bounds()).size();
    std::vector<DragHandle> handles = handles_of(state.plan(), *selection.begin(), state.preview.bounds());
    const float least = dp(handles.size() == 1 ? 8.0F : 30.0F) * state.camera.pixel();
    return std::max(size.x, size.y) < least ? std::vector<DragHandle>() : handles;
}

}  // namespace shamble::editor
