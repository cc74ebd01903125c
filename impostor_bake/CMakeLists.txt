shamble_library(block_compression
    SOURCES block_compression.cpp
    PUBLIC shamble::content
    PRIVATE PkgConfig::stb)

add_subdirectory(figure)

shamble_library(bake
    SOURCES atlas_export.cpp atlas_picture.cpp bake.cpp capture.cpp cell.cpp check.cpp commands.cpp
            description.cpp frame_plan.cpp reference.cpp shot.cpp silhouette.cpp viewer.cpp
    PUBLIC shamble::figure shamble::model shamble::render
    PRIVATE shamble::block_compression shamble::headless shamble::window nlohmann_json::nlohmann_json)

shamble_program(shamble-bake SOURCES main.cpp LIBRARIES shamble::bake shamble::command_line)
