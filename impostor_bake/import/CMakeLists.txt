shamble_library(import
    SOURCES assimp_materials.cpp assimp_reader.cpp assimp_scene.cpp collada_clips.cpp fbx_objects.cpp
            fbx_records.cpp finish_mesh.cpp finish_model.cpp gltf_data.cpp gltf_draco.cpp gltf_file.cpp
            gltf_instances.cpp gltf_materials.cpp gltf_reader.cpp humanoid.cpp load_model.cpp md2_reader.cpp
            meshopt_khr.cpp model.cpp model_bytes.cpp names.cpp nearby_files.cpp pcx.cpp pose.cpp retarget.cpp
            tinygltf.cpp vertices.cpp webp.cpp
    PUBLIC shamble_content
    PRIVATE PkgConfig::assimp PkgConfig::draco PkgConfig::libwebp meshoptimizer::meshoptimizer
            PkgConfig::pugixml PkgConfig::stb nlohmann_json::nlohmann_json)
target_include_directories(shamble_import SYSTEM PRIVATE ${SHAMBLE_TINYGLTF_DIR})
target_compile_definitions(shamble_import PRIVATE
    TINYGLTF_NO_STB_IMAGE TINYGLTF_NO_STB_IMAGE_WRITE TINYGLTF_NO_EXTERNAL_IMAGE)
set_source_files_properties(tinygltf.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -O1)
