#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "game/modes/modes.hpp"
#include "game/rules/bot/defender.hpp"
#include "game/view/camera_rig.hpp"
#include "gpu/device.hpp"
#include "level/osm/extract.hpp"
#include "render/frame.hpp"

namespace shamble::game {

/// The command line. What is absent comes from the settings, or suits the mode and the device.
struct Options {
    const modes::Mode* mode = nullptr;
    std::optional<rules::Difficulty> difficulty;
    std::optional<std::string> edit;  ///< empty for a new level
    std::optional<std::string> level;
    float cell_size = 1.0F;
    osm::Crop crop;
    /// That level as it was read, if it is a real town. Reading it again could take a minute.
    std::shared_ptr<const Level> town;
    std::optional<std::uint32_t> zombies;
    std::uint32_t civilians = 0;
    std::optional<std::uint64_t> seed;
    std::optional<std::uint64_t> objective;
    bool resume = false;
    std::vector<std::string> characters;

    glm::ivec2 size{1280, 720};
    std::optional<render::QualityLevel> quality;
    view::CameraMode camera = view::CameraMode::third;
    std::optional<glm::vec3> eye;
    std::optional<glm::vec3> look_at;
    render::CrowdDraw crowd_draw = render::CrowdDraw::automatic;
    render::Channel channel = render::Channel::lit;
    std::optional<float> hour;
    bool no_hud = false;

    bool headless = false;
    bool autoplay = false;
    rules::BotStyle bot = rules::BotStyle::full;
    bool json = false;
    std::optional<std::uint64_t> ticks;
    std::optional<std::filesystem::path> record;
    std::optional<std::filesystem::path> replay;
    std::optional<std::filesystem::path> save;
    std::optional<std::filesystem::path> load;
    std::optional<std::filesystem::path> screenshot;

    std::optional<std::filesystem::path> video;
    std::uint64_t video_from = 0;  ///< the ticks that run unfilmed
    int fps = 30;
    std::optional<glm::vec3> end_eye;
    std::optional<glm::vec3> end_look_at;

    gpu::DeviceOptions device;
};

/// Throws InputError for flags that can't go together, and for outputs that can't be written.
void check_options(const Options& options);

}  // namespace shamble::game
