#pragma once

#include "editor/editor_state.hpp"

namespace shamble::editor {

/// Keeps the picture, the horde and the problems in step with the plan, with no more work than that takes.
class PreviewUpdater {
public:
    /// By default one that suits the device.
    explicit PreviewUpdater(std::optional<render::QualityLevel> quality) : quality_(quality) {}

    /// `seconds` have passed since the last frame. A software renderer `may_draft` while things move.
    void update(EditorState& state, float seconds, bool may_draft);
    /// Whether the full picture is still to come.
    bool drafting() const { return drafting_; }

private:
    void follow_models(EditorState& state);
    void follow_plan(EditorState& state);
    void follow_horde(EditorState& state, float seconds);

    std::optional<render::QualityLevel> quality_;
    // The revisions of the plan that each was made from.
    std::uint64_t world_revision_ = 0;
    std::uint64_t scenery_revision_ = 0;
    std::uint64_t breach_revision_ = 0;
    std::uint64_t horde_revision_ = 0;
    double world_seconds_ = 0.0;  ///< that the walls last took to build
    glm::vec2 default_start_{0.0F};
    EditorCamera last_camera_;
    double moved_time_ = 0.0;
    bool drafting_ = false;
};

}  // namespace shamble::editor
