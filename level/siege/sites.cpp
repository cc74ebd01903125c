#include "level/siege/sites.hpp"

#include <algorithm>
#include <utility>

#include "content/regions.hpp"

namespace shamble {
namespace {

/// Metres, unless they are counts or shares.
struct SiteRules {
    float between_lines = 8.0F;  ///< at least, from face to face
    float least_inner = 24.0F;
    float most_of_level = 0.6F;  ///< of each side
    float lattice = 4.0F;
    float farthest = 240.0F;  ///< from the start
    float apart = 20.0F;
    std::size_t most_sites = 8;
    float longest_view = 300.0F;
};

constexpr SiteRules site_rules;

/// From 0 to 1: the share of a helipad's clearance that a cell has on the street.
float landing_room(const Level& level, glm::ivec2 cell) {
    const int most = cells_for(level, clear_round_helipad);
    const int stride = cells_for(level, 0.25F);
    for (int ring = 0; ring <= most; ring += stride) {
        for (const LineSide& side : sides_of({cell - ring, cell + ring + 1})) {
            for (int at = 0; at < side.length; at += stride) {
                if (!is_street(level, side.cell(at, 0))) {
                    return static_cast<float>(ring) / static_cast<float>(most + 1);
                }
            }
        }
    }
    return 1.0F;
}

float share_of_street(const Level& level, const Lot& lot) {
    constexpr int samples = 12;
    int open = 0;
    Lot{{0, 0}, {samples, samples}}.for_each([&](glm::ivec2 sample) {
        open += is_street(level, lot.low + lot.size() * (2 * sample + 1) / (2 * samples)) ? 1 : 0;
    });
    return static_cast<float>(open) / (samples * samples);
}

/// Grows as the area of the street that is seen over a quarter turn.
float view_from(const Level& level, glm::ivec2 cell, glm::vec2 outwards, int height) {
    const float stride = static_cast<float>(cells_for(level, 1.0F));
    const int strides = cells_for(level, site_rules.longest_view) / cells_for(level, 1.0F);
    float seen = 0.0F;
    for (int degrees = -45; degrees <= 45; degrees += 3) {
        const glm::vec2 step =
            stride * turned_by(outwards, direction_of_degrees(static_cast<float>(degrees)));
        for (int count = 1; count < strides; ++count) {
            const glm::ivec2 there(glm::floor(glm::vec2(cell) + 0.5F + static_cast<float>(count) * step));
            if (!level.contains(there) || level.walls[level.index_of(there)] > height) {
                break;
            }
            seen += is_street(level, there) ? static_cast<float>(count) : 0.0F;
        }
    }
    return seen;
}

}  // namespace

std::vector<Quarter> possible_quarters(const Level& level, const SiegeMeasures& measures) {
    const auto in_cells = [&level](glm::vec2 size) {
        return glm::ivec2(cells_for(level, size.x), cells_for(level, size.y));
    };
    const int gap = cells_for(level, site_rules.between_lines);
    const glm::ivec2 outer_size =
        glm::max(glm::min(in_cells(measures.outer_size()),
                          glm::ivec2(site_rules.most_of_level * glm::vec2(level.cells))),
                 cells_for(level, site_rules.least_inner) + 2 * gap);
    const glm::ivec2 inner_size = glm::min(in_cells(measures.inner_size()), outer_size - 2 * gap);
    const auto inner_round = [&](glm::ivec2 cell) {
        return Lot{cell - inner_size / 2, cell - inner_size / 2 + inner_size};
    };
    const auto outer_round = [&](glm::ivec2 cell) {
        const glm::ivec2 low = glm::clamp(cell - outer_size / 2, glm::ivec2(0), level.cells - outer_size);
        return Lot{low, low + outer_size};
    };

    const Regions regions(level.cells, level.walls);
    const glm::ivec2 start = level.cell_at(level.player_start);
    const int farthest = cells_for(level, site_rules.farthest);
    const int lattice = cells_for(level, site_rules.lattice);
    const glm::ivec2 first = glm::max(start - farthest, inner_size / 2 + gap);
    const glm::ivec2 last = glm::min(start + farthest, level.cells - (inner_size + 1) / 2 - gap);
    std::vector<std::pair<float, glm::ivec2>> sites;
    const bool fits = glm::all(glm::lessThanEqual(outer_size, level.cells));
    for (glm::ivec2 cell = first; fits && cell.y <= last.y; cell.y += lattice) {
        for (cell.x = first.x; cell.x <= last.x; cell.x += lattice) {
            if (regions.at(cell) == regions.at(start) && is_street(level, cell)) {
                const float away =
                    glm::distance(glm::vec2(cell), glm::vec2(start)) / static_cast<float>(farthest);
                sites.emplace_back(3.0F * landing_room(level, cell) +
                                       share_of_street(level, inner_round(cell)) +
                                       share_of_street(level, outer_round(cell)) - 2.0F * away,
                                   cell);
            }
        }
    }
    std::vector<Quarter> quarters;
    const auto apart = static_cast<float>(cells_for(level, site_rules.apart));
    while (!sites.empty() && quarters.size() < site_rules.most_sites) {
        const glm::ivec2 best =
            std::ranges::max_element(sites, {}, &std::pair<float, glm::ivec2>::first)->second;
        quarters.push_back({metres_of(level, outer_round(best)), metres_of(level, inner_round(best))});
        std::erase_if(sites, [&](const auto& site) {
            return glm::distance(glm::vec2(site.second), glm::vec2(best)) < apart;
        });
    }
    return quarters;
}

std::optional<glm::ivec2> landing_cell(const Level& level, const Lot& within) {
    const int stride = std::max(cells_for(level, 1.0F), std::max(within.size().x, within.size().y) / 128);
    const glm::ivec2 middle = within.centre();
    std::optional<glm::ivec2> best;
    float best_worth = 0.0F;
    const glm::ivec2 first = middle - (middle - within.low) / stride * stride;
    for (glm::ivec2 cell = first; cell.y < within.high.y; cell.y += stride) {
        for (cell.x = first.x; cell.x < within.high.x; cell.x += stride) {
            const float away = glm::length(glm::vec2(cell - middle) / glm::vec2(within.size()));
            const float worth = landing_room(level, cell) * (1.0F - 0.05F * away);
            if (worth > best_worth) {
                best_worth = worth;
                best = cell;
            }
        }
    }
    return best;
}

glm::vec2 widest_view(const Level& level, const DefenceLine& line,
                      const std::vector<WallStretch>& stretches) {
    const int stride = cells_for(level, site_rules.lattice);
    glm::ivec2 best(0);
    float widest = -1.0F;
    for (const WallStretch& stretch : stretches) {
        const auto& [side, from, to] = stretch.span;
        for (int at = from + (to - from - 1) % stride / 2; at < to; at += stride) {
            int depth = line.thickness - 1;
            while (depth > line.thickness / 2 && !level.is_built(side.cell(at, depth - 1))) {
                --depth;
            }
            const float view = view_from(level, side.cell(at, depth), -side.inwards, line.steps);
            if (view > widest) {
                widest = view;
                best = side.cell(at, depth);
            }
        }
    }
    return level.centre_of(best);
}

}  // namespace shamble
