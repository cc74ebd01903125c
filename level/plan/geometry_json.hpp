// Places and boxes, as all parts of a level's file state them.
#pragma once

#include <glm/gtc/type_ptr.hpp>

#include "core/geometry.hpp"
#include "core/json_reader.hpp"
#include "core/json_writer.hpp"

namespace shamble {

inline constexpr double farthest_coordinate = 100'000.0;  ///< metres; shapes may hang over the level's edge

inline glm::dvec2 read_point(const JsonValue& value) {
    const std::vector<JsonValue> numbers = value.elements(2, 2);
    return {numbers[0].number(-farthest_coordinate, farthest_coordinate),
            numbers[1].number(-farthest_coordinate, farthest_coordinate)};
}

/// [x, y, z]. With `least_count` 2, z may be left out for 0.
inline glm::vec3 read_triple(const JsonValue& value, std::size_t least_count, double least, double most) {
    glm::vec3 triple(0.0F);
    int axis = 0;
    for (const JsonValue& number : value.elements(least_count, 3)) {
        triple[axis++] = static_cast<float>(number.number(least, most));
    }
    return triple;
}

inline glm::vec3 read_position(const JsonValue& value) {
    return read_triple(value, 2, -farthest_coordinate, farthest_coordinate);
}

/// Two opposite corners, in either order.
inline Rectangle read_box(const JsonValue& value) {
    Rectangle box;
    for (const JsonValue& corner : value.elements(2, 2)) {
        box.include(read_position(corner));
    }
    return box;
}

template <int N>
OrderedJson json_point(const glm::vec<N, float>& point) {
    return json_point(std::span(glm::value_ptr(point), N));
}

inline OrderedJson json_box(const Rectangle& box) {
    return OrderedJson::array({json_point(box.low), json_point(box.high)});
}

}  // namespace shamble
