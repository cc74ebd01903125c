# The flags that every program has.
add_library(shamble_command_line INTERFACE)
target_link_libraries(shamble_command_line INTERFACE shamble_gpu CLI11::CLI11)
target_compile_definitions(shamble_command_line INTERFACE SHAMBLE_VERSION="${PROJECT_VERSION}")

shamble_library(window
    SOURCES imgui_theme.cpp imgui_versions.cpp input_queue.cpp window.cpp
    PUBLIC shamble_gpu PkgConfig::imgui glfw
    PRIVATE Freetype::Freetype ${CMAKE_DL_LIBS})
