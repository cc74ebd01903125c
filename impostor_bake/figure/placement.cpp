#include "impostor_bake/figure/placement.hpp"

#include <algorithm>
#include <cmath>
#include <glm/gtc/matrix_transform.hpp>

#include "core/error.hpp"
#include "impostor_bake/figure/motion.hpp"
#include "impostor_bake/figure/orientation.hpp"
#include "impostor_bake/import/names.hpp"
#include "impostor_bake/import/pose.hpp"
#include "impostor_bake/import/vertices.hpp"

namespace shamble::bake {
namespace {

/// Metres.
struct HeightRange {
    float least;
    float most;
    bool holds(float height) const { return height >= least && height <= most; }
};
constexpr float usual_height = 1.8F;
constexpr HeightRange character_heights{1.0F, 2.2F};
constexpr HeightRange prop_heights{0.2F, 30.0F};
constexpr HeightRange kept_heights{0.001F, 1000.0F};

Points turned_pose(const model::Model& model, const model::Animation& clip, float seconds,
                   const glm::mat3& turn) {
    Points points =
        model::pose_vertices(model.meshes, model::pose_nodes(model.nodes, clip, seconds)).positions;
    for (glm::vec3& point : points) {
        point = turn * point;
    }
    return points;
}

/// By area, so that a finely modelled face or a long thin weapon doesn't pull it off the body.
glm::vec3 surface_centre(const model::Model& model, std::span<const glm::vec3> points) {
    glm::dvec3 sum(0.0);
    double total = 0.0;
    const glm::vec3 any = points.front();
    for (const model::Mesh& mesh : model.meshes) {
        for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
            const std::uint32_t* corners = &mesh.indices[first];
            const double area = glm::length(glm::dvec3(model::face_normal(points, corners)));
            sum += area / 3.0 * glm::dvec3(points[corners[0]] + points[corners[1]] + points[corners[2]]);
            total += area;
        }
        points = points.subspan(mesh.positions.size());
    }
    return total > 0.0 ? glm::vec3(sum / total) : any;
}

/// The first pose of the standing clip, unless that is far lower than later on: some clips grow from nothing,
/// or rise from the ground.
Points standing_pose(const model::Model& model, const model::Animation& clip, const glm::mat3& turn) {
    constexpr int steps = 8;
    const std::vector<Points> moments =
        Probe(model, rough_probe_points, glm::mat4(turn)).along(clip, {0.0F, clip.seconds}, steps);
    const auto height_of = [](const Points& points) { return bounds_of(points).size().z; };
    const auto tallest = std::max_element(
        moments.begin(), moments.end(),
        [&](const Points& left, const Points& right) { return height_of(left) < height_of(right); });
    const auto step = height_of(moments.front()) < 0.3F * height_of(*tallest) ? tallest - moments.begin() : 0;
    return turned_pose(model, clip, clip.seconds * static_cast<float>(step) / steps, turn);
}

bool has_limbs(const model::Model& model) {
    return std::ranges::any_of(model.nodes, [](const model::Node& node) {
        return model::has_word(model::words_of(node.name),
                               {"hip", "hips", "pelvis", "spine", "torso", "neck", "head", "leg", "legs",
                                "thigh", "foot", "arm", "hand"});
    });
}

/// Whether what is lowest stays where it is throughout the clip.
bool stays_rooted(const Probe& probe, const model::Animation& clip) {
    constexpr int steps = 23;
    constexpr float base = 0.02F;  // of its height, like the next
    constexpr float furthest_move = 0.02F;
    const std::vector<Points> moments = probe.along(clip, {0.0F, clip.seconds}, steps);
    const Points& first = moments.front();
    const Box box = bounds_of(first);
    return std::ranges::all_of(moments, [&](const Points& points) {
        return std::ranges::equal(first, points, [&](glm::vec3 before, glm::vec3 after) {
            return before.z > box.low.z + base * box.size().z ||
                   glm::distance(before, after) < furthest_move * box.size().z;
        });
    });
}

/// A tree, a flag or a windmill moves, but has no limbs and no clip to get about with.
bool is_moving_prop(const model::Model& model, const RoleClips& roles, const glm::mat3& turn) {
    const auto is_open = [&](Role role) { return roles[role] == model::none; };
    if (std::ranges::count(roles.moves, true) == 0 || has_limbs(model) ||
        !std::ranges::all_of(std::array{Role::walk, Role::run, Role::attack, Role::die}, is_open)) {
        return false;
    }
    const Probe probe(model, fine_probe_points, glm::mat4(turn));
    return std::ranges::all_of(model.clips,
                               [&](const model::Animation& clip) { return stays_rooted(probe, clip); });
}

float choose_height(const model::Model& model, float units, bool is_character, const FigureOptions& options,
                    Figure& figure) {
    const float own = units * model.conventions.metres_a_unit;
    const std::string_view kind = is_character ? "character" : "prop";
    const auto chosen = [&](float height, const std::string& reason) {
        figure.findings.push_back(fmt::format("height {:.3g} m, {} (--height)", height, reason));
        return height;
    };
    if (options.height) {
        return chosen(*options.height, fmt::format("as asked; the model is {:.4g} units tall", units));
    }
    if (options.keeps_origin) {
        if (!kept_heights.holds(own)) {
            throw InputError("--keep-origin: it reaches {:.3g} m above its origin; give it a --height", own);
        }
        return chosen(own, "the model's own, above its origin");
    }
    if ((is_character ? character_heights : prop_heights).holds(own)) {
        return chosen(own, fmt::format("the model's own, which is plausible for a {}", kind));
    }
    for (const auto& [metres, unit] : {std::pair(1.0F, "metres"), std::pair(0.01F, "centimetres")}) {
        if (character_heights.holds(units * metres)) {
            return chosen(units * metres, fmt::format("taking the model's units for {}", unit));
        }
    }
    return chosen(usual_height,
                  fmt::format("the default: the model's own {:.3g} m is not plausible for a {}", own, kind));
}

}  // namespace

