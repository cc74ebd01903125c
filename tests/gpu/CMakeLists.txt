# Apart from the tests, since a program's own sources are not optimised.
shamble_library(barrier_checker SOURCES barrier_checker.cpp program_resources.cpp PUBLIC shamble_test_support)

shamble_test(gpu
    SOURCES barrier_test.cpp gpu_test.cpp names_test.cpp reload_test.cpp shader_test.cpp trace_program_test.cpp
    LIBRARIES shamble_barrier_checker shamble_check shamble_repulsion shamble_scenery shamble_scenes
    NEEDS shamble shamble-bake shamble-bench shamble-sim shamble_assets)
