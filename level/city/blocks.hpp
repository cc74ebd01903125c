#pragma once

#include <cstdint>

#include "core/random.hpp"
#include "level/level.hpp"

namespace shamble {

/// A rectangle of cells, which in a generated city are metres.
struct Lot {
    glm::ivec2 low{0};
    glm::ivec2 high{0};

    glm::ivec2 size() const { return high - low; }
    glm::ivec2 centre() const { return (low + high) / 2; }
    int longer_axis() const { return size().y > size().x ? 1 : 0; }
    Lot inset(int metres) const { return {low + metres, high - metres}; }
    Rectangle area() const { return {low, high}; }
    bool overlaps(const Lot& other) const {
        return glm::all(glm::lessThan(glm::max(low, other.low), glm::min(high, other.high)));
    }

    /// Whether `test` is true of every cell.
    bool all_of(const auto& test) const {
        for (glm::ivec2 cell = low; cell.y < high.y; ++cell.y) {
            for (cell.x = low.x; cell.x < high.x; ++cell.x) {
                if (!test(cell)) {
                    return false;
                }
            }
        }
        return true;
    }
    void for_each(const auto& visit) const {
        all_of([&visit](glm::ivec2 cell) {
            visit(cell);
            return true;
        });
    }

    /// The part between two coordinates on an axis.
    Lot slice(int axis, int from, int to) const {
        Lot part = *this;
        part.low[axis] = from;
        part.high[axis] = to;
        return part;
    }
};

inline constexpr int city_pavement = 3;  ///< metres

/// From `least` to `most`, both included.
inline int whole_between(Random& random, int least, int most) {
    return least + static_cast<int>(random.below(most - least + 1));
}

/// Fills the blocks of a city. A block reaches from kerb to kerb.
class BlockBuilder {
public:
    BlockBuilder(Level& level, Random& random) : level_(level), random_(random) {}

    /// Houses, towers, a square or a park.
    void any_block(const Lot& block);
    void start_square(const Lot& block);
    void rescue_square(const Lot& block);

    /// A row of adjoining houses that fills the lot, of about `storeys`.
    void terrace(const Lot& lot, int storeys);

    /// Explosive barrels, each near enough to another to set it off.
    void barrels(glm::vec2 middle);

    void lamp(glm::vec2 place);
    void cover(const Lot& lot, GroundPatch::Kind kind);
    void raise(const Lot& lot, std::uint8_t steps);
    std::uint8_t height_of(int storeys);
    void park(const Lot& lot);

private:
    void terraces(const Lot& lot, int storeys);
    void courtyard(const Lot& lot, int storeys);
    void towers(const Lot& lot);
    void square(const Lot& lot);

    Level& level_;
    Random& random_;
    std::uint8_t last_height_ = 0;
};

}  // namespace shamble
