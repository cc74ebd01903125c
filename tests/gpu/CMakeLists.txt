shamble_test(gpu SOURCES gpu_test.cpp LIBRARIES shamble::shaders)
