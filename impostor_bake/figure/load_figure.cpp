#include "impostor_bake/figure/load_figure.hpp"

#include "content/model/limits.hpp"
#include "content/model/load_model.hpp"
#include "content/model/names.hpp"
#include "impostor_bake/figure/casting.hpp"
#include "impostor_bake/figure/figure_clips.hpp"
#include "impostor_bake/figure/hidden_meshes.hpp"
#include "impostor_bake/figure/orientation.hpp"
#include "impostor_bake/figure/placement.hpp"
#include "impostor_bake/figure/recipe.hpp"
#include "impostor_bake/figure/surfaces.hpp"

namespace shamble::bake {

Figure load_figure(const std::filesystem::path& model, const FigureOptions& options) {
    constexpr float least_height = 0.01F;  // metres
    constexpr float most_height = 1000.0F;
    if (options.height && !(*options.height >= least_height && *options.height <= most_height)) {
        throw InputError("--height {}: expected metres from {} to {}", *options.height, least_height,
                         most_height);
    }
    check_axes(options);

    const auto source = std::make_shared<model::Model>(model::load_model(model));
    if (source->meshes.empty()) {
        throw InputError(
            "{}: it has no triangles to bake{}", model.string(),
            source->clips.empty() ? "" : "; to use its animation, bake the character with --clip ROLE=FILE");
    }
    Figure figure{.name = model::printable(model.stem().string()), .warnings = source->warnings};
    model::reading(model.string(), [&] { hide_meshes(*source, options.hidden); });
    warn_of_alternative_props(*source, figure);

    Cast cast = cast_by_name(*source, model, options, figure);
    const glm::mat4 figure_from_model =
        model::reading(model.string(), [&] { return place_model(*source, cast, options, figure); });
    cast_by_motion(*source, figure_from_model, cast, figure);
    cast_stand_ins(*source, cast);
    add_clips(source, figure_from_model, cast, figure);

    model::reading(model.string(),
                   [&] { add_surfaces(*source, standing_clip(*source, cast), model, options, figure); });
    source->images.clear();  // The clips keep the model alive, and need none of them.
    figure.recipe = recipe_of(options, cast.recipe_clips, model);
    return figure;
}

}  // namespace shamble::bake
