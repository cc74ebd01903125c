#include "impostor_bake/figure/orientation.hpp"

#include <algorithm>
#include <cmath>

#include "core/error.hpp"
#include "impostor_bake/figure/motion.hpp"
#include "impostor_bake/import/names.hpp"
#include "impostor_bake/import/pose.hpp"

namespace shamble::bake {
namespace {

using model::has_word;
using model::Model;
using model::NodePose;
using Axis = std::optional<glm::vec3>;

struct FoundAxis {
    glm::vec3 axis;
    std::string reason;
};

Axis parse_axis(const std::string& text, std::string_view flag) {
    if (text.empty()) {
        return std::nullopt;
    }
    const std::string letter = lower_case(text.substr(text[0] == '-' || text[0] == '+' ? 1 : 0));
    if (letter != "x" && letter != "y" && letter != "z") {
        throw InputError("{} {}: expected x, -x, y, -y, z or -z{}", flag, text,
                         flag == "--forward" ? ", or degrees" : "");
    }
    glm::vec3 axis(0.0F);
    axis[letter[0] - 'x'] = text[0] == '-' ? -1.0F : 1.0F;
    return axis;
}

Axis forward_axis(const FigureOptions& options) {
    return parse_number(options.forward) ? std::nullopt : parse_axis(options.forward, "--forward");
}

std::string axis_name(glm::vec3 axis) {
    return fmt::format("{}{}", axis.x + axis.y + axis.z < 0.0F ? '-' : '+',
                       axis.x != 0.0F   ? 'x'
                       : axis.y != 0.0F ? 'y'
                                        : 'z');
}

/// The axis that a vector clearly points along.
Axis nearest_axis(glm::vec3 vector, float shortest) {
    constexpr float clearly = 0.8F;  // the cosine of 37 degrees
    const float length = glm::length(vector);
    for (int index = 0; index < 3; ++index) {
        if (length > shortest && std::abs(vector[index]) > clearly * length) {
            glm::vec3 axis(0.0F);
            axis[index] = std::copysign(1.0F, vector[index]);
            return axis;
        }
    }
    return std::nullopt;
}

bool is_across(const Axis& axis, glm::vec3 other) {
    return axis && glm::dot(*axis, other) == 0.0F;
}

/// The places of body parts, known by their nodes' names.
class Anatomy {
public:
    using Names = std::initializer_list<std::string_view>;

    Anatomy(const Model& model, const model::Animation& clip) {
        const NodePose pose = model::pose_nodes(model.nodes, clip, 0.0F);
        std::vector<int> nodes = model.bones();
        for (const model::Mesh& mesh :
             model.bones().empty() ? std::span(model.meshes) : std::span<const model::Mesh>()) {
            nodes.push_back(mesh.node);
        }
        Box box;
        for (const int node : nodes) {
            Part part{model::words_of(model.nodes[node].name), pose.model_from_node[node][3]};
            if (!has_word(part.words, {"ik", "control*", "ctrl", "pole*", "target", "roll"})) {
                box.include(part.place);
                mirrored_ =
                    glm::determinant(pose.model_from_node[node]) < 0.0F && (parts_.empty() || mirrored_);
                parts_.push_back(std::move(part));
            }
        }
        tolerance_ = box.empty() ? 0.0F : 0.01F * glm::length(box.size());
    }

    Axis up() const {
        return axis_between({"foot", "ankle", "toe*"}, {"hip", "hips", "pelvis", "spine"}, {});
    }
    Axis along_feet(glm::vec3 up) const { return axis_between({"foot", "ankle"}, {"toe*", "ball"}, up); }

    Axis from_sides(glm::vec3 up) const {
        const Axis left = axis_between({"right", "r"}, {"left", "l"}, up);
        return left ? Axis(glm::cross(*left, up) * (mirrored_ ? -1.0F : 1.0F)) : std::nullopt;
    }

private:
    struct Part {
        std::vector<std::string> words;
        glm::vec3 place;
    };

    Points places_of(Names names) const {
        Points places;
        for (const Part& part : parts_) {
            if (has_word(part.words, names)) {
                places.push_back(part.place);
            }
        }
        return places;
    }

    Axis axis_between(Names from, Names to, glm::vec3 ignored) const {
        const Points starts = places_of(from);
        const Points ends = places_of(to);
        if (starts.empty() || ends.empty()) {
            return std::nullopt;
        }
        const glm::vec3 gap = mean_of(ends) - mean_of(starts);
        return nearest_axis(gap - ignored * glm::dot(gap, ignored), tolerance_);
    }

