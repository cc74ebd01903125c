#include "impostor_bake/import/retarget.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include "core/random.hpp"
#include "tests/import/model_checks.hpp"

namespace shamble::test {
namespace {

using model::Model;

/// A rig's names for the hips, the spine, and then the left arm's and leg's three bones.
struct RigNames {
    std::array<std::string, 8> bones;
    std::string left;
    std::string right;
};
const RigNames mixamo_rig{
    {"mixamorig:Hips", "mixamorig:Spine", "mixamorig:LeftArm", "mixamorig:LeftForeArm", "mixamorig:LeftHand",
     "mixamorig:LeftUpLeg", "mixamorig:LeftLeg", "mixamorig:LeftFoot"},
    "Left",
    "Right"};
const RigNames unreal_rig{
    {"pelvis", "spine_01", "upperarm_l", "lowerarm_l", "hand_l", "thigh_l", "calf_l", "foot_l"}, "_l", "_r"};
const RigNames rigify_rig{{"DEF-spine", "DEF-spine.001", "DEF-upper_arm.L", "DEF-forearm.L", "DEF-hand.L",
                           "DEF-thigh.L", "DEF-shin.L", "DEF-foot.L"},
                          ".L",
                          ".R"};
const RigNames vroid_rig{{"J_Bip_C_Hips", "J_Bip_C_Spine", "J_Bip_L_UpperArm", "J_Bip_L_LowerArm",
                          "J_Bip_L_Hand", "J_Bip_L_UpperLeg", "J_Bip_L_LowerLeg", "J_Bip_L_Foot"},
                         "_L_",
                         "_R_"};

enum RigNode { rig_hips, rig_spine, rig_arm, rig_forearm, rig_hand, rig_thigh, rig_shin, rig_foot };

struct Build {
    float limb = 0.4F;     ///< the length of each half of an arm or a leg
    float droop = 0.0F;    ///< of the arms, in radians: 0 is a T pose
    float front = 1.0F;    ///< along Z
    bool twisted = false;  ///< each bone's axes point anywhere
    bool skinned = true;
};

Model rig(const RigNames& names, const Build& build) {
    Model body{.meshes = {{.skinned = build.skinned}}};
    std::vector<glm::mat4> placed;
    Random random(3);
    const auto add = [&](const std::string& name, int parent, glm::vec3 offset) {
        const glm::mat4 above = parent == model::none ? glm::mat4(1.0F) : placed[parent];
        const glm::mat4 moved = glm::translate(glm::mat4(1.0F), glm::vec3(above[3]) + offset);
        placed.push_back(glm::rotate(moved, build.twisted ? random.between(1, 5) : 0.0F,
                                     {1.0F, placed.size() % 3, placed.size() % 2}));
        body.nodes.push_back({.name = name,
                              .parent = parent,
                              .rest = model::Transform::of(glm::inverse(above) * placed.back())});
        const int node = static_cast<int>(placed.size()) - 1;
        body.meshes[0].joints.push_back({node, glm::inverse(placed.back())});
        return node;
    };
    add(names.bones[rig_hips], model::none, {0, 2 * build.limb, 0});
    add(names.bones[rig_spine], rig_hips, {0, 0.1F, 0});
    for (const float side : {build.front, -build.front}) {
        const auto sided = [&](int bone) {
            std::string name = names.bones[bone];
            return side == build.front ? name
                                       : name.replace(name.rfind(names.left), names.left.size(), names.right);
        };
        const glm::vec3 arm = build.limb * glm::vec3(side * std::cos(build.droop), -std::sin(build.droop), 0);
        const int shoulder = add(sided(rig_arm), rig_spine, {0.2F * side, 0.4F, 0});
        add(sided(rig_hand), add(sided(rig_forearm), shoulder, arm), arm);
        const int thigh = add(sided(rig_thigh), rig_hips, {0.1F * side, 0, 0});
        add(sided(rig_foot), add(sided(rig_shin), thigh, {0, -build.limb, 0}), {0, -build.limb, 0});
    }
    if (names.left == ".L") {
        for (const char* name : {"DEF-spine.002", "DEF-spine.003"}) {
            add(name, rig_spine, {0, 0.1F, 0});
        }
    }
    return body;
}

/// For a rig with plain axes: it steps 0.4 m forward, and points its left arm and its left leg ahead.
model::Animation lunge() {
    const float half = std::sqrt(0.5F);
    return {.seconds = 1.0F,
            .tracks = {{.node = rig_hips, .times = {0, 1}, .values = {0, 0.8F, 0, 0, 0.8F, 0.4F}},
                       {.node = rig_arm,
                        .property = model::Property::rotation,
                        .times = {0, 1},
                        .values = {0, 0, 0, 1, 0, -half, 0, half}},
                       {.node = rig_thigh,
                        .property = model::Property::rotation,
                        .times = {0, 1},
                        .values = {0, 0, 0, 1, -half, 0, 0, half}}}};
}

glm::vec3 joint_at(const Model& source, const Model& character, float seconds, int node) {
    return model::pose_nodes(character.nodes, model::retarget(lunge(), source, character), seconds)
        .model_from_node[node][3];
}

TEST(Retarget, AMixamoClipPlaysOnOtherNamesAxesProportionsAndRestPoses) {
    for (const bool with_skin : {true, false}) {
        const Model source = rig(mixamo_rig, {.skinned = with_skin});
        for (const auto& [names, front] :
             {std::pair(mixamo_rig, 1.0F), {unreal_rig, 1.0F}, {rigify_rig, 1.0F}, {vroid_rig, -1.0F}}) {
            SCOPED_TRACE(names.bones[0]);
            const Model character =
                rig(names, {.limb = 0.2F, .droop = 0.8F, .front = front, .twisted = true});
            EXPECT_GT(model::skeleton_overlap(character, source), 0.8F);
            EXPECT_THAT(joint_at(source, character, 0, rig_hand), is_near(0.6F * front, 0.9F, 0));
            EXPECT_THAT(joint_at(source, character, 0, rig_foot), is_near(0.1F * front, 0, 0));
            EXPECT_THAT(joint_at(source, character, 1, rig_hand), is_near(0.2F * front, 0.9F, 0.6F * front));
            EXPECT_THAT(joint_at(source, character, 1, rig_foot), is_near(0.1F * front, 0.4F, 0.6F * front));
        }
    }
}

TEST(Retarget, AFileSavedInMidClipIsNotTakenToRestThere) {
    for (const bool with_skin : {true, false}) {
        Model source = rig(mixamo_rig, {.skinned = with_skin});
        source.nodes[rig_arm].rest.rotation = glm::angleAxis(1.0F, glm::normalize(glm::vec3(2, 0, 1)));
        const Model character = rig(mixamo_rig, {});
        const glm::mat4 hand =
            model::pose_nodes(character.nodes, model::retarget(lunge(), source, character), 0)
                .model_from_node[rig_hand];
        EXPECT_THAT(hand[3], is_near(1, 1.3F, 0));
        EXPECT_THAT(hand[1], is_near(0, 1, 0)) << "it is twisted";
    }
}

TEST(Retarget, AVrmsOwnListNamesItsBones) {
    for (const auto& [pointer, list] :
         {std::pair("/extensions/VRM/humanoid/humanBones", R"([{"bone": "hips", "node": 1}])"),
          {"/extensions/VRMC_vrm/humanoid/humanBones", R"({"hips": {"node": 1}})"}}) {
        Biped avatar("unknown");
        avatar.file.set(pointer, list);
        const Model character = loaded(avatar.file);
        const model::Animation clip = model::retarget(lunge(), rig(mixamo_rig, {}), character);
        EXPECT_NEAR(std::abs(model::pose_nodes(character.nodes, clip, 1).model_from_node[Biped::hips][3].z),
                    0.4F, 1e-3F);
    }
}

}  // namespace
}  // namespace shamble::test
