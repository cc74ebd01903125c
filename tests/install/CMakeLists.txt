# The tests build these as a user would. Here they are only listed for clang-tidy.
add_library(horde_window OBJECT EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/examples/horde_window/main.cpp
    released_program.cpp)
target_link_libraries(horde_window PRIVATE shamble::sim shamble::render shamble::headless shamble::assets glfw)

if(NOT SHAMBLE_INSTALL OR WIN32)
    return()
endif()
foreach(name programs packages find_package fetch_content gpu_report)
    add_test(NAME install/${name} COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/${name}.sh ${PROJECT_BINARY_DIR})
    set_tests_properties(install/${name} PROPERTIES
        TIMEOUT 1200 SKIP_RETURN_CODE 77 FAIL_REGULAR_EXPRESSION "OpenGL:" ENVIRONMENT SHAMBLE_GL_DEBUG=1)
endforeach()
# An installation writes its manifest into the build folder.
set_tests_properties(install/programs install/packages install/find_package PROPERTIES RESOURCE_LOCK manifest)
set_tests_properties(install/fetch_content PROPERTIES COST 100)
