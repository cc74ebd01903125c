#include "impostor_bake/description.hpp"

#include <fmt/ranges.h>

#include "core/file.hpp"
#include "impostor_bake/character_json.hpp"
#include "impostor_bake/settings.hpp"

namespace shamble::bake {
namespace {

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

/// How the model was moved, turned and scaled; nothing if that was not recorded.
std::string placement_text(const Character& character) {
    const Json numbers = character_json(character)["object_from_model"];
    glm::mat4 matrix(0.0F);
    for (int index = 0; index < std::ssize(numbers); ++index) {
        matrix[index / 4][index % 4] = numbers[index];
    }
    const float scale = glm::length(matrix[0]);
    if (!std::isnormal(scale)) {
        return "";
    }
    const auto three = [](glm::vec3 vector) {
        vector = glm::round(1000.0F * vector) / 1000.0F + 0.0F;  // The sum has no negative zero.
        return fmt::format("({}, {}, {})", vector.x, vector.y, vector.z);
    };
    const glm::mat3 axes = glm::transpose(glm::mat3(matrix)) / scale;
    return fmt::format("  {:<16} scaled by {:.4g}, turned so that {} is forward and {} up, moved by {} m\n",
                       "model", scale, three(axes[0]), three(axes[2]), three(matrix[3]));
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
    text += placement_text(character) + fmt::format("  {:<16} {}\n", "settings", arguments_of(character));
    return text + fmt::format("  {:<16} {:.1f} MiB on disk, {:.1f} MiB of GPU memory\n", "size",
                              in_mebibytes(file_bytes), in_mebibytes(character.gpu_bytes()));
}

}  // namespace

std::string describe(const model::Model& model, OutputFormat format) {
    if (format == OutputFormat::json) {
        Json json{{"format", model.format},
                  {"triangles", model.triangle_count()},
                  {"bones", model.bones().size()},
                  {"materials", model.materials.size()},
                  {"meshes", model.mesh_names()},
                  {"clips", Json::array()},
                  {"material_names", model.material_names()}};
        for (const model::Animation& clip : model.clips) {
            json["clips"].push_back({{"name", clip.name}, {"seconds", decimal(clip.seconds)}});
        }
        return json_text(json);
    }
    std::string text =
        fmt::format("{}: {} triangles, {} bones, {} materials\nmeshes: {}\nmaterials: {}\nclips:{}\n",
                    model.format, model.triangle_count(), model.bones().size(), model.materials.size(),
                    fmt::join(model.mesh_names(), ", "), fmt::join(model.material_names(), ", "),
                    model.clips.empty() ? " none" : "");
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
    json["arguments"] = arguments_of(character);
    json["file_bytes"] = file_bytes;
    json["gpu_bytes"] = character.gpu_bytes();
    if (figure != nullptr) {
        json["findings"] = figure->findings;
        json["warnings"] = figure->warnings;
    }
    return json_text(json);
}

}  // namespace shamble::bake
