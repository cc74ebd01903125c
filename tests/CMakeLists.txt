find_package(GTest REQUIRED)
include(GoogleTest)

shamble_library(test_support
    SOURCES support/files.cpp support/gpu_test.cpp support/process.cpp support/system_${shamble_system}.cpp
    PUBLIC shamble_headless GTest::gtest GTest::gmock)
target_compile_definitions(shamble_test_support PRIVATE SHAMBLE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

shamble_library(test_main SOURCES support/main.cpp PUBLIC shamble_test_support)

shamble_library(test_screen SOURCES support/await.cpp support/virtual_screen_${shamble_system}.cpp
    PUBLIC shamble_test_support)
if(NOT WIN32)
    find_package(X11 REQUIRED)
    target_link_libraries(shamble_test_screen PRIVATE X11::X11)
endif()

# shamble_test(NAME SOURCES ... LIBRARIES ... [NEEDS targets...]) makes tests/NAME_tests. NEEDS names
# the programs that the tests run and the assets that they read.
function(shamble_test name)
    cmake_parse_arguments(ARG "" "" "SOURCES;LIBRARIES;NEEDS" ${ARGN})
    shamble_program(${name}_tests SOURCES ${ARG_SOURCES}
        LIBRARIES ${ARG_LIBRARIES} shamble_test_main)
    set_target_properties(${name}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    if(ARG_NEEDS)
        add_dependencies(${name}_tests ${ARG_NEEDS})
    endif()
    # That is how gpu/device.cpp prints an error or undefined behaviour that the driver reports.
    gtest_discover_tests(${name}_tests TEST_PREFIX ${name}/ DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES
        DISCOVERY_TIMEOUT 120 PROPERTIES TIMEOUT 600 FAIL_REGULAR_EXPRESSION "OpenGL:")
endfunction()

file(GLOB test_lists CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(list_file IN LISTS test_lists)
    cmake_path(GET list_file PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()
