file(GLOB tuning_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/tuning/*.json)
set(presets ${CMAKE_CURRENT_BINARY_DIR}/presets.inc)
add_custom_command(OUTPUT ${presets}
    COMMAND ${CMAKE_COMMAND} "-DFILES=${tuning_files}" -DROOT=${PROJECT_SOURCE_DIR}/assets/tuning
            -DOUTPUT=${presets} -P ${PROJECT_SOURCE_DIR}/cmake/embed_text.cmake
    DEPENDS ${tuning_files} ${PROJECT_SOURCE_DIR}/cmake/embed_text.cmake
    COMMENT "Embedding the tuning tables" VERBATIM)

shamble_library(sim
    SOURCES archive.cpp census.cpp command_checks.cpp corpses.cpp crowd.cpp features.cpp grid.cpp ground.cpp
            heaps.cpp kind_file.cpp march.cpp marks.cpp messages.cpp navigation.cpp nodes.cpp population.cpp
            relief.cpp reports.cpp routes.cpp rules.cpp spawner.cpp step.cpp strike_list.cpp strikes.cpp
            tile_routes.cpp tuning.cpp ${presets}
    PUBLIC shamble_content shamble_gpu shamble_shaders
    PRIVATE PkgConfig::zstd)
target_include_directories(shamble_sim PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
