#pragma once

#include "game/input/devices.hpp"
#include "game/ui/canvas.hpp"

namespace shamble::ui {

/// One frame of a column of items, for the mouse, the keys and a gamepad alike. Each call adds an item.
class MenuColumn {
public:
    /// `selected` is the caller's to keep from frame to frame.
    MenuColumn(Canvas& canvas, const input::MenuInput& input, int& selected, glm::vec2 corner,
               glm::vec2 item_size);
    /// Moves the selection.
    ~MenuColumn();
    MenuColumn(const MenuColumn&) = delete;
    MenuColumn& operator=(const MenuColumn&) = delete;

    /// Whether it was chosen. `value` shows at its right.
    bool button(std::string_view label, std::string_view value = {});
    /// -1 for the value before, 1 for the one after, otherwise 0.
    int chooser(std::string_view label, std::string_view value);
    void toggle(std::string_view label, bool& value);
    /// `shown` is the value as text.
    void slider(std::string_view label, std::string_view shown, float& value, float least, float most,
                float step);
    void gap() { pen_.y += 0.4F * item_size_.y; }
    /// The left end of the next item, half way up.
    glm::vec2 next_middle() const { return pen_ + glm::vec2(0.0F, 0.5F * item_size_.y); }

    /// Whether an item was chosen or a value changed.
    bool acted() const { return acted_; }

private:
    struct Item {
        glm::vec2 right_end;  ///< half way up
        bool selected = false;
        bool hovered = false;
        Colour colour;
    };
    Item add(std::string_view label);

    Canvas& canvas_;
    input::MenuInput input_;
    int& selected_;
    glm::vec2 pen_;
    glm::vec2 item_size_;
    TextStyle type_;
    int count_ = 0;
    bool acted_ = false;
};

}  // namespace shamble::ui
