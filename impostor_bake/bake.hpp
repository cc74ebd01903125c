#pragma once

#include <functional>
#include <optional>

#include "content/character.hpp"
#include "impostor_bake/cell.hpp"
#include "impostor_bake/figure/figure.hpp"
#include "impostor_bake/frame_plan.hpp"

namespace shamble::bake {

struct BakeOptions {
    AtlasLayout layout;
    std::optional<int> frames_a_clip;
    std::vector<ClipFrames> frames_of_clips;  ///< these win over `frames_a_clip`
};

/// Throws InputError for an atlas outside the limits of content/character.hpp.
void require_possible(const BakeOptions& options);

/// Hears of each frame once it is captured, with the number of frames in all.
using FrameListener = std::function<void(int frame, int frames, const FrameImages& images)>;

/// Captures a figure from every view in every frame. It needs a current OpenGL context. Throws InputError.
Character bake_character(const Figure& source, const BakeOptions& options,
                         const FrameListener& listener = {});

}  // namespace shamble::bake
