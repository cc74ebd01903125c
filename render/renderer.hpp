#pragma once

#include <memory>
#include <span>

#include "content/character.hpp"
#include "content/image.hpp"
#include "content/terrain.hpp"
#include "gpu/pass_timer.hpp"
#include "render/decor.hpp"
#include "render/frame.hpp"

namespace shamble::render {

inline constexpr int largest_picture_side = 8192;

/// Draws frames of a level and its characters. It needs a current OpenGL context for all its life, and
/// drawing leaves that context's bindings changed. Each call throws InputError for what it can't use.
class Renderer {
public:
    /// Uploads the characters, which frames then name by index. `timer` must outlive it.
    Renderer(std::span<const Character> characters, const Wardrobe& wardrobe, gpu::PassTimer& timer,
             const Quality& quality = {});
    Renderer(Renderer&& other) noexcept;
    Renderer& operator=(Renderer&& other) noexcept;
    ~Renderer();

    /// Until there is a level, characters are drawn alone.
    void set_level(Terrain terrain);

    /// Lowering cells, as when a wall breaks, costs little on any level. To raise one that is drawn, or to
    /// have lowered 4,096 since set_level, costs as much as that.
    void change_cells(std::span<const CellChange> changes);

    /// Paints the level that has been set, and stays if another is.
    void set_decor(const Decor& decor);

    /// Props that never move, and lamps. Unlike a frame's own, they cost the CPU nothing from frame to frame.
    void set_scenery(std::span<const Actor> props, std::span<const Light> lights);

    /// Draws a picture of `size` pixels, which stays on the GPU.
    void draw(const Frame& frame, glm::ivec2 size);

    /// Stretches the last picture over the window, whose framebuffer has `size` pixels.
    void present(glm::ivec2 size) const;

    /// Draws the last picture over the viewport of the bound framebuffer, testing and writing its depth as
    /// the host's own geometry would under `projection`, which looks along -Z.
    void compose(const glm::mat4& projection);

    /// The OpenGL name of the last picture's depths: R32F, metres along the camera's forward axis and 1e9 for
    /// the sky, at the size that was drawn.
    std::uint32_t depth_texture() const;

    /// The OpenGL name of the last picture: RGBA8 in sRGB, the bottom row first.
    std::uint32_t picture_texture() const;

    /// The counts of a recent frame, without waiting.
    DrawnCounts recent_counts();

    // These wait for the GPU, so they have no place in a frame.

    Image picture() const;
    DrawnCounts counts() const;
    /// Of the last frame, which must have had `counts_seen`.
    Sightings sightings() const;

private:
    struct Passes;
    std::unique_ptr<Passes> passes_;
};

}  // namespace shamble::render
