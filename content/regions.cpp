// Union-find over runs of cells. Until number_regions, a run's `region` is its parent: an earlier run,
// or itself.

#include "content/regions.hpp"

#include <algorithm>

namespace shamble {

Regions::Regions(glm::ivec2 cells, std::span<const std::uint8_t> walls, Of kind) {
    for (int row = 0; row < cells.y; ++row) {
        add_row(walls.subspan(static_cast<std::size_t>(row) * cells.x, cells.x), kind);
        if (row > 0) {
            join_to_row_below(row);
        }
    }
    number_regions();
}

std::optional<std::uint32_t> Regions::at(glm::ivec2 cell) const {
    if (cell.y < 0 || cell.y >= std::ssize(row_starts_) - 1) {
        return std::nullopt;
    }
    const std::span<const Run> row = runs_of_row(cell.y);
    const auto run = std::ranges::partition_point(row, [&](const Run& each) { return each.end <= cell.x; });
    return run != row.end() && run->begin <= cell.x ? std::optional(run->region) : std::nullopt;
}

std::optional<std::uint32_t> Regions::largest() const {
    if (regions_.empty()) {
        return std::nullopt;
    }
    return std::ranges::max_element(regions_, {}, &Region::cell_count) - regions_.begin();
}

void Regions::add_row(std::span<const std::uint8_t> cells, Of kind) {
    const auto belongs = [kind](std::uint8_t height) { return (height != 0) == (kind == Of::walls); };
    for (auto begin = std::ranges::find_if(cells, belongs); begin != cells.end();) {
        const auto end = std::find_if_not(begin, cells.end(), belongs);
        runs_.push_back({static_cast<std::uint16_t>(begin - cells.begin()),
                         static_cast<std::uint16_t>(end - cells.begin()),
                         static_cast<std::uint32_t>(runs_.size())});
        begin = std::find_if(end, cells.end(), belongs);
    }
    row_starts_.push_back(runs_.size());
}

void Regions::join_to_row_below(int row) {
    std::uint32_t lower = row_starts_[row - 1];
    std::uint32_t upper = row_starts_[row];
    while (lower < row_starts_[row] && upper < row_starts_[row + 1]) {
        if (runs_[lower].begin < runs_[upper].end && runs_[upper].begin < runs_[lower].end) {
            const std::uint32_t one = root_of(lower);
            const std::uint32_t other = root_of(upper);
            runs_[std::max(one, other)].region = std::min(one, other);
        }
        ++(runs_[lower].end < runs_[upper].end ? lower : upper);
    }
}

std::uint32_t Regions::root_of(std::uint32_t run) {
    while (runs_[run].region != run) {
        runs_[run].region = runs_[runs_[run].region].region;
        run = runs_[run].region;
    }
    return run;
}

void Regions::number_regions() {
    for (std::size_t row = 0; row + 1 < row_starts_.size(); ++row) {
        for (std::uint32_t index = row_starts_[row]; index < row_starts_[row + 1]; ++index) {
            Run& run = runs_[index];
            const glm::u16vec2 begin(run.begin, row);
            const glm::u16vec2 end(run.end, row + 1);
            if (run.region == index) {
                run.region = regions_.size();
                regions_.push_back({.begin = begin, .end = end});
            } else {
                run.region = runs_[run.region].region;  // The parent came earlier, so it has its number.
            }
            Region& region = regions_[run.region];
            region.cell_count += run.end - run.begin;
            region.begin = glm::min(region.begin, begin);
            region.end = glm::max(region.end, end);
        }
    }
}

}  // namespace shamble
