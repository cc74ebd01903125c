#include "tests/figure/mesh_checks.hpp"

namespace shamble::test {
namespace {

Figure sample_figure(const std::string& name) {
    return bake::load_figure(sample_file("models/" + name), {});
}

void expect_all_to_stand_on_the_ground(const std::vector<std::filesystem::path>& files) {
    for (const std::filesystem::path& file : files) {
        SCOPED_TRACE(file);
        const Figure figure = bake::load_figure(file, {});
        float least_gap = figure.height;
        for (int step = 0; step <= 8; ++step) {
            least_gap =
                std::min(least_gap, std::abs(box_at(figure, Role::idle, static_cast<float>(step) / 8).low.z));
        }
        EXPECT_LT(least_gap, 0.01F * figure.height);
        EXPECT_THAT(figure.warnings, testing::Not(mentions("texture")));
        for (const bake::FigureClip& clip : figure.clips) {
            const bake::FigurePose pose = clip.pose_at(0.4F * clip.seconds);
            EXPECT_EQ(pose.positions.size(), figure.vertices.size());
            EXPECT_NEAR(glm::length(pose.normals.back()), 1.0F, 1e-3F);
        }
    }
}

TEST(Samples, EveryModelLoadsAndStandsOnTheGround) {
    SKIP_WITHOUT_SAMPLES();
    std::vector<std::filesystem::path> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(sample_file("models"))) {
        const std::filesystem::path extension = entry.path().extension();
        if (extension == ".glb" || extension == ".gltf" || extension == ".fbx") {
            files.push_back(entry.path());
        }
    }
    EXPECT_GE(files.size(), 15);
    expect_all_to_stand_on_the_ground(files);
}

TEST(Samples, TheCharactersKeepTheirSilhouettesAtEveryDetail) {
    SKIP_WITHOUT_SAMPLES();
    for (const char* name : {"Fox/Fox.glb", "CesiumMan/CesiumMan.glb", "KayKitKnight/Knight.glb",
                             "QuaterniusZombie/Zombie.fbx"}) {
        SCOPED_TRACE(name);
        const Figure figure = sample_figure(name);
        const CharacterMesh mesh = mesh_of(figure);
        expect_within_budget(mesh);
        EXPECT_GT(silhouette_overlap(figure, mesh, 0), 0.97F);
        EXPECT_GT(silhouette_overlap(figure, mesh, 1), 0.92F);
        EXPECT_GT(silhouette_overlap(figure, mesh, 2), 0.78F);
    }
}

TEST(Samples, TheZombieAndTheKnightGetTheirRolesTextureAndWarning) {
    SKIP_WITHOUT_SAMPLES();
    const Figure zombie = sample_figure("QuaterniusZombie/Zombie.fbx");
    EXPECT_THAT(clip_names_by_role(zombie),
                testing::ElementsAre("Zombie|ZombieIdle", "Zombie|ZombieWalk", "Zombie|ZombieRun",
                                     "Zombie|ZombieBite", "topple"));
    EXPECT_THAT(zombie.findings, mentions("ZombieTexture.png"));
    const Figure knight = sample_figure("KayKitKnight/Knight.glb");
    EXPECT_THAT(clip_names_by_role(knight), testing::ElementsAre("Idle", "Walking_A", "Running_A",
                                                                 testing::HasSubstr("Attack"), "Death_A"));
    EXPECT_THAT(knight.warnings, mentions("--hide Round_Shield"));
}

TEST(Samples, CompressedVariantsMoveLikeTheirOriginals) {
    SKIP_WITHOUT_SAMPLES();
    for (const auto& [plain, packed] :
         {std::pair("RiggedFigure/RiggedFigure.glb", "RiggedFigure/draco/RiggedFigure.gltf"),
          {"AnimatedMorphCube/AnimatedMorphCube.glb",
           "AnimatedMorphCube/quantized/AnimatedMorphCube.gltf"}}) {
        const Figure original = sample_figure(plain);
        const Figure variant = sample_figure(packed);
        for (const float share : {0.0F, 0.3F, 0.7F}) {
            const glm::vec3 size = box_at(original, Role::walk, share).size();
            EXPECT_THAT(box_at(variant, Role::walk, share).size(), is_near(size.x, size.y, size.z, 0.02F))
                << packed;
        }
    }
}

TEST(Samples, AssimpsAnimatedModelsLoadAndMove) {
    if (!std::filesystem::is_directory(assimp_models)) {
        GTEST_SKIP() << "the package assimp-testmodels is not installed";
    }
    std::vector<std::filesystem::path> files;
    for (const char* name :
         {"FBX/huesitos.fbx", "FBX/animation_with_skeleton.fbx", "Collada/library_animation_clips.dae",
          "Collada/box_nested_animation.dae", "Collada/anims_with_full_rotations_between_keys.DAE",
          "MD2/faerie.md2", "MD2/sydney.md2"}) {
        files.push_back(assimp_models / name);
        EXPECT_GT(clip_of(bake::load_figure(files.back(), {}), Role::walk).seconds, 0.5F) << name;
    }
    expect_all_to_stand_on_the_ground(files);
}

TEST(Samples, AVrmWalksUprightWithAnotherRigsClip) {
    SKIP_WITHOUT_SAMPLES();
    const std::filesystem::path avatar = sample_file("more-models/cryptovoxels.vrm");
    const float height = bake::load_figure(avatar, {}).height;
    const Figure figure =
        bake::load_figure(avatar, {.clips = {"walk=" + source_file("assets/models/survivor.glb").string()}});
    EXPECT_THAT(figure.warnings, testing::IsEmpty());
    EXPECT_GT(clip_of(figure, Role::walk).stride, 0.4F * height);
    for (const float share : {0.0F, 0.3F, 0.6F}) {
        EXPECT_NEAR(box_at(figure, Role::walk, share).size().z, height, 0.1F * height);
        EXPECT_LT(box_at(figure, Role::walk, share).size().y, 0.55F * height) << "its arms stick out";
    }
}

}  // namespace
}  // namespace shamble::test
