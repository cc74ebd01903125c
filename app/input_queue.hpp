#pragma once

#include <deque>

#include "app/input.hpp"

struct ImGuiIO;

namespace shamble::app {

/// ImGui 1.86 looks at the devices once a frame, so in a slow frame it misses a quick drag, or takes a click
/// to be where the pointer went afterwards. This gives it one press or release a frame.
class InputQueue {
public:
    struct Event {
        enum class Kind : std::uint8_t { move, scroll, press, release, character, close };

        Kind kind = Kind::move;
        int code = 0;            ///< as in Input::Buttons, or a code point
        glm::vec2 amount{0.0F};  ///< the pointer's position, or the wheel's turn
    };

    void push(const Event& event) { events_.push_back(event); }
    bool empty() const { return events_.empty(); }
    /// Whether a request to close the window is still waiting for its turn.
    bool holds_close() const;
    bool pending() const { return !events_.empty() || frames_to_settle_ > 0; }

    /// Replaces all the input of the next frame.
    void feed(ImGuiIO& io);

private:
    /// Whether the event is part of typing, of which a frame can take any amount.
    bool is_typing(const Event& event, const ImGuiIO& io) const;
    void take_events(ImGuiIO& io);

    std::deque<Event> events_;
    Input::Buttons down_;
    glm::vec2 pointer_{0.0F};
    float wheel_ = 0.0F;
    int frames_to_settle_ = 0;
};

}  // namespace shamble::app
