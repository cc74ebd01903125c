find_package(benchmark 1.7 REQUIRED)
find_library(SHAMBLE_DETOUR Detour REQUIRED)
find_library(SHAMBLE_DETOUR_CROWD DetourCrowd REQUIRED)

# A library of its own, so that a new commit compiles one tiny file.
add_custom_target(shamble_name_commit
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DOUTPUT=${CMAKE_CURRENT_BINARY_DIR}/commit.inc
            -P ${PROJECT_SOURCE_DIR}/cmake/name_commit.cmake
    BYPRODUCTS commit.inc COMMENT "Naming the commit" VERBATIM)
shamble_library(commit SOURCES commit.cpp ${CMAKE_CURRENT_BINARY_DIR}/commit.inc)
target_include_directories(shamble_commit PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
add_dependencies(shamble_commit shamble_name_commit)

shamble_library(repulsion SOURCES repulsion.cpp PUBLIC shamble_sim)

add_subdirectory(check)

shamble_library(benchmarks
    SOURCES bake_benchmark.cpp catalogue.cpp copy_benchmark.cpp detour_benchmark.cpp frame_benchmarks.cpp
            load_meter.cpp measurement.cpp tick_benchmarks.cpp
    PUBLIC benchmark::benchmark shamble_gpu
    PRIVATE shamble_bake shamble_commit shamble_headless shamble_repulsion shamble_scenery shamble_scenes
            ${SHAMBLE_DETOUR_CROWD} ${SHAMBLE_DETOUR})

shamble_program(shamble-bench SOURCES main.cpp LIBRARIES shamble_benchmarks shamble_check shamble_command_line)
add_dependencies(shamble-bench shamble_assets shamble_references)

# What --check compares with.
add_custom_target(shamble_references
    COMMAND ${CMAKE_COMMAND} -E copy_directory ${PROJECT_SOURCE_DIR}/assets/references ${SHAMBLE_ASSET_DIR}/references
    COMMENT "Copying the reference pictures" VERBATIM)

# What bake/default bakes.
configure_file(${PROJECT_SOURCE_DIR}/assets/models/walker.glb ${SHAMBLE_ASSET_DIR}/models/walker.glb COPYONLY)
