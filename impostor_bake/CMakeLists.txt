shamble_library(block_compression
    SOURCES block_compression.cpp
    PUBLIC shamble_content
    PRIVATE PkgConfig::stb)

add_subdirectory(import)
add_subdirectory(figure)

# With the libraries that it links, this decides what a bake holds: see assets/CMakeLists.txt.
shamble_library(capture
    SOURCES bake.cpp capture.cpp cell.cpp frame_plan.cpp mesh_atlases.cpp
    PUBLIC shamble_figure shamble_gpu shamble_shaders
    PRIVATE shamble_block_compression)

file(GLOB three_files CONFIGURE_DEPENDS export/three/*.*)
set(embedded ${CMAKE_CURRENT_BINARY_DIR}/three_files.inc)
add_custom_command(OUTPUT ${embedded}
    COMMAND ${CMAKE_COMMAND} "-DFILES=${three_files}" -DROOT=${CMAKE_CURRENT_SOURCE_DIR}/export/three
            -DOUTPUT=${embedded} -P ${PROJECT_SOURCE_DIR}/cmake/embed_text.cmake
    DEPENDS ${three_files} ${PROJECT_SOURCE_DIR}/cmake/embed_text.cmake
    COMMENT "Embedding the files for three.js" VERBATIM)

shamble_library(bake
    SOURCES atlas_picture.cpp bake_commands.cpp character_json.cpp check.cpp commands.cpp description.cpp
            export/atlas_export.cpp export/export_folder.cpp export/three_export.cpp reference.cpp settings.cpp
            shot.cpp viewer.cpp ${embedded}
    PUBLIC shamble_capture shamble_render
    PRIVATE shamble_block_compression shamble_headless shamble_window nlohmann_json::nlohmann_json)
target_include_directories(shamble_bake PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

shamble_program(shamble-bake SOURCES main.cpp LIBRARIES shamble_bake shamble_command_line)
