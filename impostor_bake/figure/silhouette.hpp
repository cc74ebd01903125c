// From a cell's coverage to the field whose level 0.5 is its silhouette.
#pragma once

#include <cstddef>
#include <vector>

namespace shamble::bake {

template <typename T>
struct Square {
    explicit Square(int texels, T fill = {})
        : side(texels), values(static_cast<std::size_t>(side) * side, fill) {}

    T& at(int x, int y) { return values[static_cast<std::size_t>(y) * side + x]; }
    const T& at(int x, int y) const { return values[static_cast<std::size_t>(y) * side + x]; }

    int side;
    std::vector<T> values;
};

/// For each texel, the index of the nearest with any coverage; its own if the whole square is empty.
Square<int> nearest_covered(const Square<float>& coverage);

/// The signed distance to the silhouette: 0.5 on it, 1 well inside and 0 well outside.
Square<float> silhouette_distance(const Square<float>& coverage);

/// The coverage, bent so that the silhouette at one half has the true area. Sparse foliage, which covers less
/// than half of any texel, then keeps its densest texels.
Square<float> coverage_of_same_area(const Square<float>& coverage);

/// For mip levels: the coverage, raised or lowered until the silhouette that bilinear filtering draws from
/// it has the true area. Thin limbs then thicken in the distance where they would vanish.
Square<float> silhouette_of_same_area(const Square<float>& coverage);

}  // namespace shamble::bake