    std::vector<Part> parts_;
    float tolerance_ = 0.0F;
    bool mirrored_ = false;
};

/// Whether the shape stands tall on z = 0 and reaches well below y = 0, which a Y-up model wouldn't.
bool stands_on_z(const Box& box) {
    const glm::vec3 size = box.size();
    return std::abs(box.low.z) < 0.03F * size.z && size.z > 1.2F * size.y && size.z > 0.7F * size.x &&
           box.low.y < -0.2F * size.y && box.high.y > 0.0F;
}

FoundAxis find_up(const Model& model, const model::Animation& standing) {
    // Both poses must agree: a crawler's clips lie flat, and so do some files' rest poses.
    const Axis at_rest = Anatomy(model, {}).up();
    const glm::vec3 stated = model.conventions.up;
    if (at_rest && *at_rest != stated && at_rest == Anatomy(model, standing).up()) {
        return {*at_rest, "from its feet and hips"};
    }
    const glm::vec3 z_axis(0.0F, 0.0F, 1.0F);
    if (!at_rest && stated != z_axis &&
        stands_on_z(bounds_of(Probe(model, fine_probe_points).at(standing, 0.0F)))) {
        return {z_axis, "since it stands on z = 0"};
    }
    return {stated, fmt::format("as the {} file has it", model.format)};
}

Axis direction_of_travel(const Model& model, const RoleClips& roles, glm::vec3 up) {
    const int index = roles[Role::walk] != model::none ? roles[Role::walk] : roles[Role::run];
    if (index == model::none ||
        has_word(model::words_of(model.clips[index].name), {"back*", "left", "right", "strafe*", "side*"})) {
        return std::nullopt;
    }
    const model::Animation& clip = model.clips[index];
    const std::vector<Points> ends = Probe(model, rough_probe_points).along(clip, {0.0F, clip.seconds}, 1);
    const glm::vec3 travel = mean_of(ends[1]) - mean_of(ends[0]);
    return nearest_axis(travel - up * glm::dot(travel, up), 0.15F * glm::length(bounds_of(ends[0]).size()));
}

FoundAxis usual_front(const Model& model, glm::vec3 up) {
    if (is_across(model.conventions.forward, up)) {
        return {model.conventions.forward, fmt::format("as is usual in {}", model.format)};
    }
    // Standing a model up turns its front too: Z-up editors show the front from -Y.
    return {-model.conventions.up * glm::dot(up, model.conventions.forward), "as is usual with that up axis"};
}

FoundAxis find_forward(const Model& model, const RoleClips& roles, glm::vec3 up) {
    const model::Animation& standing = standing_clip(model, roles);
    const Anatomy posed(model, standing);
    const Anatomy resting(model, {});
    const Axis feet = posed.along_feet(up);
    const Axis sides = posed.from_sides(up);
    // A fighting stance turns the body aside, so a pose alone must have both signs agree.
    if (feet && (feet == sides || feet == resting.along_feet(up))) {
        return {*feet, "from its feet"};
    }
    if (const Axis travel = direction_of_travel(model, roles, up)) {
        return {*travel, "from the way it walks"};
    }
    if (sides && (sides == resting.from_sides(up) || !is_across(resting.from_sides(up), up))) {
        return {*sides, "from its left and right limbs"};
    }
    return usual_front(model, up);
}

}  // namespace

void check_axes(const FigureOptions& options) {
    const Axis up = parse_axis(options.up, "--up");
    const Axis forward = forward_axis(options);
    if (up && forward && !is_across(up, *forward)) {
        throw InputError("--up {} and --forward {} lie along the same axis", options.up, options.forward);
    }
}

glm::mat3 find_orientation(const Model& model, const RoleClips& roles, const FigureOptions& options,
                           Figure& figure) {
    const Axis chosen_up = parse_axis(options.up, "--up");
    const Axis chosen_forward = forward_axis(options);
    FoundAxis up =
        chosen_up ? FoundAxis{*chosen_up, "as asked"} : find_up(model, standing_clip(model, roles));
    if (chosen_forward && !is_across(chosen_forward, up.axis)) {
        up = {up.axis.z == 0.0F ? glm::vec3(0.0F, 0.0F, 1.0F) : glm::vec3(0.0F, 1.0F, 0.0F),
              "to suit --forward"};
    }
    figure.findings.push_back(fmt::format("up is {}, {} (--up)", axis_name(up.axis), up.reason));
    glm::vec3 forward;
    if (const std::optional<double> degrees = parse_number(options.forward)) {
        const glm::vec3 front = usual_front(model, up.axis).axis;
        forward =
            glm::angleAxis(static_cast<float>(glm::radians(std::fmod(*degrees, 360.0))), up.axis) * front;
        figure.findings.push_back(fmt::format(
            "it faces {:g} degrees anticlockwise from {}, as asked (--forward)", *degrees, axis_name(front)));
    } else {
        const FoundAxis found =
            chosen_forward ? FoundAxis{*chosen_forward, "as asked"} : find_forward(model, roles, up.axis);
        forward = found.axis;
        figure.findings.push_back(
            fmt::format("it faces {}, {} (--forward)", axis_name(forward), found.reason));
    }
    return glm::transpose(glm::mat3(forward, glm::cross(up.axis, forward), up.axis));
}

}  // namespace shamble::bake
