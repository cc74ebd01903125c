shamble_library(gpu
    SOURCES buffer.cpp device.cpp fence.cpp framebuffer.cpp host_state.cpp linker.cpp memory.cpp pass_timer.cpp
            program.cpp shader_reload.cpp shader_text.cpp texture.cpp work_counters.cpp
    PUBLIC shamble_core shamble_glad)

shamble_library(headless SOURCES device_list.cpp headless_context_${shamble_system}.cpp
    PUBLIC shamble_gpu PRIVATE ${context_library})
