#pragma once

#include "editor/scene/editor_camera.hpp"
#include "editor/scene/models.hpp"
#include "editor/scene/test_horde.hpp"
#include "gpu/texture.hpp"
#include "render/renderer.hpp"

namespace shamble::editor {

/// All that a picture depends on besides the plan and the horde.
struct PreviewSettings {
    EditorCamera camera;
    glm::ivec2 size{1};  ///< pixels
    render::QualityLevel quality = render::QualityLevel::high;
    bool draft = false;  ///< fewer pixels, for a slow device while things move
    bool work_light = true;
    bool routes = false;

    bool operator==(const PreviewSettings&) const = default;
};

/// A plan as the game's renderer draws it. A picture is drawn only if it would differ from the last.
class Preview {
public:
    static constexpr int thumbnail_side = 96;

    Preview() { timer_.enable(false); }

    /// Loads the models again if one is new or the folder is another, and returns whether it did.
    bool set_models(const std::set<std::string>& own, const std::filesystem::path& folder);
    /// For when their files may have changed.
    void forget_models() { models_current_ = false; }

    /// The walls and the ground. Slow for a large level, unless they are as before; returns whether not.
    bool set_world(const Level& level, std::span<const CellChange> breaches = {});
    /// Everything else, which is quick. `start` is where the player stands.
    void set_scenery(const Plan& plan, glm::vec2 start);
    /// What is about to be placed.
    void set_ghost(const Plan& clip);
    void touch() { drawn_.reset(); }

    void draw(const PreviewSettings& settings, const TestHorde& horde);

    /// Of the last picture, the bottom row first. Nothing before the first.
    std::optional<std::uint32_t> texture() const;
    Image picture() const { return renderer_->picture(); }
    /// Likewise the bottom row first. Nothing for a model that is not loaded.
    std::optional<std::uint32_t> thumbnail(std::string_view model) const;

    /// As of the last set_world.
    FloorHeights floors() const;

    /// Black, and as opaque as each cell should be shaded to make its wall plain from above. South first.
    std::uint32_t wall_shading() const { return wall_shading_.name(); }

    const ModelBounds& bounds() const { return bounds_; }
    const ModelFaults& faults() const { return faults_; }
    const std::set<std::string>& own_models() const { return own_; }
    gpu::PassTimer& timer() { return timer_; }

private:
    void load_models();
    void draw_thumbnails();
    void shade_walls();
    render::Scenery scenery_in(const Plan& plan) const;

    gpu::PassTimer timer_;
    std::unique_ptr<render::Renderer> renderer_;
    bool models_current_ = false;
    std::set<std::string> own_;
    std::filesystem::path folder_;
    render::PropCharacters characters_;
    std::uint32_t player_ = 0;
    ModelBounds bounds_;
    ModelFaults faults_;
    /// None is ever deleted, since the frame in progress may show it.
    std::map<std::string, gpu::Texture, std::less<>> thumbnails_;

    Terrain world_;  ///< only what set_world uses
    std::vector<Rectangle> breaches_;
    gpu::Texture wall_shading_;
    render::Scenery scenery_;
    Plan ghost_;
    std::optional<PreviewSettings> drawn_;
    bool has_picture_ = false;
};

}  // namespace shamble::editor
