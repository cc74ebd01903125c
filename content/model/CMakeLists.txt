find_package(TinyGLTF REQUIRED)
find_package(meshoptimizer REQUIRED)
pkg_check_modules(assimp REQUIRED IMPORTED_TARGET assimp)
pkg_check_modules(draco REQUIRED IMPORTED_TARGET draco)

shamble_library(model
    SOURCES assimp_materials.cpp assimp_reader.cpp assimp_scene.cpp finish_mesh.cpp finish_model.cpp gltf_data.cpp
            gltf_draco.cpp gltf_file.cpp gltf_materials.cpp gltf_reader.cpp load_model.cpp md2_reader.cpp
            model.cpp model_bytes.cpp names.cpp nearby_files.cpp pcx.cpp pose.cpp retarget.cpp vertices.cpp
    PUBLIC shamble::content
    PRIVATE PkgConfig::assimp PkgConfig::draco TinyGLTF::TinyGLTF meshoptimizer::meshoptimizer
            nlohmann_json::nlohmann_json)
