#include "scenes/fill.hpp"

#include <algorithm>
#include <cmath>

#include "content/regions.hpp"
#include "core/error.hpp"
#include "core/random.hpp"
#include "sim/definition.hpp"
#include "sim/nodes.hpp"

namespace shamble::scenes {
namespace {

/// Metres kept beyond touching, against the rounding of coordinates in the largest world.
constexpr float fill_slack = 0.002F;
constexpr float straggler_spacing = 1.9F;  ///< metres

/// `count` zombies, from `first` eastwards.
struct FillRow {
    glm::vec2 first;
    std::int64_t count;
};

std::vector<Regions::Run> overlaps(std::span<const Regions::Run> left, std::span<const Regions::Run> right) {
    std::vector<Regions::Run> both;
    while (!left.empty() && !right.empty()) {
        const Regions::Run run{std::max(left[0].begin, right[0].begin), std::min(left[0].end, right[0].end)};
        if (run.begin < run.end) {
            both.push_back(run);
        }
        auto& ending = left[0].end < right[0].end ? left : right;
        ending = ending.subspan(1);
    }
    return both;
}

std::uint64_t zombies_in(const std::vector<FillRow>& rows) {
    std::uint64_t count = 0;
    for (const FillRow& row : rows) {
        count += row.count;
    }
    return count;
}

/// A value for which `enough` holds, as near to `lacking` as `rounds` halvings get.
template <typename Enough>
float bisect(float lacking, float ample, int rounds, const Enough& enough) {
    for (int round = 0; round < rounds; ++round) {
        const float middle = 0.5F * (lacking + ample);
        (enough(middle) ? ample : lacking) = middle;
    }
    return ample;
}

class Filler {
public:
    Filler(const Level& level, const FillDefinition& definition)
        : level_(level),
          definition_(definition),
          body_radius_(sim::CrowdDefinition().tuning.steering.radius),
          nodes_(level.cell_size, body_radius_),
          ground_(spawn_ground(level, nodes_, definition.barriers)) {}

    float everywhere() const { return glm::length(level_.size()) + definition_.clear_radius; }
    float tightest_spacing() const { return 2.0F * body_radius_ + fill_slack; }
    float jitter_at(float spacing) const { return 0.5F * (spacing - tightest_spacing()); }

    /// All the rows that the ground holds.
    std::vector<FillRow> rows_at(float spacing) const {
        const float margin = nodes_.clearance + jitter_at(spacing) + 0.5F * fill_slack;
        std::vector<FillRow> rows;
        Random random(definition_.seed);
        for (int line = 0; line < static_cast<int>(level_.size().y / spacing) + 1; ++line) {
            const float y = nodes_.offset + margin + static_cast<float>(line) * spacing;
            float free_from = 0.0F;
            for (const Regions::Run& run : runs_between(y - margin + 0.25F * fill_slack, y + margin)) {
                const float west = std::max(nodes_.point_at(glm::vec2(run.begin)).x + margin, free_from);
                const float length = nodes_.point_at(glm::vec2(run.end)).x - margin - west;
                const float gaps = std::floor(length / spacing);
                if (gaps >= 0.0F) {
                    // Rows start unevenly, so that they form no columns.
                    const float x = west + random.between(0.0F, length - gaps * spacing);
                    rows.push_back({{x, y}, static_cast<std::int64_t>(gaps) + 1});
                    free_from = x + (gaps + 1.0F) * spacing;
                }
            }
        }
        return rows;
    }

    /// The parts of rows that lie between `inner` and `outer` metres from the player.
    std::vector<FillRow> within(const std::vector<FillRow>& rows, float spacing, float inner,
                                float outer) const {
        std::vector<FillRow> parts;
        for (const FillRow& row : rows) {
            const glm::vec2 to_player = level_.player_start - row.first;
            const auto number_on_circle = [&](float circle, float side) {
                const float half_chord =
                    std::sqrt(std::max(circle * circle - to_player.y * to_player.y, 0.0F));
                const auto number =
                    static_cast<std::int64_t>(std::ceil((to_player.x + side * half_chord) / spacing));
                return std::clamp<std::int64_t>(number, 0, row.count);
            };
            const auto add = [&](std::int64_t begin, std::int64_t end) {
                if (begin < end) {
                    parts.push_back(
                        {row.first + glm::vec2(static_cast<float>(begin) * spacing, 0.0F), end - begin});
                }
            };
            add(number_on_circle(outer, -1.0F), number_on_circle(inner, -1.0F));
            add(number_on_circle(inner, 1.0F), number_on_circle(outer, 1.0F));
        }
        return parts;
    }

