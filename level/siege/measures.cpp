#include "level/siege/measures.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "level/quarter.hpp"

namespace shamble {

float siege_growth(std::uint32_t zombies) {
    return std::max(std::sqrt(std::sqrt(static_cast<float>(zombies) / 3000.0F)), 0.75F);
}

SiegeMeasures siege_measures(std::uint32_t zombies) {
    // A table, since the C library's powers differ among machines.
    static constexpr std::array<std::pair<std::uint32_t, SiegeMeasures>, 6> rows{
        {{0, {3.5F, 66.0F, 0.15F}},
         {3'000, {3.5F, 70.0F, 0.25F}},
         {30'000, {4.5F, 110.0F, 0.5F}},
         {100'000, {5.0F, 140.0F, 0.8F}},
         {1'000'000, {6.5F, 220.0F, 1.2F}},
         {4'000'000, {7.5F, 290.0F, 1.2F}}}};
    std::size_t next = 1;
    while (next + 1 < rows.size() && rows[next].first < zombies) {
        ++next;
    }
    const auto& [fewer, low] = rows[next - 1];
    const auto& [more, high] = rows[next];
    const float share = std::min(
        (siege_growth(zombies) - siege_growth(fewer)) / (siege_growth(more) - siege_growth(fewer)), 1.0F);
    return {glm::mix(low.wall_height, high.wall_height, share), glm::mix(low.width, high.width, share),
            glm::mix(low.density, high.density, share)};
}

int cells_for(const Level& level, float metres) {
    return std::max(static_cast<int>(std::round(metres / std::min(level.cell_size, 2.0F))), 1);
}

Lot cells_in(const Level& level, const Rectangle& box) {
    const auto corner = [&level](glm::vec2 point) {
        return glm::ivec2(glm::round(glm::clamp(point, glm::vec2(0.0F), level.size()) / level.cell_size));
    };
    return {corner(box.low), corner(box.high)};
}

Rectangle metres_of(const Level& level, const Lot& cells) {
    return {glm::vec2(cells.low) * level.cell_size, glm::vec2(cells.high) * level.cell_size};
}

Lot LineSide::lot(int from, int to, int from_depth, int to_depth) const {
    const glm::ivec2 first = cell(from, from_depth);
    const glm::ivec2 last = cell(to - 1, to_depth - 1);
    return {glm::min(first, last), glm::max(first, last) + 1};
}

std::array<LineSide, 4> sides_of(const Lot& box) {
    return {{{box.low, {1, 0}, {0, 1}, box.size().x},
             {{box.high.x - 1, box.low.y}, {0, 1}, {-1, 0}, box.size().y},
             {{box.low.x, box.high.y - 1}, {1, 0}, {0, -1}, box.size().x},
             {box.low, {0, 1}, {1, 0}, box.size().y}}};
}

}  // namespace shamble
