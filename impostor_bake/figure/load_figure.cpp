#include "impostor_bake/figure/load_figure.hpp"

#include "impostor_bake/figure/figure_clips.hpp"
#include "impostor_bake/figure/hidden_meshes.hpp"
#include "impostor_bake/figure/occlusion.hpp"
#include "impostor_bake/figure/orientation.hpp"
#include "impostor_bake/figure/placement.hpp"
#include "impostor_bake/figure/recipe.hpp"
#include "impostor_bake/figure/recolouring.hpp"
#include "impostor_bake/figure/role_clips.hpp"
#include "impostor_bake/figure/surfaces.hpp"
#include "impostor_bake/import/limits.hpp"
#include "impostor_bake/import/load_model.hpp"
#include "impostor_bake/import/names.hpp"

namespace shamble::bake {
namespace {

void check_height(const FigureOptions& options) {
    constexpr float least = 0.01F;  // metres
    constexpr float most = 1000.0F;
    if (options.height && !(*options.height >= least && *options.height <= most)) {
        throw InputError("--height {}: expected metres from {} to {}", *options.height, least, most);
    }
}

Figure figure_of(const std::shared_ptr<model::Model>& model, const std::filesystem::path& path,
                 const FigureOptions& options) {
    if (model->meshes.empty()) {
        throw InputError(
            "it has no triangles to bake; to use its animation, bake the character with --clip ROLE=FILE{}",
            model->warnings.empty() ? "" : "; " + model->warnings.front());
    }
    Figure figure{.name = model::printable(path.stem().string()), .warnings = model->warnings};
    hide_meshes(*model, options, figure);
    warn_of_alternative_props(*model, figure);

    RoleClips roles = assign_roles_by_name(*model, path, options, figure);
    place_model(*model, options, roles, figure);
    warn_of_stacked_bodies(*model, figure);
    assign_roles_by_motion(*model, figure.figure_from_model, roles, figure);
    fill_open_roles(*model, roles);
    add_clips(model, figure.figure_from_model, roles, options.keeps_origin, figure);

    add_surfaces(*model, standing_clip(*model, roles), path, options, figure);
    if (options.recoloured.empty() && !roles.is_prop) {
        guess_recolouring(figure);
    }
    if (options.has_occlusion) {
        figure.occlusion = vertex_occlusion(figure);
    }
    model->images.clear();  // The clips keep the model alive, and need none of them.
    figure.recipe = recipe_of(options, roles, figure.figure_from_model, path);
    return figure;
}

}  // namespace

Figure load_figure(const std::filesystem::path& model, const FigureOptions& options) {
    check_height(options);
    check_axes(options);
    const auto source = std::make_shared<model::Model>(model::load_model(model));
    return model::reading(model.string(), [&] { return figure_of(source, model, options); });
}

}  // namespace shamble::bake
