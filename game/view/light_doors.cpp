#include "game/view/light_doors.hpp"

#include <array>
#include <string_view>

#include "core/geometry.hpp"

namespace shamble::view {
namespace {

/// Where a model's panel is, in metres along and across its heading. It is a little wider than the model, or
/// light would come in at the hinges.
struct DoorModel {
    std::string_view name;
    Segment span;
    float height;
};
constexpr std::array<DoorModel, 2> door_models{
    {{"door_leaf", {{-0.3F, 0.0F}, {1.0F, 0.0F}}, 3.0F}, {"gate", {{0.0F, -1.1F}, {0.0F, 1.1F}}, 3.9F}}};

}  // namespace

std::vector<render::DoorPanel> doors_among(std::span<const render::Actor> actors,
                                           const render::PropCharacters& props) {
    std::vector<render::DoorPanel> doors;
    for (const DoorModel& model : door_models) {
        const auto character = props.find(model.name);
        for (const render::Actor& actor : actors) {
            const float top = actor.position.z + model.height;
            if (character != props.end() && actor.character == character->second && top > 0.1F) {
                const auto placed = [&](glm::vec2 point) {
                    return glm::vec2(actor.position) + turned_by(point, direction_of_radians(actor.heading));
                };
                doors.push_back({{placed(model.span.from), placed(model.span.to)}, top});
            }
        }
    }
    return doors;
}

}  // namespace shamble::view
