find_package(meshoptimizer REQUIRED)
pkg_check_modules(draco REQUIRED IMPORTED_TARGET draco)

shamble_library(test_models
    SOURCES gltf_builder.cpp other_formats.cpp shapes.cpp
    PUBLIC shamble_content nlohmann_json::nlohmann_json)
target_compile_options(shamble_test_models PRIVATE -O0)

shamble_test(import
    SOURCES bad_model_test.cpp extensions_test.cpp gltf_test.cpp md2_test.cpp retarget_test.cpp
    LIBRARIES shamble_import shamble_test_models PkgConfig::draco meshoptimizer::meshoptimizer)
