#pragma once

#include <string>
#include <string_view>

#include "level/osm/extract.hpp"
#include "level/plan/problems.hpp"

namespace shamble {

inline constexpr std::string_view level_format_name = "shamble-level";

/// Shamble's own format (docs/levels.md), from decode_text's output. Throws an InputError that starts with
/// `name` and the line and column, or the path of the value. Faults of the design are for find_problems.
/// Each key that it ignores is added to `warnings`.
Plan decode_plan(std::string_view text, std::string_view name, std::vector<Problem>* warnings = nullptr);

/// Equal plans give equal text, with a part to a line and defaults left out. decode_plan gives the plan back.
/// It is of version 2 unless the plan needs a later one.
std::string encode_plan(const Plan& plan);

struct LoadedPlan {
    enum class Origin : std::uint8_t {
        own_format,  ///< a user's file, which a save may replace
        shipped,
        imported,  ///< a Moving AI map, a floor plan or an OpenStreetMap extract
    };

    Plan plan;
    Origin origin = Origin::own_format;
    std::string folder;             ///< as Level::folder
    std::vector<Problem> warnings;  ///< of what the file may have been meant to say, and doesn't
};

/// How a file of another format becomes a level.
struct ImportOptions {
    float cell_size = 1.0F;  ///< metres
    osm::Crop crop;          ///< only an extract may be given one
    osm::Progress progress;  ///< through a regional extract; by default a bar on standard error
};

/// Takes whatever load_level does. Throws InputError.
LoadedPlan load_plan(const std::string& name_or_path, const ImportOptions& options = {});

/// load_level, which also adds a message for each of LoadedPlan's warnings.
Level load_level(const std::string& name_or_path, const ImportOptions& options,
                 std::vector<std::string>& warnings);

}  // namespace shamble
