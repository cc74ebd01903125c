// Each texel takes the nearest of its neighbours' nearest sides, in two sweeps (after Danielsson,
// "Euclidean Distance Mapping", 1980).
#include "render/world/clearance.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "shaders/shared/world.h"

namespace shamble::render {
namespace {

constexpr float most_clearance_texels_a_side = 4096.0F;

/// A street gets a centre line between two such sides.
struct StraightStreet {
    float shortest_side = 7.0F;  ///< metres
    float narrowest = 10.5F;     ///< metres from wall to wall
    float least_cosine = 0.985F;
};

struct Segment {
    glm::vec2 from;  ///< metres
    glm::vec2 to;

    glm::vec2 way() const { return glm::normalize(to - from); }
    float distance_to(glm::vec2 point) const { return glm::distance(point, nearest_on(from, to, point)); }
    float right_of(glm::vec2 point) const { return glm::dot(point - from, glm::vec2(way().y, -way().x)); }
    bool is_beside(glm::vec2 point) const {
        return glm::dot(point - from, to - from) > 0.0F && glm::dot(point - to, to - from) < 0.0F;
    }
};

class NearestSides {
public:
    NearestSides(std::vector<Segment> segments, const Clearance& grid)
        : segments_(std::move(segments)),
          size_(grid.size),
          texel_size_(grid.texel_size),
          numbers_(static_cast<std::size_t>(size_.x + 2) * (size_.y + 2)) {
        for (std::size_t index = 0; index < segments_.size(); ++index) {
            seed(index);
        }
        sweep(1);
        sweep(-1);
    }

    glm::vec2 centre_of(glm::ivec2 texel) const { return (glm::vec2(texel) + 0.5F) * texel_size_; }

    /// Null far from every side. A texel may lie one outside the grid.
    const Segment* at(glm::ivec2 texel) const {
        const std::uint32_t number = numbers_[index_of(texel)];
        return number == 0 ? nullptr : &segments_[number - 1];
    }

private:
    std::size_t index_of(glm::ivec2 texel) const {
        return static_cast<std::size_t>(texel.y + 1) * (size_.x + 2) + texel.x + 1;
    }

    void offer(glm::ivec2 texel, std::uint32_t number) {
        std::uint32_t& held = numbers_[index_of(texel)];
        if (number != 0 && number != held) {
            const glm::vec2 point = centre_of(texel);
            const float best = held == 0 ? glsl::most_clearance + 2.0F * texel_size_
                                         : segments_[held - 1].distance_to(point);
            held = segments_[number - 1].distance_to(point) < best ? number : held;
        }
    }

    void seed(std::size_t index) {
        const Segment& segment = segments_[index];
        const int steps = 1 + static_cast<int>(glm::distance(segment.from, segment.to) / texel_size_);
        for (int step = 0; step <= steps; ++step) {
            const glm::vec2 point =
                glm::mix(segment.from, segment.to, static_cast<float>(step) / static_cast<float>(steps));
            const glm::ivec2 first(glm::floor(point / texel_size_ - 0.5F));
            for (const glm::ivec2 texel :
                 {first, first + 1, first + glm::ivec2(1, 0), first + glm::ivec2(0, 1)}) {
                offer(glm::clamp(texel, glm::ivec2(0), size_ - 1), index + 1);
            }
        }
    }

    void sweep(int way) {
        const glm::ivec2 first = way > 0 ? glm::ivec2(0) : size_ - 1;
        for (int row = 0; row < size_.y; ++row) {
            for (int column = 0; column < size_.x; ++column) {
                const glm::ivec2 texel = first + way * glm::ivec2(column, row);
                const std::uint32_t* const behind = &numbers_[index_of({texel.x, texel.y - way})];
                for (const std::uint32_t number :
                     {numbers_[index_of(texel) - way], behind[-1], behind[0], behind[1]}) {
                    offer(texel, number);
                }
            }
        }
    }

    std::vector<Segment> segments_;
    glm::ivec2 size_;
    float texel_size_;
    std::vector<std::uint32_t> numbers_;  ///< a segment's index plus one, within a border of zeros
};

std::uint8_t byte_within(float value, float least, float most) {
    return static_cast<std::uint8_t>(
        std::lround(255.0F * std::clamp((value - least) / (most - least), 0.0F, 1.0F)));
}

/// From 0 to 255 as the direction makes half a turn; `way` is reversed if it points into the other half.
std::uint8_t half_turn_of(glm::vec2& way) {
    const auto steps = static_cast<unsigned>(std::lround(std::atan2(way.y, way.x) * 256.0F / pi) + 512);
    way *= steps % 512 < 256 ? 1.0F : -1.0F;
    return steps % 256;
}

/// The side across the street, if this texel is next to the middle of a straight one.
const Segment* side_across(const NearestSides& nearest, glm::ivec2 texel) {
    constexpr StraightStreet street;
    const glm::vec2 point = nearest.centre_of(texel);
    const Segment* const own = nearest.at(texel);
    const auto flanks = [&](const Segment& side) {
        return side.right_of(point) > street.narrowest / 2.0F - 0.5F && side.is_beside(point) &&
               glm::distance(side.from, side.to) >= street.shortest_side;
    };
    for (int step = 0; step < 9; ++step) {
        const Segment* const other = nearest.at(texel + glm::ivec2(step % 3 - 1, step / 3 - 1));
        if (other != nullptr && other != own && flanks(*own) && flanks(*other) &&
            -glm::dot(own->way(), other->way()) > street.least_cosine) {
            return other;
        }
    }
    return nullptr;
}

glm::u8vec4 describe_texel(const Level& level, const NearestSides& nearest, glm::ivec2 texel) {
    const glm::vec2 point = nearest.centre_of(texel);
    const bool is_built = level.is_built(level.cell_at(point));
    const Segment* const side = nearest.at(texel);
    if (side == nullptr) {
        return {is_built ? 0 : 255, 0, 0, 0};
    }
    const float distance = side->distance_to(point);
    const float signed_distance = is_built ? -distance : distance;
    const Segment* const across = is_built ? nullptr : side_across(nearest, texel);
    glm::vec2 way = across == nullptr ? side->way() : side->way() - across->way();
    glm::u8vec4 described(byte_within(signed_distance, glsl::least_clearance, glsl::most_clearance),
                          half_turn_of(way), 0, 0);
    if (across != nullptr) {
        const float off_centre = 0.5F * (distance - across->distance_to(point));
        described.b = byte_within(glm::dot(way, side->way()) > 0.0F ? off_centre : -off_centre,
                                  -glsl::most_off_centre, glsl::most_off_centre);
        described.a = 255;
    }
    return described;
}

}  // namespace

Clearance clearance_of(const Level& level, const Outlines& outlines) {
    Clearance clearance;
    clearance.texel_size = std::max(std::clamp(level.cell_size, 0.5F, 1.0F),
                                    std::max(level.size().x, level.size().y) / most_clearance_texels_a_side);
    clearance.size = glm::ceil(level.size() / clearance.texel_size);

    std::vector<Segment> segments;
    for (const WallSide& side : outlines.sides()) {
        segments.push_back({side.from * level.cell_size, side.to * level.cell_size});
    }
    const NearestSides nearest(std::move(segments), clearance);
    clearance.texels.reserve(static_cast<std::size_t>(clearance.size.x) * clearance.size.y);
    for (int y = 0; y < clearance.size.y; ++y) {
        for (int x = 0; x < clearance.size.x; ++x) {
            clearance.texels.push_back(describe_texel(level, nearest, {x, y}));
        }
    }
    return clearance;
}

}  // namespace shamble::render
