shamble_library(input SOURCES bindings.cpp devices.cpp pilot.cpp PUBLIC shamble::rules PRIVATE glfw)
