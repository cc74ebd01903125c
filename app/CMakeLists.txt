# The flags that every program has.
add_library(shamble_command_line INTERFACE)
target_link_libraries(shamble_command_line INTERFACE shamble_headless CLI11::CLI11)
target_compile_definitions(shamble_command_line INTERFACE SHAMBLE_VERSION="${PROJECT_VERSION}")

shamble_library(window
    SOURCES desktop_${shamble_system}.cpp display_scale.cpp gamepads.cpp glfw_versions.cpp imgui_theme.cpp
            imgui_versions.cpp input_queue.cpp window.cpp
    PUBLIC shamble_gpu PkgConfig::imgui glfw
    PRIVATE Freetype::Freetype ${CMAKE_DL_LIBS})
# The system's macros must not reach the other files.
set_source_files_properties(desktop_${shamble_system}.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(NOT WIN32)
    find_package(X11 REQUIRED)
    target_link_libraries(shamble_window PRIVATE X11::X11)
endif()
