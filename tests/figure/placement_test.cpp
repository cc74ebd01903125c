#include "core/process.hpp"
#include "tests/figure/figure_checks.hpp"
#include "tests/import/other_formats.hpp"

namespace shamble::test {
namespace {

/// The Biped is 0.4 m wide and 0.3 m deep, and its toes reach further forward than its heels do back.
void expect_upright_biped(const Figure& figure, float height) {
    const Box box = box_at(figure);
    const float scale = height / Biped::height;
    EXPECT_NEAR(figure.height, height, 1e-4F);
    EXPECT_THAT(box.size(), is_near(0.3F * scale, 0.4F * scale, height));
    EXPECT_THAT(box.low, is_near(-0.1F * scale, -0.2F * scale, 0.0F, 0.015F));
    EXPECT_GT(volume_of(clip_of(figure, Role::idle).pose_at(0.0F).positions, figure.indices), 0.0F);
}

TEST(Placement, KeepsAPlausibleSizeAndTurnsTheFrontToPlusX) {
    const Figure figure = figure_from(Biped().file);
    expect_upright_biped(figure, Biped::height);
    EXPECT_THAT(figure.findings, mentions("1.7 m", "the model's own", "--height"));
}

TEST(Placement, TakesAHeightOf170ForCentimetres) {
    const Figure figure = figure_from(Biped("", 100.0F).file);
    expect_upright_biped(figure, Biped::height);
    EXPECT_THAT(figure.findings, mentions("centimetres"));
}

TEST(Placement, GivesAnImplausibleSizeTheDefaultHeightOrTheOneAskedFor) {
    for (const float unit : {0.001F, 7.0F, 5000.0F}) {
        expect_upright_biped(figure_from(Biped("", unit).file), 1.8F);
    }
    expect_upright_biped(figure_from(Biped().file, {.height = 0.9F}), 0.9F);
}

TEST(Placement, KeepsATreeItsOwnHeightAndCentresItsOffCentrePivot) {
    GltfBuilder file;
    file.add_mesh(file.add_node("Tree"), box_shape({40, -3, 20}, {42, 9, 21}));
    const Box box = box_at(figure_from(file));
    EXPECT_THAT(box.low, is_near(-0.5F, -1, 0));
    EXPECT_THAT(box.high, is_near(0.5F, 1, 12));
}

TEST(Placement, LeavesAHangingSignWhereItWasModelledIfAsked) {
    GltfBuilder file;
    file.add_mesh(file.add_node("Sign"), box_shape({1, 2.9F, 0}, {2, 3, 0.5F}));
    const Figure figure = figure_from(file, {.keeps_origin = true});
    EXPECT_THAT(box_at(figure).low, is_near(0, 1, 2.9F));
    EXPECT_THAT(box_at(figure).high, is_near(0.5F, 2, 3));
    EXPECT_TRUE(bake::options_from_recipe(figure.recipe, "sign.glb").keeps_origin);
    EXPECT_THAT(box_at(figure_from(file, {.height = 6.0F, .keeps_origin = true})).low, is_near(0, 2, 5.8F));
}

TEST(Placement, StandsASkeletonUpAndTurnsItRoundHoweverItLies) {
    for (const char* rotation : {"[0.70710678, 0, 0, 0.70710678]", "[0, 1, 0, 0]",
                                 "[0, 0.70710678, 0, 0.70710678]", "[0.5, 0.5, 0.5, 0.5]", "[1, 0, 0, 0]"}) {
        SCOPED_TRACE(rotation);
        Biped biped;
        biped.file.set("/nodes/0/rotation", rotation);
        expect_upright_biped(figure_from(biped.file), Biped::height);
    }
}

TEST(Placement, StandsUpAZUpShapeWithNoSkeleton) {
    GltfBuilder file;
    file.add_mesh(file.add_node("Post"), box_shape({-0.3F, -0.1F, 0}, {0.3F, 0.1F, 2}));
    const Figure figure = figure_from(file);
    EXPECT_THAT(box_at(figure).size(), is_near(0.2F, 0.6F, 2));
    EXPECT_THAT(figure.findings, mentions("up is +z", "--up"));
}

TEST(Placement, FollowsTheAxesAskedFor) {
    GltfBuilder file;
    file.add_mesh(file.add_node("Crate"), box_shape({0, 0, 0}, {1, 2, 3}));
    EXPECT_THAT(box_at(figure_from(file, {.up = "-X", .forward = "y"})).size(), is_near(2, 3, 1));
    EXPECT_THAT(box_at(figure_from(file, {.forward = "-y"})).size(), is_near(2, 1, 3));
    EXPECT_THAT([&] { figure_from(file, {.up = "sky"}); }, is_refused_with("--up sky"));
    EXPECT_THAT(([&] { figure_from(file, {.up = "y", .forward = "-y"}); }), is_refused_with("same axis"));
    EXPECT_THAT([&] { figure_from(file, {.height = -1.0F}); }, is_refused_with("--height"));
}

TEST(Placement, AMirroredNodeOrSkeletonIsNotInsideOut) {
    Biped biped;
    biped.file.set("/nodes/0/scale", "[-1, 1, 1]");
    expect_upright_biped(figure_from(biped.file), Biped::height);

    GltfBuilder file;
    file.add_mesh(file.add_node("Ball"), sphere_shape(8));
    file.set("/nodes/0/scale", "[1, 1, -0.5]");
    const Figure figure = figure_from(file);
    const bake::FigurePose pose = figure.clips[0].pose_at(0.0F);
    EXPECT_GT(volume_of(pose.positions, figure.indices), 0.0F);
    for (std::size_t vertex = 0; vertex < pose.positions.size(); ++vertex) {
        const glm::vec3 gradient = (pose.positions[vertex] - glm::vec3(0, 0, 1)) * glm::vec3(4, 1, 1);
        EXPECT_GT(glm::dot(pose.normals[vertex], glm::normalize(gradient)), 0.999F);
    }
}

TEST(Placement, RefusesAModelWithNoSizeOrNoTriangles) {
    GltfBuilder file = unit_cube();
    file.set("/nodes/0/scale", "[0, 0, 0]");
    EXPECT_THAT([&] { figure_from(file); }, is_refused_with("model.glb", "no usable size"));
    Biped skeleton("", 1.0F, false);
    skeleton.add_bob("Idle", 0.1F);
    EXPECT_THAT([&] { figure_from(skeleton.file); }, is_refused_with("model.glb", "no triangles", "--clip"));
}

TEST(Formats, AnFbxGivesItsUnitsAxesClipAndEmbeddedTexture) {
    const ScratchFolder folder;
    const Figure figure = bake::load_figure(folder.write("sail.fbx", small_fbx(rust_image)), {});
    EXPECT_THAT(box_at(figure).size(), is_near(0, 1, 1.5F));
    EXPECT_THAT(figure.findings, mentions("faces -y"));
    EXPECT_NEAR(clip_of(figure, Role::walk).seconds, 1.0F, 1e-3F);
    EXPECT_NEAR(clip_of(figure, Role::walk).stride, 1.2F, 1e-3F);
    EXPECT_EQ(texel_of(figure), rust_colour);
    EXPECT_THAT(figure.warnings, testing::IsEmpty());
}

TEST(Formats, AColladaTimelineIsCutIntoItsNamedClips) {
    const ScratchFolder folder;
    const Figure figure = bake::load_figure(folder.write("sail.DAE", small_collada()), {});
    EXPECT_THAT(box_at(figure).size(), is_near(0, 1, 1.5F));
    EXPECT_THAT(figure.materials[0].colour, is_near(1, 0, 0));
    EXPECT_NEAR(clip_of(figure, Role::idle).seconds, 1.0F, 1e-3F);
    EXPECT_NEAR(clip_of(figure, Role::attack).seconds, 2.0F, 1e-3F);
    EXPECT_NEAR(box_at(figure, Role::idle, 0.5F).low.z, 0.1F, 1e-3F);
    EXPECT_NEAR(box_at(figure, Role::attack, 0.5F).low.z, 0.5F, 1e-3F);
}

/// A knight's hand, in which an asset pack has put three things.
Biped armed_biped() {
    Biped biped;
    biped.add_bob("Idle", 0.2F);
    const int hand = biped.file.add_node("handslot.r", Biped::hips, {0, 0, 0.5F});
    for (const char* prop : {"Sword", "Big Axe", "Shield"}) {
        biped.file.add_mesh(biped.file.add_node(prop, hand), box_shape(glm::vec3(0.0F), glm::vec3(0.1F)),
                            biped.file.add_material({1, 0, 0, 1}));
    }
    return biped;
}

TEST(Meshes, AllAreBakedAndRigidPropsFollowTheirBones) {
    const Figure figure = figure_from(armed_biped().file);
    EXPECT_EQ(figure.parts.size(), 4);
    EXPECT_EQ(figure.materials.size(), 4);
    const std::uint32_t on_prop = figure.indices[figure.parts[1].first_index];
    const bake::FigureClip& idle = clip_of(figure, Role::idle);
    EXPECT_THAT(idle.pose_at(0.5F).positions[on_prop] - idle.pose_at(0.0F).positions[on_prop],
                is_near(0, 0, 0.2F));
    EXPECT_THAT(figure.warnings, mentions("3 props", "--hide " + shell_word("Big Axe") + " --hide Shield"));
}

TEST(Meshes, HiddenOnesAreLeftOutAndAnUnknownNameListsTheKnown) {
    const Biped biped = armed_biped();
    const Figure figure = figure_from(biped.file, {.hidden = {"big axe", "Shield"}});
    EXPECT_EQ(figure.parts.size(), 2);
    EXPECT_THAT(figure.warnings, testing::IsEmpty());
    EXPECT_EQ(figure_from(biped.file, {.hidden = {"handslot.r"}}).parts.size(), 1);
    EXPECT_THAT([&] { figure_from(biped.file, {.hidden = {"Bow"}}); },
                is_refused_with("model.glb", "Bow", "Skin, Sword, Big Axe, Shield"));
    EXPECT_THAT([&] { figure_from(biped.file, {.hidden = {"Armature"}}); },
                is_refused_with("nothing to bake"));
}

/// Posts side by side, the first 1 m tall and each next a metre taller.
GltfBuilder posts_called(std::initializer_list<std::string_view> names) {
    GltfBuilder file;
    float height = 0.0F;
    for (const std::string_view name : names) {
        ++height;
        file.add_mesh(file.add_node(name), box_shape({height, 0, 0}, {height + 0.5F, height, 0.5F}));
    }
    return file;
}

TEST(Meshes, CollidersAndCoarserLevelsAreLeftOutAndSaidToBe) {
    const GltfBuilder file = posts_called({"Tree_LOD0", "Tree_LOD1", "Billboard_lod2", "UCX_Tree_00"});
    const Figure figure = figure_from(file);
    EXPECT_EQ(figure.height, 1.0F);
    EXPECT_THAT(figure.findings, testing::AllOf(mentions("Billboard_lod2, Tree_LOD1", "--show"),
                                                mentions("UCX_Tree_00", "--show")));
    EXPECT_EQ(figure_from(file, {.hidden = {"*lod0"}}).height, 2.0F);
    EXPECT_EQ(figure_from(file, {.only = {"UCX*"}}).height, 4.0F);
    EXPECT_EQ(figure_from(posts_called({"Rock", "Rock_LOD1"})).height, 1.0F);
    EXPECT_EQ(figure_from(posts_called({"Lodge", "Roof_LOD2"})).height, 2.0F);
}

TEST(Meshes, GltfsInvisibleNodesAndLodListsAreFollowed) {
    GltfBuilder file = posts_called({"Near", "Far", "Gizmo"});
    file.set("/nodes/0/extensions/MSFT_lod/ids", "[1]");
    file.set("/nodes/2/extensions/KHR_node_visibility/visible", "false");
    EXPECT_EQ(figure_from(file).height, 1.0F);
}

TEST(Meshes, BodiesInOnePlaceGetAWarningAndThoseSideBySideDoNot) {
    GltfBuilder file;
    for (const char* name : {"Nurse", "Old Man"}) {
        file.add_mesh(file.add_node(name), box_shape(glm::vec3(0.0F), {0.5F, 1.8F, 0.3F}));
    }
    EXPECT_THAT(figure_from(file).warnings, mentions("Nurse, Old Man", "--only Nurse"));
    const Figure one = figure_from(file, {.only = {"Nurse"}});
    EXPECT_THAT(one.warnings, testing::IsEmpty());
    EXPECT_THAT(bake::options_from_recipe(one.recipe, "pack.glb").only, testing::ElementsAre("Nurse"));
    file.set("/nodes/1/translation", "[1, 0, 0]");
    EXPECT_THAT(figure_from(file).warnings, testing::IsEmpty());
}

TEST(Placement, TurnsByAnyAngleAndRecordsWhereTheModelWent) {
    GltfBuilder file;
    file.add_mesh(file.add_node("Board", -1, {3, 1, 0}), box_shape({-0.5F, 0, -0.1F}, {0.5F, 2, 0.1F}));
    file.set("/nodes/0/rotation", "[0, 0.25881905, 0, 0.96592583]");
    const Figure figure = figure_from(file, {.height = 4.0F, .forward = "30"});
    EXPECT_THAT(box_at(figure).size(), is_near(0.4F, 2, 4));
    EXPECT_THAT(figure.figure_from_model * glm::vec4(3.5F, 2, 0.8660254F, 1), is_near(2, 0, 2));
    EXPECT_THAT(figure.findings, mentions("moved", "-2.00 m up", "--keep-origin"));
    EXPECT_THAT([&] { figure_from(file, {.forward = "nan"}); }, is_refused_with("--forward nan", "degrees"));
}

TEST(Placement, ASwayingTreeKeepsItsSizeAndDoesNotTopple) {
    GltfBuilder file;
    file.add_mesh(file.add_node("Tree"), box_shape({-0.2F, 0, -0.2F}, {0.2F, 8, 0.2F}));
    file.add_track("Wind", 0, "rotation", {0, 1, 2}, {0, 0, 0, 1, 0, 0, 0.03F, 1, 0, 0, 0, 1});
    const Figure tree = figure_from(file);
    EXPECT_FLOAT_EQ(tree.height, 8.0F);
    EXPECT_THAT(clip_names_by_role(tree), testing::Each("Wind"));
    EXPECT_THAT(tree.findings, mentions("prop", "--kind"));
    const Figure monster = figure_from(file, {.kind = bake::FigureKind::character});
    EXPECT_FLOAT_EQ(monster.height, 1.8F);
    EXPECT_EQ(clip_of(monster, Role::die).name, "topple");
}

}  // namespace
}  // namespace shamble::test
