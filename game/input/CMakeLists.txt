shamble_library(input SOURCES bindings.cpp devices.cpp input_mapper.cpp PUBLIC shamble_rules PRIVATE glfw)
