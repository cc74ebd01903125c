# How every library and program of the project is declared.

# Programs find the assets relative to themselves, so the build tree has an installed tree's shape.
set(SHAMBLE_BIN_DIR ${PROJECT_BINARY_DIR}/bin)
set(SHAMBLE_ASSET_DIR ${PROJECT_BINARY_DIR}/share/shamble)

# Code for one kind of system is in a file NAME_posix.cpp or NAME_windows.cpp.
if(WIN32)
    set(shamble_system windows)
    include(cmake/windows.cmake)
else()
    set(shamble_system posix)
endif()

find_program(SHAMBLE_CCACHE ccache)
if(SHAMBLE_CCACHE AND PROJECT_IS_TOP_LEVEL AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_C_COMPILER_LAUNCHER ${SHAMBLE_CCACHE})
    set(CMAKE_CXX_COMPILER_LAUNCHER ${SHAMBLE_CCACHE})
endif()

function(shamble_compile_options target)
    target_compile_features(${target} PUBLIC cxx_std_20)
    set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR})
    # A fused multiply-add would round differently from one processor to the next.
    target_compile_options(${target} PRIVATE -ffp-contract=off
        -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers -Wno-subobject-linkage
        -Wno-dangling-reference # GCC 13 and 14 say it of any function that is given a temporary.
        $<$<BOOL:${SHAMBLE_WARNINGS_ARE_ERRORS}>:-Werror>)
endfunction()

# shamble_library(NAME SOURCES ... [PUBLIC libraries...] [PRIVATE libraries...]) makes shamble_NAME.
# The targets for other projects, shamble::NAME, are in api/.
function(shamble_library name)
    cmake_parse_arguments(ARG "" "" "SOURCES;PUBLIC;PRIVATE" ${ARGN})
    add_library(shamble_${name} STATIC ${ARG_SOURCES})
    shamble_compile_options(shamble_${name})
    target_link_libraries(shamble_${name} PUBLIC ${ARG_PUBLIC} PRIVATE ${ARG_PRIVATE})
endfunction()

# shamble_program(NAME SOURCES ... LIBRARIES ...) makes bin/NAME.
function(shamble_program name)
    cmake_parse_arguments(ARG "" "" "SOURCES;LIBRARIES" ${ARGN})
    add_executable(${name} ${ARG_SOURCES})
    shamble_compile_options(${name})
    target_link_libraries(${name} PRIVATE ${ARG_LIBRARIES})
    # A program's own sources only parse arguments and wire, and optimising CLI11 triples their build.
    target_compile_options(${name} PRIVATE -O0)
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${SHAMBLE_BIN_DIR})
    if(WIN32)
        target_link_libraries(${name} PRIVATE shamble_windows_program)
        # Unoptimised, a file has more sections than Windows' usual object format can count.
        target_compile_options(${name} PRIVATE -Wa,-mbig-obj)
    endif()
    if(SHAMBLE_SANITIZE)
        target_sources(${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests/support/sanitizer_hooks.c)
    endif()
endfunction()
