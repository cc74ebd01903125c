#pragma once

#include <map>
#include <optional>

#include "game/input/input_mapper.hpp"
#include "game/modes/modes.hpp"
#include "game/store/stored_file.hpp"
#include "render/quality.hpp"

namespace shamble::store {

inline constexpr std::array quality_names{"auto", "low", "medium", "high"};

struct PlayerSettings {
    input::Preferences input;
    float field_of_view = 60.0F;  ///< degrees, from bottom to top
    float volume = 0.8F;
    float screen_shake = 1.0F;
    bool full_screen = false;
    bool hints = true;
    render::QualityLevel quality = render::QualityLevel::automatic;
    rules::Difficulty difficulty = rules::Difficulty::normal;
    std::optional<std::uint32_t> zombies;  ///< by default a number that suits the device
    std::optional<float> render_scale;     ///< of the window's width and height; by default the quality's own

    bool operator==(const PlayerSettings&) const = default;
};

/// What a number among the settings may be, and by how much the menu moves it.
struct Range {
    float least = 0.0F;
    float most = 1.0F;
    float step = 0.1F;
};
inline constexpr Range sensitivity_range{0.2F, 4.0F, 0.1F};
inline constexpr Range field_of_view_range{45.0F, 100.0F, 5.0F};
inline constexpr Range render_scale_range{0.3F, 1.0F, 0.1F};
inline constexpr Range share_range{0.0F, 1.0F, 0.1F};

struct Score {
    std::uint64_t points = 0;
    std::uint64_t kills = 0;
    int wave = 0;
    int seconds = 0;
    bool won = false;
    rules::Difficulty difficulty = rules::Difficulty::normal;
    std::uint32_t zombies = 0;

    /// It has no points in a mode that gives none.
    static Score of(const rules::World& world, const modes::RunSetup& setup);
    bool operator==(const Score&) const = default;
};

inline constexpr std::size_t most_scores = 8;

/// The player's settings and best scores, and their files (docs/game.md).
class Profile {
public:
    Profile(const std::filesystem::path& config_folder, const std::filesystem::path& data_folder);

    /// Writes the settings if they have changed.
    void save_settings();
    /// Takes the settings as they are for the saved ones, so that a flag alone changes no file.
    void keep_unsaved() { saved_ = settings; }
    /// Returns its place among the best, from 0, if it has one; no points have none. The mode must give
    /// points.
    std::optional<std::size_t> add_score(const modes::Mode& mode, const Score& score);

    /// The best first.
    const std::vector<Score>& scores(const modes::Mode& mode) const { return tables_.at(&mode).scores; }

    PlayerSettings settings;
    std::vector<std::string> notices;  ///< of trouble with the files, for the player

private:
    struct ScoreTable {
        explicit ScoreTable(KeptFile kept) : file(std::move(kept)) {}

        KeptFile file;
        std::vector<Score> scores;
    };

    void load_scores(ScoreTable& table);

    KeptFile settings_file_;
    PlayerSettings saved_;
    std::map<const modes::Mode*, ScoreTable> tables_;
};

}  // namespace shamble::store
