shamble_test(gpu SOURCES gpu_test.cpp shader_test.cpp LIBRARIES shamble::shaders)
