#pragma once

#include <optional>
#include <vector>

#include "content/character.hpp"
#include "impostor_bake/figure/figure.hpp"

namespace shamble::bake {

/// What a character may take on the GPU at the default settings.
inline constexpr std::size_t default_gpu_bytes = std::size_t{48} << 20U;

/// A model with one frame spends its memory on views and pixels.
AtlasLayout still_layout(bool full_sphere);

/// The three atlases' bytes for one frame.
std::size_t frame_bytes(const AtlasLayout& layout);

/// Gives each of the figure's clips its frames, and bounds that just hold them. Without `frames_a_clip`,
/// the frames that fit the default memory go to the clips that move most. A still clip gets one.
std::vector<Clip> plan_frames(const Figure& figure, const AtlasLayout& layout,
                              std::optional<int> frames_a_clip);

}  // namespace shamble::bake
