// What FBX files say that Assimp doesn't pass on.
#include "tests/figure/figure_checks.hpp"

namespace shamble::test {
namespace {

/// A text FBX file in metres.
class FbxScene {
public:
    void add_node(int id, int parent, std::string_view name, std::string_view kind,
                  std::string_view property = "") {
        add(id, parent,
            fmt::format("Model: {}, \"Model::{}\", \"{}\" {{\nVersion: 232\nProperties70: {{\n{}\n}}\n}}\n",
                        id, name, kind, property));
    }

    /// An upright triangle whose third vertex is its top. Its geometry is object `id` + 1.
    void add_mesh(int id, int parent, std::string_view name, int height, std::string_view property = "",
                  std::string_view layers = "") {
        add_node(id, parent, name, "Mesh", property);
        add(id + 1, id,
            fmt::format(
                "Geometry: {}, \"Geometry::\", \"Mesh\" {{\nVertices: *9 {{\na: -1,0,0,1,0,0,0,{},0\n}}\n"
                "PolygonVertexIndex: *3 {{\na: 0,1,-3\n}}\n{}}}\n",
                id + 1, height, layers));
    }

    void add(int id, int parent, std::string_view object) {
        objects_ += object;
        links_ += fmt::format("C: \"OO\",{},{}\n", id, parent);
    }

    Figure figure(const bake::FigureOptions& options = {}) const {
        const ScratchFolder folder;
        return bake::load_figure(
            folder.write(
                "scene.fbx",
                fmt::format(
                    "; FBX 7.4.0 project file\nFBXHeaderExtension: {{\nFBXVersion: 7400\n}}\nGlobalSettings: "
                    "{{\n"
                    "Properties70: {{\nP: \"UnitScaleFactor\", \"double\", \"Number\", \"\",100\n}}\n}}\n"
                    "Objects: {{\n{}}}\nConnections: {{\n{}}}\n",
                    objects_, links_)),
            options);
    }

private:
    std::string objects_;
    std::string links_;
};

constexpr std::string_view fbx_invisible = R"(P: "Visibility", "Visibility", "", "A",0)";

TEST(Fbx, WhatTheArtistHidIsLeftOutUnlessAskedFor) {
    FbxScene scene;
    scene.add_mesh(10, 0, "Post", 2);
    scene.add_node(5, 0, "Proxies", "Null", fbx_invisible);
    scene.add_mesh(20, 5, "Proxy", 4);
    EXPECT_FLOAT_EQ(scene.figure().height, 2.0F);
    EXPECT_THAT(scene.figure().findings, mentions("hidden", "Proxy", "--show"));
    EXPECT_FLOAT_EQ(scene.figure({.shown = {"Proxy"}}).height, 4.0F);
}

TEST(Fbx, ALodGroupGivesItsFirstChildEvenIfAnotherWasOnShow) {
    FbxScene scene;
    scene.add_node(5, 0, "Tree", "LodGroup");
    scene.add_mesh(10, 5, "Near", 2, fbx_invisible);
    scene.add_mesh(20, 5, "Far", 3);
    EXPECT_FLOAT_EQ(scene.figure().height, 2.0F);
}

TEST(Fbx, MayasBinaryLodGroupsGiveOneMeshEach) {
    SKIP_WITHOUT_SAMPLES();
    EXPECT_EQ(bake::load_figure(sample_file("more-models/maya_lod_group_7500_binary.fbx"), {}).parts.size(),
              2);
}

TEST(Fbx, ScaleCompensationKeepsAChildItsSizeButNotItsPlace) {
    FbxScene scene;
    scene.add_node(5, 0, "Joint", "LimbNode", R"(P: "Lcl Scaling", "Lcl Scaling", "", "A",2,2,2)");
    scene.add_mesh(10, 5, "Post", 2,
                   "P: \"InheritType\", \"enum\", \"\", \"\",2\nP: \"Lcl Translation\", \"Lcl Translation\", "
                   "\"\", \"A\",0,3,0");
    const Box box = box_at(scene.figure({.keeps_origin = true}));
    EXPECT_NEAR(box.low.z, 6.0F, 1e-3F);
    EXPECT_NEAR(box.high.z, 8.0F, 1e-3F);
}

TEST(Fbx, EachBlendShapeRestsAtItsOwnWeight) {
    FbxScene scene;
    scene.add_mesh(10, 0, "Post", 2);
    scene.add(30, 11, "Deformer: 30, \"Deformer::Shapes\", \"BlendShape\" {\nVersion: 100\n}\n");
    for (const auto& [id, percent, rise] : {std::tuple(40, 0, 9), {50, 50, 2}}) {
        scene.add(
            id, 30,
            fmt::format(
                "Deformer: {}, \"SubDeformer::Tall\", \"BlendShapeChannel\" {{\nDeformPercent: {}\n}}\n", id,
                percent));
        scene.add(id + 1, id,
                  fmt::format("Geometry: {}, \"Geometry::Tall\", \"Shape\" {{\nIndexes: *1 {{\na: 2\n}}\n"
                              "Vertices: *3 {{\na: 0,{},0\n}}\nNormals: *3 {{\na: 0,0,0\n}}\n}}\n",
                              id + 1, rise));
    }
    EXPECT_FLOAT_EQ(scene.figure().height, 3.0F);
}

TEST(Fbx, ASkinKeepsTheSizeAndPlaceAtWhichItWasBound) {
    FbxScene scene;
    scene.add_mesh(10, 0, "Post", 1, R"(P: "Lcl Scaling", "Lcl Scaling", "", "A",8,8,8)");
    scene.add(30, 11, "Deformer: 30, \"Deformer::Skin\", \"Skin\" {\nVersion: 101\n}\n");
    scene.add(31, 30,
              "Deformer: 31, \"SubDeformer::Bone\", \"Cluster\" {\nIndexes: *3 {\na: 0,1,2\n}\n"
              "Weights: *3 {\na: 1,1,1\n}\nTransform: *16 {\na: 8,0,0,0,0,8,0,0,0,0,8,0,0,-1,0,1\n}\n"
              "TransformLink: *16 {\na: 1,0,0,0,0,1,0,0,0,0,1,0,0,1,0,1\n}\n}\n");
    scene.add_node(7, 0, "Bone", "LimbNode", R"(P: "Lcl Translation", "Lcl Translation", "", "A",0,3,0)");
    scene.add(7, 31, "");
    const Box box = box_at(scene.figure({.keeps_origin = true}));
    EXPECT_NEAR(box.low.z, 2.0F, 1e-3F);
    EXPECT_NEAR(box.high.z, 10.0F, 1e-3F);
}

TEST(Fbx, AMeshThatTheImporterDropsIsNamed) {
    FbxScene scene;
    scene.add_mesh(10, 0, "Trunk", 2);
    scene.add_mesh(20, 0, "Crown", 5, "",
                   "LayerElementMaterial: 0 {\nMappingInformationType: \"NoMappingInformation\"\n"
                   "ReferenceInformationType: \"IndexToDirect\"\n}\n"
                   "Layer: 0 {\nLayerElement: {\nType: \"LayerElementMaterial\"\nTypedIndex: 0\n}\n}\n");
    const Figure figure = scene.figure();
    // Later versions of Assimp read it.
    EXPECT_EQ(testing::Value(figure.warnings, mentions("Crown", "glTF")), figure.height < 5.0F);
}

}  // namespace
}  // namespace shamble::test
