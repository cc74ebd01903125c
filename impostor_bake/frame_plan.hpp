#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "content/character.hpp"
#include "impostor_bake/figure/figure.hpp"

namespace shamble::bake {

/// What a character may take on the GPU at the default settings.
inline constexpr std::size_t default_gpu_bytes = std::size_t{48} << 20U;

/// A model with one frame spends its memory on views and pixels.
AtlasLayout still_layout(bool full_sphere);

/// The atlases' bytes for one frame.
std::size_t frame_bytes(const AtlasLayout& layout);

/// The index of the clip that has this role, or else this name. Throws InputError.
std::size_t clip_called(std::span<const Clip> clips, const std::array<int, role_count>& clip_of_role,
                        std::string_view name);

struct ClipFrames {
    std::string clip;  ///< a role, or a clip's name
    int frames = 1;
};

/// Gives each of the figure's clips its frames, but no bounds yet. Without `frames_a_clip`,
/// the frames that fit the default memory go to the clips that move most. A still clip gets one.
/// `chosen` changes those clips alone, and throws InputError if it names none.
std::vector<Clip> plan_frames(const Figure& figure, std::optional<int> frames_a_clip,
                              std::span<const ClipFrames> chosen = {});

/// The figure with its poses pushed a little outwards on their curves, so that the straight moves between
/// these clips' frames stray as far to one side of the true motion as to the other.
Figure fitted_to_frames(Figure figure, std::span<const Clip> clips);

/// Makes each clip's bounds just hold its frames.
void fit_bounds(std::span<Clip> clips, const Figure& figure, int cell);

}  // namespace shamble::bake
