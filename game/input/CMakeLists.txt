shamble_library(input SOURCES bindings.cpp devices.cpp pilot.cpp PUBLIC shamble_rules PRIVATE glfw)
