#pragma once

#include <algorithm>
#include <cmath>
#include <span>

#include "core/error.hpp"
#include "impostor_bake/import/model.hpp"

namespace shamble::model {

/// The index of the first value, a float or a vector or matrix of them, that is not finite.
template <typename Value>
std::optional<std::size_t> first_not_finite(const Value* values, std::size_t count) {
    constexpr std::size_t width = sizeof(Value) / 4;
    const std::span numbers(reinterpret_cast<const float*>(values), count * width);
    const auto found =
        std::find_if(numbers.begin(), numbers.end(), [](float number) { return !std::isfinite(number); });
    return found == numbers.end() ? std::nullopt
                                  : std::optional<std::size_t>((found - numbers.begin()) / width);
}

template <typename Value>
void require_finite(const std::vector<Value>& values, std::string_view what) {
    if (const auto index = first_not_finite(values.data(), values.size())) {
        throw InputError("{} {} is not a finite number (NaN or infinity)", what, *index);
    }
}

template <typename Value>
void replace_not_finite(std::vector<Value>& values, Value replacement) {
    std::replace_if(
        values.begin(), values.end(),
        [](const Value& value) { return first_not_finite(&value, 1).has_value(); }, replacement);
}

inline void require_node(int node, const Model& model) {
    if (node < 0 || node >= static_cast<int>(model.nodes.size())) {
        throw InputError("node {} does not exist", node);
    }
}

}  // namespace shamble::model
