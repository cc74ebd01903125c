#include "editor/model/document.hpp"

namespace shamble::editor {
namespace {

std::uint64_t next_revision() {
    static std::uint64_t last = 0;
    return ++last;
}

}  // namespace

Document::Document(Plan plan) : plan_(std::move(plan)), committed_(plan_), revision_(next_revision()) {}

Plan& Document::change(std::string_view action) {
    if (!action_) {
        action_ = action;
        selected_before_ = selection;
    }
    revision_ = next_revision();
    return plan_;
}

Plan& Document::change_afresh(std::string_view action) {
    cancel();
    return change(action);
}

void Document::commit() {
    if (!action_) {
        return;
    }
    if (Change made(committed_, plan_); !made.empty()) {
        made.redo(committed_);
        steps_.erase(steps_.begin() + static_cast<std::ptrdiff_t>(done_), steps_.end());
        steps_.push_back({*action_, std::move(made), selected_before_, selection, revision_});
        if (steps_.size() > most_undo_steps) {
            first_state_ = steps_.front().state;
            steps_.pop_front();
        }
        done_ = steps_.size();
    }
    action_.reset();
}

void Document::cancel() {
    if (std::exchange(action_, std::nullopt)) {
        Change(committed_, plan_).undo(plan_);
        selection = selected_before_;
        revision_ = next_revision();
    }
}

void Document::undo() {
    commit();
    if (done_ > 0) {
        const UndoStep& step = steps_[--done_];
        step.change.undo(plan_);
        step.change.undo(committed_);
        selection = step.selected_before;
        revision_ = next_revision();
    }
}

void Document::redo() {
    commit();
    if (done_ < steps_.size()) {
        const UndoStep& step = steps_[done_++];
        step.change.redo(plan_);
        step.change.redo(committed_);
        selection = step.selected_after;
        revision_ = next_revision();
    }
}

std::optional<std::string> Document::action_to_undo() const {
    return action_ || done_ == 0 ? action_ : steps_[done_ - 1].action;
}

std::optional<std::string> Document::action_to_redo() const {
    return done_ < steps_.size() ? std::optional(steps_[done_].action) : std::nullopt;
}

void Document::mark_saved() {
    commit();
    saved_state_ = state();
}

}  // namespace shamble::editor
