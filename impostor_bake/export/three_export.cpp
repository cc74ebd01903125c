#include "impostor_bake/export/three_export.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "content/image.hpp"
#include "core/error.hpp"
#include "core/parallel.hpp"
#include "impostor_bake/block_compression.hpp"
#include "impostor_bake/character_json.hpp"
#include "impostor_bake/export/export_folder.hpp"

namespace shamble::bake {
namespace {

constexpr int largest_export_sheet = 8192;  ///< pixels a side, without its mip levels

enum class Sheet : std::uint8_t { shape, colour, normal, motion };  ///< as in three_files
constexpr std::size_t sheet_count = 4;

/// To glTF's axes, with Y up and the face towards +Z.
template <typename Vector>
Vector with_y_up(Vector vector) {
    std::rotate(&vector.x, &vector.x + 1, &vector.x + 3);
    return vector;
}

/// Columns and rows of frames that make the squarest sheet.
glm::ivec2 frame_grid(const Character& character) {
    const int frames = character.frame_count();
    glm::ivec2 best(1, frames);
    const auto longer_side = [&](glm::ivec2 grid) {
        const glm::ivec2 size = grid * character.layout.size();
        return std::max(size.x, size.y);
    };
    for (int columns = 2; columns <= frames; ++columns) {
        const glm::ivec2 grid(columns, (frames + columns - 1) / columns);
        best = longer_side(grid) < longer_side(best) ? grid : best;
    }
    if (longer_side(best) > largest_export_sheet) {
        throw InputError(
            "{}: its frames need a sheet of {} pixels a side; the limit is {}: bake it with a lower --cell, "
            "--theta, --phi or --frames",
            character.name, longer_side(best), largest_export_sheet);
    }
    return best;
}

/// The first is at the top, and the others in a row below it.
glm::ivec2 corner_of_level(glm::ivec2 size, int level) {
    return level == 0 ? glm::ivec2(0) : glm::ivec2(size.x - (size.x >> (level - 1)), size.y);
}

/// With the shading atlas in blue and alpha.
Image shape_picture(const Character& character, int frame, int level) {
    Image image = decompress_layer(character.shape, BlockFormat::bc5, level, frame);
    if (character.shading.layers == 0) {
        return image;
    }
    const int coarser = std::max(shading_level - level, 0);
    const Image shading =
        decompress_layer(character.shading, BlockFormat::bc5, level + coarser - shading_level, frame);
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            const glm::u8vec4 texel = shading.at(x >> coarser, y >> coarser);
            image.at(x, y) = {glm::u8vec2(image.at(x, y)), texel.g, 255 - texel.r};
        }
    }
    return image;
}

Image frame_picture(const Character& character, Sheet sheet, int frame, int level) {
    if (sheet == Sheet::shape) {
        return shape_picture(character, frame, level);
    }
    Image image(character.layout.size().x >> level, character.layout.size().y >> level, glm::u8vec4(128));
    if (sheet != Sheet::motion) {
        image = decompress_layer(sheet == Sheet::colour ? character.colour : character.normal,
                                 BlockFormat::bc3, level, frame);
    } else if (!character.motion.texels.empty()) {
        std::copy_n(&character.motion.texels[frame * image.pixels.size()], image.pixels.size(),
                    image.pixels.begin());
    }
    for (glm::u8vec4& texel : image.pixels) {
        texel = sheet == Sheet::colour ? glm::u8vec4(glm::u8vec3(texel), 255 - texel.a) : with_y_up(texel);
    }
    return image;
}

Image packed_sheet(const Character& character, Sheet sheet, glm::ivec2 grid) {
    const int first_level = sheet == Sheet::motion ? motion_level : 0;
    const int levels = sheet == Sheet::motion ? 1 : atlas_levels;
    const glm::ivec2 size = grid * character.layout.size() >> first_level;
    Image packed(size.x, levels > 1 ? size.y + size.y / 2 : size.y);
    for (int level = 0; level < levels; ++level) {
        for (int frame = 0; frame < character.frame_count(); ++frame) {
            const Image image = frame_picture(character, sheet, frame, first_level + level);
            const glm::ivec2 corner = corner_of_level(size, level) +
                                      glm::ivec2(frame % grid.x * image.width, frame / grid.x * image.height);
            for (int y = 0; y < image.height; ++y) {
                std::copy_n(&image.pixels[static_cast<std::size_t>(y) * image.width], image.width,
                            &packed.at(corner.x, corner.y + y));
            }
        }
    }
    return packed;
}

std::string three_description(const Character& character, glm::ivec2 grid, const ExportedFiles& texts) {
    Json json{{"format", three_format}, {"version", 1}, {"up", "+y"}, {"forward", "+z"}};
    json.update(character_json(character));
    const auto turn_up = [](Json& numbers, std::size_t first) {
        std::rotate(numbers.begin() + first, numbers.begin() + first + 1, numbers.begin() + first + 3);
    };
    for (Json& clip : json["clips"]) {
        turn_up(clip["centre"], 0);
        turn_up(clip["half_size"], 0);
    }
    for (std::size_t column = 0; column < 4 && json.contains("object_from_model"); ++column) {
        turn_up(json["object_from_model"], 4 * column);
    }
    json["frame_grid"] = {grid.x, grid.y};
    json["motion_reach"] = decimal(character.motion.reach);
    const glm::ivec2 size = grid * character.layout.size();
    for (int level = 0; level < atlas_levels; ++level) {
        const glm::ivec2 corner = corner_of_level(size, level);
        json["levels"].push_back({corner.x, corner.y, size.x >> level, size.y >> level});
    }
    for (const auto& [name, text] : texts) {
        json["checksums"][name] = text_checksum(text);
    }
    return json_text(json, 2);
}

}  // namespace

void export_for_three(const Character& character, const std::filesystem::path& folder) {
    const glm::ivec2 grid = frame_grid(character);
    const ExportFolder target(folder);
    target.require_free(exported_description);
    for (const std::string_view name : three_files) {
        target.require_free(name);
    }
    ExportedFiles files{
#include "three_files.inc"
    };
    files.emplace(exported_description, three_description(character, grid, files));
    std::array<std::string, sheet_count> sheets;
    parallel_for(sheets.size(), [&](std::size_t sheet) {
        sheets[sheet] = encode_png(packed_sheet(character, static_cast<Sheet>(sheet), grid));
    });
    for (std::size_t sheet = 0; sheet < sheets.size(); ++sheet) {
        files[std::string(three_files[sheet])] = std::move(sheets[sheet]);
    }
    target.write(files);
}

}  // namespace shamble::bake
