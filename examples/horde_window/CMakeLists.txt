cmake_minimum_required(VERSION 3.22)
project(HordeWindow LANGUAGES CXX)

set(SHAMBLE_URL "" CACHE STRING "Shamble's git repository; without one, an installed Shamble is used")
set(SHAMBLE_TAG main CACHE STRING "The branch, tag or commit to fetch")

if(SHAMBLE_URL)
    include(FetchContent)
    FetchContent_Declare(Shamble GIT_REPOSITORY ${SHAMBLE_URL} GIT_TAG ${SHAMBLE_TAG})
    FetchContent_MakeAvailable(Shamble)
else()
    find_package(Shamble 0.1 REQUIRED)
endif()
find_package(glfw3 3.3 REQUIRED)

add_executable(horde_window main.cpp)
target_link_libraries(horde_window PRIVATE shamble::sim shamble::render shamble::assets glfw)
