#pragma once

#include <deque>

#include "editor/model/change.hpp"
#include "editor/model/part.hpp"

namespace shamble::editor {

inline constexpr std::size_t most_undo_steps = 2000;

/// A plan with its history. All that is changed between two commits is one step, so an action needs no code
/// of its own to be undone.
class Document {
public:
    explicit Document(Plan plan = {});

    const Plan& plan() const { return plan_; }
    /// The plan, to be changed at once. The first call since a commit names the step.
    Plan& change(std::string_view action);
    /// Like `change`, after dropping all since the last commit: a drag starts again from where it began.
    Plan& change_afresh(std::string_view action);
    void commit();
    void cancel();
    bool changing() const { return action_.has_value(); }

    /// Each also brings back the selection of that time.
    void undo();
    void redo();
    /// Nothing if there is no such step.
    std::optional<std::string> action_to_undo() const;
    std::optional<std::string> action_to_redo() const;

    bool unsaved() const { return changing() || state() != saved_state_; }
    void mark_saved();
    void mark_unsaved() { saved_state_.reset(); }

    /// No two states of the plan have the same, even in different documents.
    std::uint64_t revision() const { return revision_; }

    Selection selection;

private:
    struct UndoStep {
        std::string action;
        Change change;
        Selection selected_before;
        Selection selected_after;
        std::uint64_t state = 0;  ///< the one that it leads to
    };

    std::uint64_t state() const { return done_ == 0 ? first_state_ : steps_[done_ - 1].state; }

    Plan plan_;
    Plan committed_;
    std::optional<std::string> action_;
    Selection selected_before_;
    std::deque<UndoStep> steps_;
    std::size_t done_ = 0;
    std::uint64_t revision_;
    std::uint64_t first_state_ = 0;
    std::optional<std::uint64_t> saved_state_ = 0;
};

}  // namespace shamble::editor