    /// Adds `count` zombies from `inner` metres outwards, and returns how far they reach if they fit.
    std::optional<float> fill_ring(float inner, float spacing, std::uint64_t count,
                                   std::vector<sim::Spawn>& spawns) const {
        const std::vector<FillRow> rows = rows_at(spacing);
        const auto holds_all = [&](float outer) {
            return zombies_in(within(rows, spacing, inner, outer)) >= count;
        };
        if (!holds_all(everywhere())) {
            return std::nullopt;
        }
        const float outer = bisect(inner, everywhere(), 22, holds_all);
        for (const FillRow& row : within(rows, spacing, inner, outer)) {
            const auto in_row = static_cast<std::uint32_t>(std::min<std::uint64_t>(row.count, count));
            count -= in_row;
            const glm::vec2 corner = row.first - 0.5F * spacing;
            if (in_row > 0) {
                spawns.push_back({.area = {corner, corner + glm::vec2(in_row, 1.0F) * spacing},
                                  .count = in_row,
                                  .columns = in_row,
                                  .jitter = jitter_at(spacing)});
            }
        }
        return outer;
    }

private:
    std::vector<Regions::Run> runs_between(float south, float north) const {
        const int first = static_cast<int>(nodes_.coordinates_of(glm::vec2(south)).y);
        const int last = static_cast<int>(nodes_.coordinates_of(glm::vec2(north)).y);
        std::vector<Regions::Run> runs{{0, static_cast<std::uint16_t>(level_.cells.x)}};
        for (int row = first; row <= last; ++row) {
            runs =
                row < level_.cells.y ? overlaps(runs, ground_.runs_of_row(row)) : std::vector<Regions::Run>();
        }
        return runs;
    }

    const Level& level_;
    FillDefinition definition_;
    float body_radius_;
    sim::Nodes nodes_;
    Regions ground_;
};

std::vector<sim::Spawn> fill_streets(const Level& level, const FillDefinition& definition) {
    const Filler filler(level, definition);
    const auto room_at = [&](float spacing) {
        return zombies_in(
            filler.within(filler.rows_at(spacing), spacing, definition.clear_radius, filler.everywhere()));
    };
    const auto fits = [&](float spacing) { return room_at(spacing) >= definition.count; };

    float spacing = 1.0F / std::sqrt(definition.density);
    if (definition.count > sim::most_zombies || !fits(spacing)) {
        const std::uint64_t room =
            std::min<std::uint64_t>(room_at(filler.tightest_spacing()), sim::most_zombies);
        if (const std::optional<std::string> fault =
                room == 0 ? why_no_horde(level, definition.barriers) : std::nullopt) {
            throw InputError("{}: {}", level.name, *fault);
        }
        if (room < definition.count) {
            throw InputError("{}: {} zombies don't fit; the level holds at most {}", level.name,
                             definition.count, room);
        }
        spacing = bisect(spacing, filler.tightest_spacing(), 8, fits);
    }

    std::vector<sim::Spawn> spawns;
    const auto stragglers =
        static_cast<std::uint64_t>(definition.stragglers * static_cast<double>(definition.count));
    const float pack_edge =
        *filler.fill_ring(definition.clear_radius, spacing, definition.count - stragglers, spawns);
    if (stragglers > 0 &&
        !filler.fill_ring(pack_edge + straggler_spacing, straggler_spacing, stragglers, spawns)) {
        spawns.clear();
        filler.fill_ring(definition.clear_radius, spacing, definition.count, spawns);
    }
    return spawns;
}

}  // namespace

std::optional<std::string> why_no_horde(const Level& level, Barriers barriers) {
    const sim::Nodes nodes(level.cell_size, sim::CrowdDefinition().tuning.steering.radius);
    if (spawn_ground(level, nodes, barriers).size() > 0) {
        return std::nullopt;
    }
    return fmt::format("no spawn area leads to the player at ({:g}, {:g})", level.player_start.x,
                       level.player_start.y);
}

Scene besieged(Level level, const FillDefinition& definition) {
    Scene scene{.definition = {.seed = definition.seed, .horde = fill_streets(level, definition)},
                .player = level.player_start};
    scene.definition.capacity = static_cast<std::uint32_t>(definition.count);
    scene.horde.include(scene.player);
    for (const sim::Spawn& spawn : scene.definition.horde) {
        scene.horde.include(spawn.area.low);
        scene.horde.include(spawn.area.high);
    }
    scene.level = std::move(level);
    return scene;
}

}  // namespace shamble::scenes
