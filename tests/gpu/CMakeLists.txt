# Apart from the tests, since a program's own sources are not optimised.
shamble_library(barrier_checker SOURCES barrier_checker.cpp program_resources.cpp PUBLIC shamble::test_support)

shamble_test(gpu
    SOURCES barrier_test.cpp gpu_test.cpp names_test.cpp reload_test.cpp shader_test.cpp trace_program_test.cpp
    LIBRARIES shamble::barrier_checker shamble::check shamble::render shamble::scenes
    NEEDS shamble shamble-bake shamble-bench shamble-sim shamble_assets)
