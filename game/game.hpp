#pragma once

#include "game/prepared_run.hpp"
#include "game/rules/bot/bot.hpp"
#include "game/session.hpp"
#include "game/ui/hud.hpp"
#include "game/ui/offscreen.hpp"
#include "game/view/overhead_camera.hpp"
#include "game/view/world_view.hpp"

namespace shamble::game {

/// How the player sees a frame.
struct Viewpoint {
    glm::ivec2 size{1};  ///< pixels
    float tick_blend = 1.0F;
    float seconds = 0.0F;  ///< since the last frame
    input::Gaze gaze;      ///< a person's; the bot's and a replay's come from the run
    float field_of_view = glm::radians(60.0F);
    float shake = 1.0F;                     ///< as a share
    std::optional<rules::Placement> ghost;  ///< what a click would do
    std::optional<render::Camera> camera;   ///< in place of the run's own
    bool is_photo = false;                  ///< it is drawn at its whole size, whatever the render scale
};

/// A run and its picture, with or without a window. It needs a current OpenGL context.
class Game {
public:
    /// There is no run until `start`.
    Game(const Options& options, const render::Quality& quality);

    /// Ends the run and begins another. If that throws InputError or DeviceError, the old one goes on.
    void start(PreparedRun run);
    /// The same on the same level, as `repeated` says, and perhaps with another horde.
    void restart(std::optional<std::uint32_t> zombies = {});
    /// Returns the controls that it had. Throws InputError if a replay has gone astray.
    rules::Controls tick(const rules::Controls& of_person);
    /// Moves the camera on by a frame, as drawing one does.
    void aim(const Viewpoint& viewpoint);
    /// Draws a frame over the window.
    void present(const Viewpoint& viewpoint);
    /// Draws a frame for a file, with the HUD unless the options leave it out.
    Image picture(const Viewpoint& viewpoint, ui::Offscreen& offscreen);
    /// With the level's credit in its corner.
    Image credited(Image picture) const;
    /// Keeps the way of drawing the crowd that was chosen. It loads the characters again if their atlases are
    /// to change, and throws InputError or DeviceError, with nothing changed, if it can't.
    void set_quality(render::Quality quality);

    /// Since it started, or was loaded.
    std::uint64_t ticks_run() const { return world().tick - run_.setup.first_tick(); }
    /// Whether a replay has ended before its game did.
    bool replay_has_run_out() const;
    /// Whether --ticks have run, that of --replay has run out, or a headless run has stalled.
    bool out_of_ticks() const;
    /// Writes the recording, the screenshot and the JSON that the options ask for.
    void conclude(const Viewpoint& viewpoint);

    const PreparedRun& run() const { return run_; }
    const modes::Mode& mode() const { return *run_.setup.mode; }
    const Session& session() const { return *session_; }
    const rules::World& world() const { return session_->world(); }

    bool is_replay_from_menu() const { return run_.replay && run_.replay->is_from_menu; }
    bool played_by_person() const { return !bot_ && !run_.replay; }
    gpu::PassTimer& timer() { return timer_; }
    render::Renderer& renderer() { return view_->renderer(); }
    view::CameraRig& rig() { return rig_; }
    view::OverheadCamera& overhead() { return overhead_; }
    /// Whether the run has tools, and the player can still use them.
    bool allows_overhead() const;
    ui::Hud& hud() { return hud_; }
    /// The settings of the picture, and the last camera.
    render::Frame& look() { return look_; }

private:
    void finish_recording();
    render::Camera camera_for(const Viewpoint& viewpoint);
    render::Camera own_camera(const Viewpoint& viewpoint);
    void draw(const Viewpoint& viewpoint);

    const Options& options_;
    PreparedRun run_;
    gpu::PassTimer timer_;
    std::unique_ptr<view::WorldView> view_;
    bool view_has_level_ = false;
    std::unique_ptr<Session> session_;
    std::optional<rules::Bot> bot_;  ///< while it has the controls
    std::unique_ptr<Recorder> recorder_;
    bool has_recorded_ = false;  ///< only the first run is
    view::CameraRig rig_;
    view::OverheadCamera overhead_;
    input::Gaze followed_;            ///< smooths the bot's turns
    input::Gaze followed_before_;     ///< a tick ago, with its yaw within half a turn of that
    std::uint64_t last_headway_ = 0;  ///< the last tick in which an objective was met, or its clock ran
    ui::Hud hud_;
    render::Frame look_;
    std::optional<float> hour_;  ///< that its atmosphere was last set for
    std::uint64_t frames_ = 0;   ///< drawn in a window
};

}  // namespace shamble::game
