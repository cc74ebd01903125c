#pragma once

#include "editor/bench.hpp"

namespace shamble::editor {

/// Keeps the bench's picture, horde and problems in step with its plan, with no more work than that takes.
class Painter {
public:
    /// By default one that suits the device.
    explicit Painter(std::optional<render::QualityLevel> quality) : quality_(quality) {}

    /// `seconds` have passed since the last frame. A software renderer `may_draft` while things move.
    void paint(Bench& bench, float seconds, bool may_draft);
    /// Whether the full picture is still to come.
    bool drafting() const { return drafting_; }

private:
    void follow_models(Bench& bench);
    void follow_plan(Bench& bench);
    void follow_horde(Bench& bench, float seconds);

    std::optional<render::QualityLevel> quality_;
    // The revisions of the plan that each was made from.
    std::uint64_t world_revision_ = 0;
    std::uint64_t scenery_revision_ = 0;
    std::uint64_t horde_revision_ = 0;
    double world_seconds_ = 0.0;  ///< that the walls last took to build
    glm::vec2 default_start_{0.0F};
    Eye last_eye_;
    double moved_time_ = 0.0;
    bool drafting_ = false;
};

}  // namespace shamble::editor
