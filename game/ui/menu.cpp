#include "game/ui/menu.hpp"

#include <algorithm>
#include <cmath>

namespace shamble::ui {
namespace {

constexpr float item_padding = 16.0F;
constexpr float value_width = 190.0F;

}  // namespace

MenuColumn::MenuColumn(Canvas& canvas, const input::MenuInput& input, int& selected, glm::vec2 corner,
                       glm::vec2 item_size)
    : canvas_(canvas),
      input_(input),
      selected_(selected),
      pen_(corner),
      item_size_(item_size),
      type_(item_size.y < 30.0F ? TextStyle::note : TextStyle::body) {}

MenuColumn::~MenuColumn() {
    selected_ = count_ > 0 ? (selected_ + input_.step.y + count_) % count_ : 0;
}

MenuColumn::Item MenuColumn::add(std::string_view label) {
    const glm::vec2 within = canvas_.pointer() - pen_;
    const bool hovered =
        within.x >= 0.0F && within.y >= 0.0F && within.x < item_size_.x && within.y < item_size_.y;
    if (hovered && (input_.pointer_moved || input_.click)) {
        selected_ = count_;
    }
    const bool selected = selected_ == count_++;
    if (selected) {
        canvas_.gradient(pen_, item_size_, faded(palette::amber, 0.3F), faded(palette::amber, 0.06F));
        canvas_.box(pen_, {4.0F, item_size_.y}, palette::amber);
    }
    const glm::vec2 middle = next_middle();
    const Colour colour = selected ? palette::bone : palette::ash;
    canvas_.text(middle + glm::vec2(item_padding, 0.0F), label, type_, colour);
    pen_.y += item_size_.y;
    return {middle + glm::vec2(item_size_.x - item_padding, 0.0F), selected, hovered, colour};
}

bool MenuColumn::button(std::string_view label, std::string_view value) {
    const Item item = add(label);
    canvas_.text(item.right_end, value, type_, palette::amber, align::right);
    const bool chosen = (item.hovered && input_.click) || (item.selected && input_.accept && !input_.click);
    acted_ = acted_ || chosen;
    return chosen;
}

int MenuColumn::chooser(std::string_view label, std::string_view value) {
    const Item item = add(label);
    const glm::vec2 middle = item.right_end - glm::vec2(0.5F * value_width, 0.0F);
    canvas_.text(middle, value, type_, palette::amber, align::centre);
    for (const float side : {-1.0F, 1.0F}) {
        const glm::vec2 tip = middle + glm::vec2(0.5F * side * value_width, 0.0F);
        canvas_.polygon(
            std::array{tip, tip + side * glm::vec2(-8.0F, 6.0F), tip + side * glm::vec2(-8.0F, -6.0F)},
            item.colour);
    }
    int step = item.selected ? input_.step.x + (input_.accept ? 1 : 0) : 0;
    if (item.hovered && input_.click) {
        step = std::abs(canvas_.pointer().x - (middle.x - 0.5F * value_width)) < 40.0F ? -1 : 1;
    }
    acted_ = acted_ || step != 0;
    return step;
}

void MenuColumn::toggle(std::string_view label, bool& value) {
    value = value != (chooser(label, value ? "On" : "Off") != 0);
}

void MenuColumn::slider(std::string_view label, std::string_view shown, float& value, float least, float most,
                        float step) {
    const Item item = add(label);
    const glm::vec2 start = item.right_end - glm::vec2(value_width, 0.0F);
    const float share = (value - least) / (most - least);
    canvas_.bar(start - glm::vec2(0.0F, 2.0F), {value_width, 4.0F}, share, palette::amber);
    canvas_.disc(start + glm::vec2(share * value_width, 0.0F), 7.0F, item.colour);
    canvas_.text(start - glm::vec2(item_padding, 0.0F), shown, TextStyle::note, palette::amber, align::right);

    float wanted = value + (item.selected ? static_cast<float>(input_.step.x) * step : 0.0F);
    if (item.hovered && input_.dragging && canvas_.pointer().x > start.x - item_padding) {
        wanted = least + (most - least) * (canvas_.pointer().x - start.x) / value_width;
    }
    if (wanted != value) {
        wanted = std::clamp(step * std::round(wanted / step), least, most);
        acted_ = acted_ || wanted != value;
        value = wanted;
    }
}

}  // namespace shamble::ui
