#include "impostor_bake/character_json.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "core/text.hpp"

namespace shamble::bake {
namespace {

Json vector_json(glm::vec3 vector) {
    return {decimal(vector.x), decimal(vector.y), decimal(vector.z)};
}

}  // namespace

std::string json_text(const Json& json, int indent) {
    return json.dump(indent, ' ', false, Json::error_handler_t::replace) + "\n";
}

double decimal(float value) {
    return parse_stored<double>(fmt::format("{}", value)).value_or(value);
}

std::vector<std::string_view> roles_of(const Character& character, const Clip& clip) {
    std::vector<std::string_view> roles;
    for (std::size_t role = 0; role < role_count; ++role) {
        if (&character.clip(static_cast<Role>(role)) == &clip) {
            roles.push_back(role_names[role]);
        }
    }
    return roles;
}

Json recipe_json(const Character& character) {
    const auto shallow = [](int depth, auto /*event*/, const auto& /*value*/) { return depth < 4; };
    const Json recipe = Json::parse(character.recipe, shallow, false);
    return recipe.is_object() ? recipe : Json::object();
}

Json character_json(const Character& character) {
    Json json{{"name", character.name},
              {"height", decimal(character.height)},
              {"theta", character.layout.theta_count},
              {"phi", character.layout.phi_count},
              {"cell", character.layout.cell},
              {"full_sphere", character.layout.full_sphere},
              {"frames", character.frame_count()}};
    if (const Json matrix = recipe_json(character)["object_from_model"];
        matrix.is_array() && matrix.size() == 16 &&
        std::all_of(matrix.begin(), matrix.end(), std::mem_fn(&Json::is_number))) {
        json["object_from_model"] = matrix;
    }
    for (const Clip& clip : character.clips) {
        json["clips"].push_back({{"name", clip.name},
                                 {"seconds", decimal(clip.seconds)},
                                 {"roles", roles_of(character, clip)},
                                 {"loops", clip.loops},
                                 {"stride", decimal(clip.stride)},
                                 {"first_frame", clip.first_frame},
                                 {"frames", clip.frame_count},
                                 {"centre", vector_json(clip.bounds.centre())},
                                 {"half_size", vector_json(0.5F * clip.bounds.size())},
                                 {"radius", decimal(clip.radius)}});
    }
    return json;
}

}  // namespace shamble::bake
