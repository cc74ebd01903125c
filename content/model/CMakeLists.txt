find_package(TinyGLTF REQUIRED)
find_package(meshoptimizer REQUIRED)
pkg_check_modules(draco REQUIRED IMPORTED_TARGET draco)

shamble_library(model
    SOURCES finish_model.cpp gltf_data.cpp gltf_draco.cpp gltf_file.cpp gltf_materials.cpp gltf_reader.cpp
            load_model.cpp model.cpp names.cpp nearby_files.cpp pcx.cpp pose.cpp retarget.cpp vertices.cpp
    PUBLIC shamble::content
    PRIVATE TinyGLTF::TinyGLTF PkgConfig::draco meshoptimizer::meshoptimizer nlohmann_json::nlohmann_json)
