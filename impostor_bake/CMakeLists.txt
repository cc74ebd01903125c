shamble_library(block_compression
    SOURCES block_compression.cpp
    PUBLIC shamble_content
    PRIVATE PkgConfig::stb)

add_subdirectory(import)
add_subdirectory(figure)

# With the libraries that it links, this decides what a bake holds: see assets/CMakeLists.txt.
shamble_library(capture
    SOURCES bake.cpp capture.cpp cell.cpp frame_plan.cpp silhouette.cpp
    PUBLIC shamble_figure shamble_gpu shamble_shaders
    PRIVATE shamble_block_compression)

shamble_library(bake
    SOURCES atlas_export.cpp atlas_picture.cpp check.cpp commands.cpp description.cpp reference.cpp shot.cpp
            viewer.cpp
    PUBLIC shamble_capture shamble_render
    PRIVATE shamble_block_compression shamble_headless shamble_window nlohmann_json::nlohmann_json)

shamble_program(shamble-bake SOURCES main.cpp LIBRARIES shamble_bake shamble_command_line)
