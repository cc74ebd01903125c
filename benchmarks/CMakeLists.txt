find_package(benchmark 1.7 REQUIRED)
find_library(SHAMBLE_DETOUR Detour REQUIRED)
find_library(SHAMBLE_DETOUR_CROWD DetourCrowd REQUIRED)

shamble_library(benchmarks
    SOURCES bake_benchmark.cpp catalogue.cpp copy_benchmark.cpp detour_benchmark.cpp frame_benchmarks.cpp
            measurement.cpp tick_benchmarks.cpp
    PUBLIC benchmark::benchmark shamble::gpu
    PRIVATE shamble::bake shamble::headless shamble::render shamble::scenes ${SHAMBLE_DETOUR_CROWD} ${SHAMBLE_DETOUR})

shamble_program(shamble-bench SOURCES main.cpp LIBRARIES shamble::benchmarks shamble::command_line)
add_dependencies(shamble-bench shamble_assets)

# What bake/default bakes.
configure_file(${PROJECT_SOURCE_DIR}/assets/models/walker.glb ${SHAMBLE_ASSET_DIR}/models/walker.glb COPYONLY)
