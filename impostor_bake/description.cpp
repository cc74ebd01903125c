#include "impostor_bake/description.hpp"

#include <fmt/ranges.h>

#include <nlohmann/json.hpp>

#include "core/file.hpp"
#include "render/view_grid.hpp"

namespace shamble::bake {
namespace {

using Json = nlohmann::ordered_json;

/// Names come from users' files, and need not be valid UTF-8.
std::string json_text(const Json& json, int indent = -1) {
    return json.dump(indent, ' ', false, Json::error_handler_t::replace) + "\n";
}

/// A float as its shortest decimal, not as the double that holds it.
double decimal(float value) {
    return std::stod(fmt::format("{}", value));
}

Json vector_json(glm::vec3 vector) {
    return {decimal(vector.x), decimal(vector.y), decimal(vector.z)};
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

/// Empty for a character whose recipe is damaged.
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
    if (const Json recipe = recipe_json(character); recipe.contains("object_from_model")) {
        json["object_from_model"] = recipe["object_from_model"];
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

double in_mebibytes(std::uintmax_t bytes) {
    return static_cast<double>(bytes) / mebibyte;
}

std::vector<std::uint32_t> triangle_counts(const CharacterMesh& mesh) {
    std::vector<std::uint32_t> counts;
    for (const IndexRange& level : mesh.detail) {
        counts.push_back(level.count / 3);
    }
    return counts;
}

std::string character_text(const Character& character, std::uintmax_t file_bytes) {
    const AtlasLayout& layout = character.layout;
    std::string text = fmt::format("{}: {:.2f} m tall\n", character.name, character.height);
    for (const Clip& clip : character.clips) {
        text += fmt::format("  {:<16} \"{}\", {:.2f} s, {} frame{}{}\n",
                            fmt::to_string(fmt::join(roles_of(character, clip), ", ")), clip.name,
                            clip.seconds, clip.frame_count, clip.frame_count == 1 ? "" : "s",
                            clip.stride > 0.0F ? fmt::format(", a stride of {:.2f} m", clip.stride) : "");
    }
    text += fmt::format("  {:<16} {} x {} views of {} pixels, {}\n", "atlas", layout.theta_count,
                        layout.phi_count, layout.cell,
                        layout.full_sphere ? "the full sphere" : "the upper hemisphere");
    text +=
        fmt::format("  {:<16} {} triangles\n", "meshes", fmt::join(triangle_counts(character.mesh), ", "));
    return text + fmt::format("  {:<16} {:.1f} MiB on disk, {:.1f} MiB of GPU memory\n", "size",
                              in_mebibytes(file_bytes), in_mebibytes(character.gpu_bytes()));
}

}  // namespace

std::string describe(const model::Model& model, OutputFormat format) {
    if (format == OutputFormat::json) {
        Json json{{"format", model.format},        {"triangles", model.triangle_count()},
                  {"bones", model.bones().size()}, {"materials", model.materials.size()},
                  {"meshes", model.mesh_names()},  {"clips", Json::array()}};
        for (const model::Animation& clip : model.clips) {
            json["clips"].push_back({{"name", clip.name}, {"seconds", decimal(clip.seconds)}});
        }
        return json_text(json);
    }
    std::string text =
        fmt::format("{}: {} triangles, {} bones, {} materials\nmeshes: {}\nclips:{}\n", model.format,
                    model.triangle_count(), model.bones().size(), model.materials.size(),
                    fmt::join(model.mesh_names(), ", "), model.clips.empty() ? " none" : "");
    for (const model::Animation& clip : model.clips) {
        text += fmt::format("  {:6.2f} s  {}\n", clip.seconds, clip.name);
    }
    return text;
}

std::string describe(const Likeness& likeness, OutputFormat format) {
    if (format == OutputFormat::json) {
        return json_text({{"iou_mean", likeness.mean},
                          {"iou_p5", likeness.fifth_percentile},
                          {"iou_min", likeness.least},
                          {"area_ratio", likeness.area_ratio},
                          {"colour_error", likeness.colour_error},
                          {"views", checked_views}});
    }
    return fmt::format(
        "silhouette IoU over {} views: mean {:.3f}, 5th percentile {:.3f}, least {:.3f}\n"
        "it covers {:.0f}% of the model's area; its colours differ by {:.1f} out of 255\n",
        checked_views, likeness.mean, likeness.fifth_percentile, likeness.least, 100.0 * likeness.area_ratio,
        likeness.colour_error);
}

std::string describe(const Character& character, std::uintmax_t file_bytes, OutputFormat format,
                     const Figure* figure) {
    if (format == OutputFormat::text) {
        return character_text(character, file_bytes);
    }
    Json json = character_json(character);
    json["triangles"] = triangle_counts(character.mesh);
    json["settings"] = recipe_json(character);
    json["file_bytes"] = file_bytes;
    json["gpu_bytes"] = character.gpu_bytes();
    if (figure != nullptr) {
        json["findings"] = figure->findings;
        json["warnings"] = figure->warnings;
    }
    return json_text(json);
}

std::string exported_file(std::string_view channel, int frame) {
    return fmt::format("{}_{:03}.png", channel, frame);
}

std::string export_description(const Character& character) {
    Json json{{"format", "shamble-impostor"}, {"version", 1}};
    json.update(character_json(character));
    const glsl::ViewGrid grid = render::view_grid_of(character.layout);
    for (int column = 0; column < grid.theta_count; ++column) {
        json["theta_degrees"].push_back(360.0 * column / grid.theta_count);
    }
    for (int row = 0; row < grid.phi_count; ++row) {
        json["phi_degrees"].push_back(
            std::round(1e3 * glm::degrees(glsl::angles_of_cell(grid, {0, row}).phi)) / 1e3);
    }
    for (const std::string_view channel : exported_channels) {
        for (int frame = 0; frame < character.frame_count(); ++frame) {
            json["images"][std::string(channel)].push_back(exported_file(channel, frame));
        }
    }
    return json_text(json, 2);
}

}  // namespace shamble::bake
