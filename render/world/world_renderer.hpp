#pragma once

#include <optional>
#include <span>
#include <vector>

#include "content/ground_map.hpp"
#include "gpu/pass_timer.hpp"
#include "gpu/program.hpp"
#include "render/decor.hpp"
#include "render/g_buffer.hpp"
#include "render/land/land.hpp"
#include "render/program_variants.hpp"
#include "render/world/breaches.hpp"
#include "render/world/cell_marks.hpp"
#include "render/world/shaped_ground.hpp"
#include "render/world/wall_faces.hpp"
#include "shaders/shared/view.h"
#include "shaders/source.hpp"

namespace shamble::render {

/// Draws a level's walls, ground and ceilings.
class WorldRenderer {
public:
    WorldRenderer(const Terrain& terrain, gpu::PassTimer& timer);

    /// Cheaper than a new renderer, since the shaders stay compiled.
    void set_level(const Terrain& terrain);

    void set_decor(const Decor& decor);

    enum class Changed : std::uint8_t { nothing_drawn, lowered, needs_new_level };

    /// Applies changes to the terrain that it shows, and follows those that lower a few cells.
    Changed change_cells(Terrain& terrain, std::span<const CellChange> changes);

    /// Rasterises the walls that the bound view sees, leaving a note in each of their pixels.
    void draw_walls(const glsl::View& view) const;

    /// After the resolve: adds the ceilings, and gives them, the ground and the walls their materials.
    void dress(const GBuffer& g_buffer, std::span<const Damage> damage, bool plain_shading = false);

private:
    /// The shaders for walls that crack and break.
    struct Breaking {
        gpu::RasterProgram cut_walls{shaders::source, "render/world/walls", {{"CUTS_OUT", 1}}};
        gpu::ComputeProgram damage{shaders::source, "render/world/damage.comp"};
    };

    /// Changes nothing if it throws.
    void update_signs(const std::vector<std::string>& decor_names, const std::filesystem::path& font);
    const Breaking& breaking();
    bool cut(const Terrain& terrain, const CellChange& change, std::vector<Rectangle>& areas);

    gpu::PassTimer& timer_;
    std::vector<WallChunk> chunks_;
    gpu::Buffer<glsl::WallFace> faces_;
    glsl::WorldConstants constants_{.height_step = wall_height_step, .pavement_width = usual_pavement_width};
    gpu::Buffer<glsl::WorldConstants> world_{"world", 1};
    gpu::Buffer<glsl::Patch> patches_;
    gpu::Texture clearance_;
    gpu::Texture ground_map_;
    std::optional<ShapedGround> shapes_;
    std::vector<std::string> decor_names_;  ///< for the shops of a level without shapes
    std::filesystem::path font_;
    std::optional<std::vector<std::string>> lettered_;  ///< what the signs say
    gpu::Texture signs_;
    gpu::Texture stains_;
    std::optional<gpu::Texture> floor_map_;
    gpu::VertexArray vertices_{"walls"};
    gpu::RasterProgram walls_{shaders::source, "render/world/walls", {{"CUTS_OUT", 0}}};
    ProgramVariants dress_{"render/world/dress.comp"};
    Land land_;
    CellMarks marks_;
    Breaches breaches_;
    gpu::Buffer<glsl::WallFace> breach_faces_;
    std::optional<Breaking> breaking_;
};

}  // namespace shamble::render
