find_package(benchmark 1.7 REQUIRED)

shamble_library(benchmarks
    SOURCES catalogue.cpp device_benchmarks.cpp frame_benchmarks.cpp measurement.cpp tick_benchmarks.cpp
    PUBLIC benchmark::benchmark shamble::gpu
    PRIVATE shamble::bake shamble::headless shamble::render shamble::scenes)

shamble_program(shamble-bench SOURCES main.cpp LIBRARIES shamble::benchmarks shamble::command_line)
add_dependencies(shamble-bench shamble_assets)

# What bake/default bakes.
configure_file(${PROJECT_SOURCE_DIR}/assets/models/walker.glb ${SHAMBLE_ASSET_DIR}/models/walker.glb COPYONLY)
