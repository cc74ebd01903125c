#pragma once

#include <array>
#include <set>

#include "impostor_bake/figure/load_figure.hpp"
#include "impostor_bake/import/model.hpp"

/// Which of a model's clips plays which role.
namespace shamble::bake {

struct ExtraClip {
    std::string name;
    int clip = model::none;
    std::string choice;  ///< as in FigureOptions::extra_clips, with a file relative to the model
};

struct RoleClips {
    /// Indices into the model's clips; model::none for a role that is open.
    std::array<int, role_count> clips{model::none, model::none, model::none, model::none, model::none};
    std::vector<bool> moves;                ///< for each of the model's clips
    std::vector<std::string> recipe_clips;  ///< FigureOptions::clips, with files relative to the model
    std::set<int> ranges;                   ///< clips whose start and end the artist chose
    std::vector<ExtraClip> extras;
    bool is_prop = false;

    int& operator[](Role role) { return clips[static_cast<std::size_t>(role)]; }
    int operator[](Role role) const { return clips[static_cast<std::size_t>(role)]; }
};

/// By the artist's choices and by names. Clips from other files are added to the model.
RoleClips assign_roles_by_name(model::Model& model, const std::filesystem::path& path,
                               const FigureOptions& options, Figure& figure);

/// The clip whose first pose shows the model standing; one without tracks if there is none.
const model::Animation& standing_clip(const model::Model& model, const RoleClips& roles);

/// Gives open roles to clips with meaningless names, by what they do.
void assign_roles_by_motion(const model::Model& model, const glm::mat4& figure_from_model, RoleClips& roles,
                            Figure& figure);

/// Lets other clips stand in for the looping roles that are open. `die` may stay open.
void fill_open_roles(const model::Model& model, RoleClips& roles);

}  // namespace shamble::bake
