#pragma once

#include <optional>
#include <string>

#include "game/ui/time_graphs.hpp"
#include "game/view/camera_rig.hpp"
#include "gpu/pass_timer.hpp"
#include "render/frame.hpp"

namespace shamble::ui {

/// The developer's view of the sandbox: counts, live settings and each pass's time.
class SandboxPanel {
public:
    struct Readings {
        std::uint32_t alive = 0;
        render::DrawnCounts drawn;
        const gpu::PassTimer& timer;
    };

    void set_zombies(std::uint32_t zombies) { wanted_ = static_cast<int>(zombies); }

    /// Edits the settings in `look`, whose camera is the current one. Returns a number of zombies if the
    /// user asks for a new horde.
    std::optional<std::uint32_t> show(const Readings& readings, render::Frame& look, view::CameraMode& camera,
                                      render::QualityLevel& quality, bool& is_open);

    /// Why the last horde that was asked for could not be made.
    std::string problem;

private:
    int wanted_ = 0;
    TimeGraphs graphs_;
};

}  // namespace shamble::ui
