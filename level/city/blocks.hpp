#pragma once

#include <cstdint>

#include "core/random.hpp"
#include "level/level.hpp"

namespace shamble {

/// A rectangle of a generated city, in whole metres.
struct Plot {
    glm::ivec2 low{0};
    glm::ivec2 high{0};

    glm::ivec2 size() const { return high - low; }
    glm::ivec2 centre() const { return (low + high) / 2; }
    int longer_axis() const { return size().y > size().x ? 1 : 0; }
    Plot inset(int metres) const { return {low + metres, high - metres}; }
    Rectangle area() const { return {low, high}; }

    /// The part between two coordinates on an axis.
    Plot slice(int axis, int from, int to) const {
        Plot part = *this;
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
    void any_block(const Plot& block);
    void start_square(const Plot& block);
    void rescue_square(const Plot& block);

    /// A row of adjoining houses that fills the plot, of about `storeys`.
    void terrace(const Plot& plot, int storeys);

    /// Explosive barrels, each near enough to another to set it off.
    void barrels(glm::vec2 middle);

private:
    void lamp(glm::vec2 place);
    void cover(const Plot& plot, GroundPatch::Kind kind);
    void raise(const Plot& plot, std::uint8_t steps);
    std::uint8_t height_of(int storeys);
    void terraces(const Plot& plot, int storeys);
    void courtyard(const Plot& plot, int storeys);
    void towers(const Plot& plot);
    void square(const Plot& plot);
    void park(const Plot& plot);

    Level& level_;
    Random& random_;
    std::uint8_t last_height_ = 0;
};

}  // namespace shamble
