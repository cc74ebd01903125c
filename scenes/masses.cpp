#include "scenes/masses.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/random.hpp"
#include "scenes/approaches.hpp"
#include "sim/definition.hpp"
#include "sim/nodes.hpp"

namespace shamble::scenes {
namespace {

constexpr float densest_mass = 2.5F;  ///< a square metre
/// A spawn tries points at random, so it would miss ground that is less of its bounds than this.
constexpr float least_open_share = 0.2F;

/// From 0 to 1, and the same within each square of so many metres.
float patchy(glm::vec2 point, float side, std::uint64_t seed) {
    const glm::uvec2 square(point / side);
    return Random(seed ^ ((std::uint64_t{square.x} << 40U) + (std::uint64_t{square.y} << 20U)))
        .between(0.0F, 1.0F);
}

/// From 0 along a stream to 1 between two. It goes by the way's place round a diamond, which is exact where
/// an angle would not be.
float between_streams(glm::vec2 way, std::uint64_t seed) {
    constexpr int turns = 14;  // from a stream to a gap, or back
    const float along = way.x / (std::abs(way.x) + std::abs(way.y) + 1e-6F);
    const float place = 0.25F * turns * (way.y < 0.0F ? 3.0F + along : 1.0F - along);
    const auto at_turn = [seed](int turn) {
        return 0.6F * static_cast<float>(turn % 2) + Random(seed + turn % turns).between(0.0F, 0.4F);
    };
    const auto turn = static_cast<int>(place);
    return glm::mix(at_turn(turn), at_turn(turn + 1), place - static_cast<float>(turn));
}

}  // namespace

GatheringGround::GatheringGround(const Level& level, const Rectangle& place, float gap, float tile_side)
    : gap_(gap), tile_side_(tile_side) {
    const sim::Nodes nodes(level.cell_size, sim::CrowdDefinition().tuning.steering.radius);
    const Regions ground = spawn_ground(level, nodes, Barriers::give_way);
    const int side = std::max(static_cast<int>(tile_side / level.cell_size), 1);
    for (int first_row = 0; first_row < level.cells.y; first_row += side) {
        std::vector<Tile> row(level.cells.x / side + 1);
        for (int y = first_row; y < std::min(first_row + side, level.cells.y); ++y) {
            for (const Regions::Run& run : ground.runs_of_row(y)) {
                for (int x = run.begin, end = 0; x < run.end; x = end) {
                    end = std::min<int>(run.end, (x / side + 1) * side);
                    Tile& tile = row[x / side];
                    tile.bounds.include_all(
                        {nodes.point_at(glm::vec2(x, y)), nodes.point_at(glm::vec2(end, y + 1))});
                    tile.area += static_cast<float>(end - x) * level.cell_size * level.cell_size;
                }
            }
        }
        for (const Tile& tile : row) {
            const glm::vec2 middle = tile.bounds.centre();
            if (tile.area > 0.0F &&
                tile.area > least_open_share * tile.bounds.size().x * tile.bounds.size().y &&
                glm::distance(place.nearest_to(middle), middle) >= gap) {
                tiles_.push_back(tile);
                area_ += tile.area;
            }
        }
    }
}

std::uint32_t GatheringGround::room() const {
    return static_cast<std::uint32_t>(std::min<double>(area_ * densest_mass, sim::most_zombies));
}

float GatheringGround::density_for(std::uint32_t zombies, float density) const {
    // Each mass leaves the rest of its last tile empty.
    constexpr double spare = 1.05;
    return std::max(std::min(density, densest_mass),
                    static_cast<float>(spare * zombies / std::max(area_, 1.0)));
}

std::vector<sim::Spawn> GatheringGround::take_as_streams(glm::vec2 point, float lead, std::uint32_t zombies,
                                                         float density, std::uint64_t seed) {
    for (Tile& tile : tiles_) {
        const glm::vec2 middle = tile.bounds.centre();
        const float behind_front =
            glm::distance(middle, point) - gap_ - lead * (between_streams(middle - point, seed) - 0.35F);
        const float clumping = 0.7F + 0.6F * patchy(middle, tile_side_, seed + 1);
        tile.area *= clumping * std::clamp(behind_front / (0.4F * lead), 0.02F, 1.0F);
    }
    return take(point, zombies, density, seed);
}

std::vector<sim::Spawn> GatheringGround::spread(glm::vec2 point, std::uint32_t count, float density,
                                                const std::function<float(glm::vec2)>& weight) {
    std::vector<float> weights;
    double weighted_area = 0.0;
    for (const Tile& tile : tiles_) {
        weighted_area += tile.area * weights.emplace_back(weight(tile.bounds.centre()));
    }
    // Where the likely ground is too little, the rest fills up too.
    const double lacking = std::max(count / double{densest_mass} - weighted_area, 0.0);
    const auto evenness = static_cast<float>(std::min(lacking / std::max(area_ - weighted_area, 1.0), 1.0));
    area_ = 0.0;
    for (std::size_t index = 0; index < tiles_.size(); ++index) {
        area_ += tiles_[index].area *= glm::mix(weights[index], 1.0F, evenness);
    }
    return take(point, count, density_for(count, density), count);
}

std::vector<sim::Spawn> GatheringGround::take(glm::vec2 point, std::uint32_t zombies, float density,
                                              std::uint64_t seed) {
    const float radius = std::sqrt(static_cast<float>(zombies) / (pi * density));
    std::vector<std::pair<float, std::uint32_t>> order;
    order.reserve(tiles_.size());
    for (const Tile& tile : tiles_) {
        const glm::vec2 middle = tile.bounds.centre();
        const float roughness = 0.45F * patchy(middle, 0.4F * radius + tile_side_, seed) +
                                0.3F * patchy(middle, tile_side_, ~seed);
        order.emplace_back(glm::distance(middle, point) + radius * roughness, order.size());
    }
    std::ranges::sort(order);
    std::vector<sim::Spawn> spawns;
    double wanted = 0.0;
    std::uint32_t placed = 0;
    for (auto next = order.begin(); next != order.end() && placed < zombies; ++next) {
        Tile& tile = tiles_[next->second];
        wanted += double{std::exchange(tile.area, 0.0F)} * density;
        const std::uint32_t count = std::min(static_cast<std::uint32_t>(wanted), zombies) - placed;
        spawns.push_back({.area = tile.bounds, .count = count});
        placed += count;
    }
    std::erase_if(tiles_, [](const Tile& tile) { return tile.area == 0.0F; });
    return spawns;
}

}  // namespace shamble::scenes
