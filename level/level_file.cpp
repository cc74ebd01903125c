#include "level/level_file.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <variant>

#include "core/error.hpp"
#include "core/file.hpp"
#include "core/progress.hpp"
#include "core/system.hpp"
#include "core/text.hpp"
#include "core/trace.hpp"
#include "level/city.hpp"
#include "level/floor_plan.hpp"
#include "level/grid_map.hpp"
#include "level/osm/readers.hpp"
#include "level/osm/town.hpp"
#include "level/plan/plan_file.hpp"

namespace shamble {
namespace {

/// The largest grid, as text in UTF-16, with room to spare.
constexpr std::size_t most_level_bytes = 160 * mebibyte;

/// A shipped level that is a generated city.
struct ShippedCity {
    std::string_view name;
    std::uint64_t seed;
    int side;  ///< metres
};

constexpr std::array<ShippedCity, 2> shipped_cities{{{"city", 1, city_side}, {"town", 7, 448}}};

std::filesystem::path shipped_level_folder() {
    return asset_folder() / "levels";
}

std::filesystem::path level_path(const std::string& name_or_path) {
    if (name_or_path.find_first_of("/.") != std::string::npos) {
        return name_or_path;
    }
    const std::vector<std::string> names = shipped_level_names();
    if (std::ranges::binary_search(names, lower_case(name_or_path))) {
        return shipped_level_folder() / (lower_case(name_or_path) + ".json");
    }
    if (std::error_code ignored; !std::filesystem::exists(name_or_path, ignored)) {
        throw InputError("{} is neither a file nor a shipped level ({})", in_quotes(name_or_path),
                         fmt::join(names, ", "));
    }
    return name_or_path;
}

/// What a file holds: Shamble's own plan, a grid of cells, or a part of the world.
using Content = std::variant<Plan, Level, osm::Extract>;

/// Files that users take for levels, each by how it starts.
void refuse_known_strangers(std::string_view bytes, std::string_view name) {
    constexpr std::string_view unpack = "this file is compressed; unpack it, or download the .osm.pbf";
    constexpr std::array<std::pair<std::string_view, std::string_view>, 4> strangers{
        {{"\xFF\xD8\xFF", "this is a JPEG image; save the floor plan as a PNG"},
         {"BZh", unpack},
         {"\x1F\x8B", unpack},
         {"PK\x03\x04", unpack}}};
    for (const auto& [start, cause] : strangers) {
        if (bytes.starts_with(start)) {
            throw InputError("{}: {}", name, cause);
        }
    }
}

Content decode_json(std::string_view text, std::string_view name, std::vector<Problem>& warnings) {
    const auto mentions = [text](std::string_view words) {
        return text.find(words) != std::string_view::npos;
    };
    if (!mentions(fmt::format("\"{}\"", level_format_name)) || lower_case(name).ends_with(".geojson")) {
        if (osm::looks_like_geojson(text)) {
            return osm::decode_geojson(text, name);
        }
        if (mentions(R"("elements")") && mentions(R"("generator")")) {
            throw InputError(
                "{}: this is OpenStreetMap's own JSON; export it as GeoJSON, or ask Overpass for [out:xml]",
                name);
        }
    }
    return decode_plan(text, name, &warnings);
}

Content decode_by_format(std::string_view bytes, std::string_view name, float cell_size,
                         std::vector<Problem>& warnings) {
    if (bytes.starts_with(png_signature.substr(0, 4))) {
        Level level = decode_floor_plan(bytes, name, cell_size);
        if (std::ranges::count(level.walls, 0) == std::ssize(level.walls)) {
            warnings.push_back({.list = "level",
                                .cause = "the plan has no walls: no pixel is darker than mid grey",
                                .fatal = false});
        }
        return level;
    }
    if (osm::looks_like_pbf(bytes)) {
        return osm::decode_pbf(bytes, name);
    }
    refuse_known_strangers(bytes, name);
    const std::string text = decode_text(bytes);
    const std::string extension = lower_case(std::filesystem::path(name).extension().string());
    const std::string_view start = trimmed(text);
    if (start.starts_with('<') && osm::looks_like_xml(start)) {
        return osm::decode_xml(text, name);
    }
    if (looks_like_grid_map(text) && !start.starts_with('{')) {
        return decode_grid_map(text, name, cell_size);
    }
    if (start.starts_with('{') || start.starts_with("//") || start.starts_with("/*") ||
        extension == ".json") {
        return decode_json(text, name, warnings);
    }
    if (extension == ".map") {
        return decode_grid_map(text, name, cell_size);
    }
    if (extension == ".osm" || extension == ".pbf") {
        throw InputError(
            "{}: it holds no OpenStreetMap data, so the download may have failed. It starts with {}", name,
            in_quotes(start));
    }
    throw InputError(
        "{}: not a level: expected Shamble's JSON, a Moving AI map, a PNG floor plan or an OpenStreetMap "
        "extract",
        name);
}

void refuse_crop(const ImportOptions& options, std::string_view name) {
    if (options.crop != osm::Crop()) {
        throw InputError("{}: --centre and --side crop an OpenStreetMap extract, and this is none", name);
    }
}

Content read_content(const std::filesystem::path& path, const ImportOptions& options,
                     std::vector<Problem>& warnings) {
    if (osm::is_regional(path)) {
        ProgressBar bar("Reading " + path.filename().string());
        return osm::read_region(
            path, options.crop,
            options.progress ? options.progress : [&bar](double done) { bar.show(done); });
    }
    Content content =
        decode_by_format(read_file(path, most_level_bytes), path.string(), options.cell_size, warnings);
    if (!std::holds_alternative<osm::Extract>(content)) {
        refuse_crop(options, path.string());
    }
    return content;
}

/// Replaces an extract with its plan. Returns whether it was one.
bool build_town(Content& content, std::string_view file_name, const ImportOptions& options,
                std::vector<Problem>& warnings) {
    const auto* const extract = std::get_if<osm::Extract>(&content);
    if (extract == nullptr) {
        return false;
    }
    try {
        Plan plan = osm::plan_of_town(*extract, options.crop, options.cell_size, warnings);
        const std::filesystem::path stem = std::filesystem::path(file_name).stem();
        plan.properties.name =
            as_utf8((lower_case(stem.extension().string()) == ".osm" ? stem.stem() : stem).string());
        content = std::move(plan);
    } catch (const InputError& error) {
        throw InputError("{}: {}", file_name, error.what());
    }
    return true;
}

Level named_after(std::string_view file_name, Level level) {
    if (level.name.empty()) {
        level.name = as_utf8(std::filesystem::path(file_name).stem().string());
    }
    return level;
}

Level build_level_of_file(const Plan& plan, std::string_view file_name) {
    try {
        return build_level(plan);
    } catch (const InputError& error) {
        throw InputError("{}: {}", file_name, error.what());
    }
}

/// Refuses the faults with which no mode could start.
Level playable_level(const Plan& plan, std::string_view file_name) {
    Level level = build_level_of_file(plan, file_name);
    for (std::size_t index = 0; index < plan.story.spawn_areas.size(); ++index) {
        if (plan.clipped(plan.story.spawn_areas[index].box).empty()) {
            throw InputError("{}: spawn_areas[{}]: the area covers nothing of the level", file_name, index);
        }
    }
    for (const auto& [key, place] :
         {std::pair("rescue", plan.rescue), std::pair("player_start", plan.player_start)}) {
        if (const std::optional<std::string> fault = place ? level.why_not_open(*place) : std::nullopt) {
            throw InputError("{}: {}: {}", file_name, key, *fault);
        }
    }
    if (level.why_not_open(level.player_start)) {
        throw InputError("{}: the level is all wall: it has no open ground", file_name);
    }
    return level;
}

std::optional<Level> shipped_city(std::string_view name, const ImportOptions& options) {
    for (const ShippedCity& city : shipped_cities) {
        if (city.name == lower_case(name)) {
            refuse_crop(options, name);
            Level level = generate_city(city.seed, city.side);
            level.name = city.name;
            return level;
        }
    }
    return std::nullopt;
}

Level level_of(Content content, std::string_view file_name, const ImportOptions& options,
               std::vector<Problem>& warnings) {
    build_town(content, file_name, options, warnings);
    const Plan* const plan = std::get_if<Plan>(&content);
    return named_after(
        file_name, plan != nullptr ? playable_level(*plan, file_name) : std::get<Level>(std::move(content)));
}

}  // namespace

Level load_level(const std::string& name_or_path, float cell_size) {
    std::vector<std::string> unasked;
    return load_level(name_or_path, {cell_size}, unasked);
}

Level load_level(const std::string& name_or_path, const ImportOptions& options,
                 std::vector<std::string>& warnings) {
    const trace::Scope scope("load level");
    if (std::optional<Level> city = shipped_city(name_or_path, options)) {
        return std::move(*city);
    }
    const std::filesystem::path path = level_path(name_or_path);
    std::vector<Problem> found;
    Level level = level_of(read_content(path, options, found), path.string(), options, found);
    for (const Problem& warning : found) {
        warnings.push_back(fmt::format("{}: {}{}", path.string(),
                                       warning.list == "level" ? "" : warning.path() + ": ", warning.cause));
    }
    level.folder = path.parent_path().string();
    return level;
}

LoadedPlan load_plan(const std::string& name_or_path, const ImportOptions& options) {
    using enum LoadedPlan::Origin;
    if (const std::optional<Level> city = shipped_city(name_or_path, options)) {
        return {plan_of(*city), shipped};
    }
    const std::filesystem::path path = level_path(name_or_path);
    LoadedPlan loaded{.origin = path == name_or_path ? own_format : shipped,
                      .folder = path.parent_path().string()};
    Content content = read_content(path, options, loaded.warnings);
    if (build_town(content, path.string(), options, loaded.warnings)) {
        loaded.origin = imported;
    }
    if (Level* const level = std::get_if<Level>(&content)) {
        loaded.plan = plan_of(named_after(path.string(), std::move(*level)));
        loaded.origin = imported;
    } else {
        loaded.plan = std::get<Plan>(std::move(content));
        build_level_of_file(loaded.plan, path.string());  // It may be past the limits.
    }
    return loaded;
}

Level decode_level(std::string_view bytes, std::string_view file_name, float cell_size) {
    std::vector<Problem> unasked;
    return level_of(decode_by_format(bytes, file_name, cell_size, unasked), file_name, {cell_size}, unasked);
}

std::vector<std::string> shipped_level_names() {
    std::vector<std::string> names;
    std::ranges::transform(shipped_cities, std::back_inserter(names),
                           [](const ShippedCity& city) { return std::string(city.name); });
    std::error_code no_folder;
    for (const auto& entry : std::filesystem::directory_iterator(shipped_level_folder(), no_folder)) {
        if (entry.path().extension() == ".json") {
            names.push_back(entry.path().stem().string());
        }
    }
    std::ranges::sort(names);
    return names;
}

}  // namespace shamble
