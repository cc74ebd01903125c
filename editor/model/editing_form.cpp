#include "editor/model/editing_form.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "level/prop.hpp"

namespace shamble::editor {
namespace {

/// So that a file stays tidy.
template <typename Value>
Value in_thousandths(Value value) {
    return glm::round(Value(1000) * value) / Value(1000);
}

}  // namespace

void EditingForm::precise_number(const Field& field, double& value, double least, double most) {
    if (const std::optional<float> changed = changed_number(
            field, static_cast<float>(value), static_cast<float>(least), static_cast<float>(most))) {
        value = in_thousandths<double>(*changed);
    }
}

void EditingForm::vector(const Field& field, std::span<float> value, VectorKind kind, float least,
                         float most) {
    if (kind == VectorKind::colour || kind == VectorKind::direction) {
        glm::vec3 whole = glm::make_vec3(value.data());
        kind == VectorKind::colour ? colour(field, whole, most) : direction(field, whole);
        std::copy_n(glm::value_ptr(whole), 3, value.begin());
    } else {
        numbers(field, value, kind);
        std::ranges::transform(value, value.begin(),
                               [&](float number) { return std::clamp(number, least, most); });
    }
}

void EditingForm::points(const Field& field, std::vector<glm::dvec2>& value, std::size_t /*least*/,
                         std::size_t most) {
    if (most == 2) {
        const Rectangle was{glm::min(value[0], value[1]), glm::max(value[0], value[1])};
        Rectangle shown = was;
        box(field, shown);
        if (shown != was) {
            value = {in_thousandths<glm::dvec2>(shown.low), in_thousandths<glm::dvec2>(shown.high)};
        }
    }
}

void EditingForm::object(const Field& field, const ObjectView& object) {
    std::string outer = std::exchange(owners_, fmt::format("{}_", path_of(field)));
    object.describe(*this);
    owners_ = std::move(outer);
}

std::optional<float> EditingForm::changed_number(const Field& field, float value, float least, float most) {
    float shown = value;
    number(field, shown, least, most);
    return shown != value ? std::optional(shown) : std::nullopt;
}

void EditingForm::colour(const Field& field, glm::vec3& value, float most) {
    const float brightness = std::max({value.r, value.g, value.b});
    const glm::vec3 hue = brightness > 0.0F ? value / brightness : glm::vec3(1.0F);
    glm::vec3 new_hue = hue;
    numbers(field, {glm::value_ptr(new_hue), 3}, VectorKind::colour);
    const std::optional<float> new_brightness = changed_number(
        {.key = "brightness", .help = "Of a white surface a metre away.", .editable = field.editable},
        brightness, 0.01F, most);
    if (new_hue != hue || new_brightness) {
        value = in_thousandths(glm::clamp(new_hue, 0.0F, 1.0F) * new_brightness.value_or(brightness));
    }
}

void EditingForm::direction(const Field& field, glm::vec3& value) {
    const float tilt = glm::degrees(std::atan2(glm::length(glm::vec2(value)), -value.z));
    const float aim = glm::degrees(std::atan2(value.y, value.x));
    const std::optional<float> new_tilt =
        changed_number({.key = "tilt", .help = "Degrees from straight down.", .editable = field.editable},
                       tilt, 0.0F, 180.0F);
    const std::optional<float> new_aim =
        changed_number({.key = "aim", .help = "Degrees anticlockwise from east.", .editable = field.editable},
                       aim, -360.0F, 360.0F);
    if (new_tilt || new_aim) {
        const glm::vec2 lean = direction_of_degrees(new_tilt.value_or(tilt));
        value = {lean.y * direction_of_degrees(new_aim.value_or(aim)), -lean.x};
    }
}

}  // namespace shamble::editor
