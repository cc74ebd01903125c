cmake_minimum_required(VERSION 3.22)
project(Shamble VERSION 0.1.0 DESCRIPTION "A zombie horde game and GPU crowd engine" LANGUAGES C CXX)

option(SHAMBLE_TESTS "Build the tests and benchmarks" ${PROJECT_IS_TOP_LEVEL})
option(SHAMBLE_WARNINGS_ARE_ERRORS "Fail the build on a compiler warning" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(cmake/targets.cmake)
include(cmake/dependencies.cmake)

add_subdirectory(core)
add_subdirectory(content)
add_subdirectory(shaders)
add_subdirectory(gpu)
add_subdirectory(sim)
add_subdirectory(render)
add_subdirectory(impostor_bake)
add_subdirectory(scenes)
add_subdirectory(game)
add_subdirectory(assets)

if(SHAMBLE_TESTS)
    enable_testing()
    add_subdirectory(tests)
    add_subdirectory(benchmarks)
endif()
