#pragma once

#include "impostor_bake/figure/load_figure.hpp"
#include "tests/import/model_checks.hpp"

namespace shamble::test {

using bake::Figure;

inline Figure figure_from(const GltfBuilder& file, const bake::FigureOptions& options = {}) {
    const ScratchFolder folder;
    return bake::load_figure(folder.write("model.glb", file.glb()), options);
}

inline const bake::FigureClip& clip_of(const Figure& figure, Role role) {
    return figure.clips.at(figure.clip_of_role[static_cast<std::size_t>(role)]);
}

/// Idle, walk, run, attack, die.
inline std::vector<std::string> clip_names_by_role(const Figure& figure) {
    std::vector<std::string> names;
    for (const int clip : figure.clip_of_role) {
        names.push_back(figure.clips.at(clip).name);
    }
    return names;
}

/// `share` runs from 0 to 1 through the clip.
inline Box box_at(const Figure& figure, Role role = Role::idle, float share = 0.0F) {
    return box_around(clip_of(figure, role).pose_at(share * clip_of(figure, role).seconds).positions);
}

/// Matches findings or warnings of which one has all these parts.
template <typename... Parts>
auto mentions(const Parts&... parts) {
    return testing::Contains(testing::AllOf(testing::HasSubstr(parts)...));
}

/// The first texel of the first material's map.
inline glm::u8vec4 texel_of(const Figure& figure, bake::MapSlot slot = bake::colour_map) {
    const auto& image = figure.materials.at(0).maps[slot].image;
    return image ? image->pixels[0] : glm::u8vec4(0);
}

inline const glm::u8vec4 rust_colour(200, 80, 30, 255);
inline const Image rust_image(2, 2, rust_colour);

}  // namespace shamble::test
