shamble_test(gpu
    SOURCES gpu_test.cpp names_test.cpp reload_test.cpp shader_test.cpp trace_program_test.cpp
    LIBRARIES shamble::render shamble::sim
    NEEDS shamble shamble-bake shamble-bench shamble-sim shamble_assets)