void place_model(const model::Model& model, const FigureOptions& options, RoleClips& roles, Figure& figure) {
    const glm::mat3 turn = find_orientation(model, roles, options, figure);
    const model::Animation& standing = standing_clip(model, roles);
    const Points points = standing_pose(model, standing, turn);
    const Box box = bounds_of(points);
    const float extent = std::max({box.size().x, box.size().y, box.size().z});
    if (!(extent > 1e-12F && extent < 1e12F) || !std::isfinite(glm::length(mean_of(points)))) {
        throw InputError("it has no usable size: its vertices span {:g} units", extent);
    }
    // Something flat on the ground, such as a puddle, is sized by its width.
    const float from_foot = box.size().z > 0.01F * extent ? box.size().z : extent;
    const float units = options.keeps_origin ? std::max(box.high.z, 0.01F * extent) : from_foot;
    roles.is_prop = options.kind == FigureKind::prop;
    if (options.kind == FigureKind::automatic && is_moving_prop(model, roles, turn)) {
        roles.is_prop = true;
        figure.findings.emplace_back(
            "it has no limbs and moves with its base fixed, so it is a prop, and doesn't die (--kind "
            "character)");
    }
    const bool is_character = options.kind == FigureKind::character ||
                              (!roles.is_prop && (!standing.tracks.empty() || !model.bones().empty()));
    figure.height = choose_height(model, units, is_character, options, figure);

    const glm::vec3 foot = options.keeps_origin
                               ? glm::vec3(0.0F)
                               : glm::vec3(glm::vec2(surface_centre(model, points)), box.low.z);
    const float scale = figure.height / units;
    figure.figure_from_model = glm::scale(glm::mat4(1.0F), glm::vec3(scale)) *
                               glm::translate(glm::mat4(1.0F), -foot) * glm::mat4(turn);
    // Adding zero takes the sign off a negative zero.
    const glm::vec3 move = glm::round(-100.0F * scale * foot) / 100.0F + 0.0F;
    if (glm::length(move) > 0.005F * figure.height) {
        figure.findings.push_back(
            fmt::format("it is moved {:.2f} m forward, {:.2f} m left and {:.2f} m up, to stand centred on "
                        "the origin (--keep-origin)",
                        move.x, move.y, move.z));
    }
}

}  // namespace shamble::bake
