#pragma once

#include <deque>
#include <functional>
#include <string>
#include <vector>

namespace shamble::editor {

/// Modal windows, shown one after another. Escape closes any of them.
class Dialogs {
public:
    struct Answer {
        const char* label;
        std::function<void()> act;  ///< may be empty
    };

    /// `body` lays it out in each frame, and returns true when it is done.
    void open(const char* title, std::function<bool()> body, float width_in_ems = 28.0F);
    /// Enter gives the first answer.
    void ask(const char* title, std::string text, std::vector<Answer> answers);
    void tell(const char* title, std::string text);
    /// Runs `work`, and if the input or the device is at fault, tells why and returns false.
    bool attempt(const char* title, const std::function<void()>& work);

    /// Closes those that are open, as Escape would.
    void dismiss() { dismissed_ = waiting_.size(); }

    void show();
    bool showing() const { return !waiting_.empty(); }

private:
    struct Dialog {
        const char* title;
        std::function<bool()> body;
        float width;
    };

    std::deque<Dialog> waiting_;
    std::size_t dismissed_ = 0;
};

/// A row of buttons, of which Enter presses the first. Does what the chosen one says, and returns whether any
/// was.
bool show_answers(const std::vector<Dialogs::Answer>& answers);

}  // namespace shamble::editor
