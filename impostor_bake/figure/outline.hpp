#pragma once

#include <bitset>
#include <cstdint>
#include <span>

#include "core/geometry.hpp"

namespace shamble::bake {

/// The shadows that triangles cast along the three axes, coarsely: enough to tell a better simplification.
class Outline {
public:
    Outline() = default;
    Outline(std::span<const glm::vec3> positions, std::span<const std::uint32_t> indices, const Box& frame);

    /// Intersection over union, with one in the same frame.
    float likeness(const Outline& other) const;

private:
    static constexpr int side = 96;

    void fill(int view, std::array<glm::vec2, 3> corners);

    std::bitset<std::size_t{3} * side * side> covered_;
};

}  // namespace shamble::bake
