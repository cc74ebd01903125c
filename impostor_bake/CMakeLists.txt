shamble_library(block_compression
    SOURCES block_compression.cpp
    PUBLIC shamble_content
    PRIVATE PkgConfig::stb)

add_subdirectory(import)
add_subdirectory(figure)

shamble_library(bake
    SOURCES atlas_export.cpp atlas_picture.cpp bake.cpp capture.cpp cell.cpp check.cpp commands.cpp
            description.cpp frame_plan.cpp reference.cpp shot.cpp silhouette.cpp viewer.cpp
    PUBLIC shamble_figure shamble_import shamble_render
    PRIVATE shamble_block_compression shamble_headless shamble_window nlohmann_json::nlohmann_json)

shamble_program(shamble-bake SOURCES main.cpp LIBRARIES shamble_bake shamble_command_line)
