shamble_library(gpu
    SOURCES buffer.cpp device.cpp fence.cpp framebuffer.cpp host_state.cpp linker.cpp memory.cpp pass_timer.cpp
            program.cpp shader_reload.cpp shader_text.cpp texture.cpp work_counters.cpp
    PUBLIC shamble::core shamble_glad)

shamble_library(headless SOURCES headless_context.cpp PUBLIC shamble::gpu PRIVATE OpenGL::EGL)

if(NOT shamble_has_tools)
    return()
endif()

# The flags that every program has.
add_library(shamble_command_line INTERFACE)
add_library(shamble::command_line ALIAS shamble_command_line)
target_link_libraries(shamble_command_line INTERFACE shamble::gpu CLI11::CLI11)
target_compile_definitions(shamble_command_line INTERFACE SHAMBLE_VERSION="${PROJECT_VERSION}")

shamble_library(window
    SOURCES imgui_theme.cpp input_queue.cpp window.cpp
    PUBLIC shamble::gpu PkgConfig::imgui glfw
    PRIVATE Freetype::Freetype ${CMAKE_DL_LIBS})
