#pragma once

#include <vector>

#include "core/geometry.hpp"
#include "impostor_bake/import/model.hpp"

/// Measurements of how a model moves.
namespace shamble::bake {

using Points = std::vector<glm::vec3>;

/// A part of a clip, in seconds.
struct Stretch {
    float start = 0.0F;
    float length = 0.0F;
};

/// Follows an even sample of a model's vertices, so that measuring costs the same for any model.
class Probe {
public:
    /// The model must outlive it. It reports positions multiplied by `space`.
    Probe(const model::Model& model, std::size_t most_points, const glm::mat4& space = glm::mat4(1.0F));

    Points at(const model::Animation& clip, float seconds) const;
    /// At `steps` + 1 even moments, both ends included.
    std::vector<Points> along(const model::Animation& clip, Stretch stretch, int steps) const;
    bool moves(const model::Animation& clip) const;

private:
    const model::Model& model_;
    std::vector<model::Mesh> meshes_;
    glm::mat4 space_;
};

inline constexpr std::size_t rough_probe_points = 256;
inline constexpr std::size_t fine_probe_points = 6000;

Box bounds_of(const Points& points);
glm::vec3 mean_of(const Points& points);
/// The root-mean-square distance between two poses, the second less `shift`.
float pose_distance(const Points& left, const Points& right, glm::vec3 shift);

// The rest take a figure's space: metres, Z up, facing +X.

/// How far the whole body gets over the ground from the first moment to the last; zero if it only bends.
glm::vec3 travel_of(const std::vector<Points>& moments);

/// How far a figure that walks on the spot must move forwards for its planted feet to stay put; 0 if they
/// don't slide backwards. Unless it is a `known_gait`, they must do so for longer.
float stride_from_feet(const std::vector<Points>& moments, float height, bool known_gait);

/// Seconds.
struct LoopLength {
    float wanted = 0.0F;  ///< a clearly longer clip is trimmed to this, if it loops well there
    float most = 0.0F;    ///< a longer one is trimmed in any case
};

/// One cycle of a clip that repeats itself; or, of a long one, the stretch that loops best; or all of it.
Stretch best_loop(const Probe& probe, const model::Animation& clip, LoopLength length);

/// Without the time for which the clip holds still at its start and its end.
Stretch moving_stretch(const Probe& probe, const model::Animation& clip);

}  // namespace shamble::bake
